/* A Tiled map and its tree of layers. */
#include "formats/tiled/conventions.h"
#include "formats/tiled/objects.h"
#include "formats/tiled/project.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/tile-layer.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/tileset.h"

/* A level has no layers, so their properties become its own, as LAYER/NAME. */
static MapLayer *describe_layer(TiledReader *reader, JsonObject *json, const MapLayer *group,
                                GArray *kept) {
  ImportContext *context = reader->context;
  MapLayer *layer = map_level_add_layer(
      reader->level, map_file_name(reader->file, tree_text(json, "name")), group);
  Members own = tiled_properties(reader, json, tree_text(json, "class"));
  layer->class = map_file_name_or_null(reader->file, tree_text(json, "class"));
  layer->solid = properties_say_solid(own, NULL);
  layer->is_hidden |= tree_is_off(json, "visible");
  layer->parallax.x *= tree_number(context, json, "parallaxx", 1);
  layer->parallax.y *= tree_number(context, json, "parallaxy", 1);
  for (int i = 0; i < own.count && !context->error; i++) {
    g_autofree char *name = g_strconcat(layer->name->text, "/", own.items[i].name, NULL);
    properties_add_text(context, kept, name, own.items[i].type, own.items[i].value);
  }
  members_clear(&own);
  return layer;
}

static void read_layers(TiledReader *reader, JsonObject *parent, LayerPlace group,
                        GArray *properties) {
  ImportContext *context = reader->context;
  JsonObject *layer = NULL;
  for (int i = 0; (layer = tree_item(context, parent, "layers", i)); i++) {
    const char *name = tree_text(layer, "name");
    const char *type = tree_text(layer, "type");
    LayerPlace place = {
        .layer = describe_layer(reader, layer, group.layer, properties),
        .offset = vec2_add(group.offset, tree_pair(context, layer, "offsetx", "offsety"))};
    if (g_str_equal(type, "group"))
      read_layers(reader, layer, place, properties);
    else if (g_str_equal(type, "objectgroup"))
      tiled_read_objects(reader, layer, place);
    else if (g_str_equal(type, "tilelayer"))
      tiled_read_tiles(reader, layer, place);
    else if (g_str_equal(type, "imagelayer"))
      g_ptr_array_add(reader->level->notes, g_strdup_printf(_("“%s”, an image: left out"), name));
    else
      g_ptr_array_add(
          reader->level->notes,
          g_strdup_printf(_("“%s”, a layer of the unknown type “%s”: left out"), name, type));
    import_context_prefix_error(context, _("layer “%s”"), name);
    import_context_progress(context, 600, 950, (i + 1.0) / tree_length(context, parent, "layers"));
  }
}

static int compare_ids(gconstpointer a, gconstpointer b) {
  return ((const MapObject *)a)->id - ((const MapObject *)b)->id;
}

/* Old maps have no ids, and merged ones may repeat them. */
static void assign_unique_ids(MapLevel *level) {
  g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
  MapObject *objects = level->objects.items;
  for (int i = 0; i < level->objects.count; i++)
    if (!g_hash_table_add(taken, GINT_TO_POINTER(objects[i].id)))
      objects[i].id = 0;
  for (int i = 0, spare = 0; i < level->objects.count; i++)
    while (!objects[i].id)
      objects[i].id = g_hash_table_contains(taken, GINT_TO_POINTER(++spare)) ? 0 : spare;
  if (objects)
    qsort(objects, level->objects.count, sizeof *objects, compare_ids);
}

static Box painted_box(const MapGrid *grid) {
  Box box = box_empty();
  for (int c = 0; c < grid->chunks.count; c++) {
    const MapChunk *chunk = &grid->chunks.items[c];
    for (int y = 0, i = 0; y < chunk->height; y++)
      for (int x = 0; x < chunk->width; x++)
        if (chunk->cells[i++])
          box = box_include(box, map_grid_point(grid, chunk->x + x + 0.5, chunk->y + y + 0.5));
  }
  return box_grow(box, grid->cell_size / 2);
}

/* An infinite map ends where its tiles do, or a tile beyond its objects. */
static Box fitted_bounds(const MapLevel *level) {
  Box box = box_empty();
  for (int i = 0; i < level->grids.count; i++)
    box = box_union(box, painted_box(&level->grids.items[i]));
  for (int i = 0; i < level->objects.count; i++) {
    Box own = polygon_box(level->objects.items[i].shape.points);
    box = box_encloses(box, own) ? box : box_union(box, box_grow(own, level->tile_size));
  }
  return box;
}

