#include "formats/import/map.h"

static void map_shapes_clear(MapShapes *shapes) {
  for (int i = 0; i < shapes->count; i++)
    free(shapes->items[i].points.points);
  array_free(shapes);
}

static void object_clear(MapObject *object) {
  free(object->shape.points.points);
  free(object->route.points.points);
  map_shapes_clear(&object->solids);
  members_clear(&object->properties);
  array_free(&object->links);
}

static void grid_free_contents(MapGrid *grid) {
  for (int i = 0; i < grid->tiles.count; i++) {
    map_shapes_clear(&grid->tiles.items[i].solids);
    members_clear(&grid->tiles.items[i].properties);
  }
  for (int i = 0; i < grid->chunks.count; i++)
    g_free(grid->chunks.items[i].cells);
  array_free(&grid->tiles);
  array_free(&grid->chunks);
}

static void level_free(gpointer data) {
  MapLevel *level = data;
  for (int i = 0; i < level->objects.count; i++)
    object_clear(&level->objects.items[i]);
  for (int i = 0; i < level->grids.count; i++)
    grid_free_contents(&level->grids.items[i]);
  array_free(&level->objects);
  array_free(&level->grids);
  members_clear(&level->properties);
  g_ptr_array_unref(level->notes);
  g_ptr_array_unref(level->layers);
  g_clear_error(&level->error);
  g_free(level->name);
  g_free(level);
}

static void name_free(gpointer data) {
  MapName *name = data;
  g_free(name->text);
  g_free(name->key);
  g_free(name);
}

MapFile *map_file_new(const char *source, const ImportProfile *profile) {
  MapFile *file = g_atomic_rc_box_new0(MapFile);
  file->source = g_utf8_make_valid(source, -1);
  file->vocabulary = vocabulary_make(profile);
  file->levels = g_ptr_array_new_with_free_func(level_free);
  file->names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, name_free);
  file->tag_lists = g_ptr_array_new_with_free_func(g_free);
  file->inputs = g_ptr_array_new_with_free_func(g_object_unref);
  return file;
}

MapFile *map_file_ref(MapFile *file) {
  return g_atomic_rc_box_acquire(file);
}

static void file_clear(gpointer data) {
  MapFile *file = data;
  g_free(file->source);
  vocabulary_clear(&file->vocabulary);
  g_ptr_array_unref(file->levels);
  g_hash_table_unref(file->names);
  g_ptr_array_unref(file->tag_lists);
  g_ptr_array_unref(file->inputs);
}

void map_file_unref(MapFile *file) {
  g_atomic_rc_box_release_full(file, file_clear);
}

MapLevel *map_file_add_level(MapFile *file, const char *name) {
  MapLevel *level = g_new0(MapLevel, 1);
  level->name = g_strdup(name);
  level->profile = file->vocabulary.profile;
  level->bounds = box_empty();
  level->tile_size = 1;
  level->layers = g_ptr_array_new_with_free_func(g_free);
  level->notes = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(file->levels, level);
  return level;
}

const MapName *map_file_name(MapFile *file, const char *text) {
  MapName *name = g_hash_table_lookup(file->names, text);
  if (!name) {
    name = g_new(MapName, 1);
    *name = (MapName){.text = g_strdup(text),
                      .key = name_key(text),
                      .meaning = name_meaning(&file->vocabulary, text)};
    g_hash_table_insert(file->names, name->text, name);
  }
  return name;
}

const MapName *map_file_name_or_null(MapFile *file, const char *text) {
  return *text ? map_file_name(file, text) : NULL;
}

MapTags map_file_new_tags(MapFile *file, int count) {
  MapTags tags = {.items = g_new(const MapName *, count)};
  if (count)
    g_ptr_array_add(file->tag_lists, (gpointer)tags.items);
  return tags;
}

MapLayer *map_level_add_layer(MapLevel *level, const MapName *name, const MapLayer *group) {
  MapLayer *layer = g_new(MapLayer, 1);
  *layer = (MapLayer){.name = name,
                      .group = group,
                      .is_hidden = group && group->is_hidden,
                      .parallax = group ? group->parallax : vec2(1, 1)};
  g_ptr_array_add(level->layers, layer);
  return layer;
}

gboolean map_layer_scrolls(const MapLayer *layer) {
  return vec2_distance(layer->parallax, vec2(1, 1)) > 1e-6;
}

void map_label_read_solidity(MapLabel *label, MapFile *file, Members properties) {
  const Member *by = NULL;
  Answer said = properties_say_solid(properties, &by);
  label->solid = said ? said : label->solid;
  if (said != SAID_NO)
    return;
  g_autofree char *text = g_strconcat(by->name, "=", by->value, NULL);
  label->veto = map_file_name(file, text);
}

gboolean map_label_is_hidden(const MapLabel *label) {
  return label->is_hidden || label->layer->is_hidden;
}

const Mode *map_level_mode(const MapLevel *level) {
  return level->exported_mode ? level->exported_mode : level->profile->mode;
}

static int compare_id(const void *id, const void *object) {
  gint32 wanted = *(const gint32 *)id;
  gint32 own = ((const MapObject *)object)->id;
  return (wanted > own) - (wanted < own);
}

MapObject *map_level_find(const MapLevel *level, gint32 id) {
  return bsearch(&id, level->objects.items, level->objects.count, sizeof(MapObject), compare_id);
}

gboolean map_level_is_called(const MapLevel *level, const char *name) {
  g_autofree char *own = name_key(level->name);
  g_autofree char *wanted = name_key(name);
  const char *slash = strrchr(own, '/');
  return g_str_equal(own, wanted) || (slash && g_str_equal(slash + 1, wanted));
}

const GPtrArray *import_list_inputs(const MapFile *file) {
  return file->inputs;
}

gboolean import_lacks_project(const MapFile *file) {
  return file->lacks_project;
}

int import_level_count(const MapFile *file) {
  return (int)file->levels->len;
}

const char *import_level_name(const MapFile *file, int level) {
  return ((const MapLevel *)file->levels->pdata[level])->name;
}

const Mode *import_level_mode(const MapFile *file, int level) {
  return map_level_mode(file->levels->pdata[level]);
}

int import_find_level(const MapFile *file, const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < import_level_count(file); i++) {
    if (map_level_is_called(file->levels->pdata[i], name))
      return i;
    g_string_append_printf(names, "%s%s", i ? ", " : "", import_level_name(file, i));
  }
  g_set_error(error, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_CHOICE,
              _("%s: there is no level “%s”; it has %s"), file->source, name, names->str);
  return -1;
}