/* A map that Prowl exported says which mode it is, and where its corner lay. */
static void read_export_properties(TiledReader *reader, JsonObject *root) {
  ImportContext *context = reader->context;
  MapLevel *level = reader->level;
  Members marks = tiled_properties(reader, root, "");
  const Member *mode = members_find(marks, MODE_PROPERTY);
  const Member *west = members_find(marks, WEST_PROPERTY);
  const Member *north = members_find(marks, NORTH_PROPERTY);
  const Mode *usual = level->profile->mode;
  if (mode)
    level->exported_mode = g_str_equal(mode->value, usual->name) ? usual : mode_find(mode->value);
  if (mode && !level->exported_mode)
    import_context_fail(context, _("the mode “%s” needs a newer Prowl"), mode->value);
  if (mode && level->tile_size != 1) {
    g_ptr_array_add(level->notes,
                    g_strdup(_("Prowl exported this map, so it keeps its own scale")));
    level->corner = vec2_scale(level->corner, 1 / level->tile_size);
    level->tile_size = 1;
  }
  if (mode && west && north)
    level->corner = vec2(g_ascii_strtod(west->value, NULL), g_ascii_strtod(north->value, NULL));
  members_clear(&marks);
}

static int compare_first_ids(gconstpointer a, gconstpointer b) {
  return (int)((const TilesetUse *)a)->first_id - (int)((const TilesetUse *)b)->first_id;
}

static char *level_name_for(const char *source) {
  char *name = g_path_get_basename(source);
  char *dot = strrchr(name, '.');
  if (dot && dot > name)
    *dot = '\0';
  return name;
}

void tiled_read(ImportContext *context, JsonObject *root, MapFile *file) {
  const char *orientation = tree_text(root, "orientation");
  if (*orientation && !g_str_equal(orientation, "orthogonal"))
    import_context_refuse(context, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_UNSUPPORTED,
                          _("the map is %s, and only orthogonal maps can be imported"),
                          orientation);
  g_autofree char *name = level_name_for(file->source);
  g_autoptr(GArray) tilesets = g_array_new(FALSE, FALSE, sizeof(TilesetUse));
  g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func(tileset_free);
  g_autoptr(GHashTable) by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) templates =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, template_free);
  g_autoptr(GHashTable) classes =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)json_object_unref);
  MapLevel *level = map_file_add_level(file, name);
  level->tile_size = context->job.scale;
  TiledReader reader = {.context = context,
                        .file = file,
                        .level = level,
                        .is_infinite = tree_flag(root, "infinite"),
                        .tilesets = tilesets,
                        .loaded = loaded,
                        .by_path = by_path,
                        .templates = templates,
                        .classes = classes};
  reader.tile_size.x = tree_size(context, root, "tilewidth");
  reader.tile_size.y = tree_size(context, root, "tileheight");
  Vec2 size = vec2_scale(tree_pair(context, root, "width", "height"), level->tile_size);
  level->corner = vec2(0, size.y);
  read_export_properties(&reader, root);
  /* An exported level states all that it has. */
  if (!level->exported_mode)
    tiled_read_project(&reader);

  JsonObject *tileset = NULL;
  for (int i = 0; (tileset = tree_item(context, root, "tilesets", i)); i++)
    tilesets_add(&reader, tilesets, tileset, "");
  g_array_sort(tilesets, compare_first_ids);

  GArray *properties = properties_new();
  read_layers(&reader, root, (LayerPlace){0}, properties);
  tiled_add_defaults(&reader, properties, tree_text(root, "class"));
  tiled_add_properties(&reader, properties, root, NULL);
  tilesets_report_unread(&reader);
  level->properties = properties_finish(properties);
  assign_unique_ids(level);
  if (context->error || level->exported_mode)
    return;
  Box box =
      reader.is_infinite || size.x <= 0 || size.y <= 0 ? fitted_bounds(level) : (Box){{0, 0}, size};
  if (!box_is_empty(box))
    level->bounds =
        (Box){import_context_point(context, box.min), import_context_point(context, box.max)};
}
