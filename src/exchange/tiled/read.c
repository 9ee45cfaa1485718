/* A Tiled map and its tree of layers. */
#include "exchange/tiled/dialect.h"
#include "exchange/tiled/reader.h"
#include "exchange/tiled/tiled.h"

/* A level has no layers, so theirs become its own, as LAYER/NAME. */
static void keep_layer_properties(Intake *intake, JsonObject *layer, GArray *kept) {
  GArray *gathered = properties_new();
  tiled_add_properties(intake, gathered, layer, NULL);
  Members own = properties_finish(gathered);
  for (int i = 0; i < own.count && !intake->error; i++) {
    g_autofree char *name = g_strconcat(tree_text(layer, "name"), "/", own.items[i].name, NULL);
    properties_add_text(intake, kept, name, own.items[i].type, own.items[i].value);
  }
  members_clear(&own);
}

static void read_layers(TiledReader *reader, JsonObject *parent, Vec2 offset, GArray *properties) {
  Intake *intake = reader->intake;
  JsonObject *layer = NULL;
  for (int i = 0; (layer = tree_item(intake, parent, "layers", i)); i++) {
    const char *name = tree_text(layer, "name");
    const char *type = tree_text(layer, "type");
    LayerPlace place = {
        {.layer = map_file_name(reader->file, name),
         .layer_class = map_file_name_or_null(reader->file, tree_text(layer, "class"))},
        vec2_add(offset, tree_pair(intake, layer, "offsetx", "offsety"))};
    keep_layer_properties(intake, layer, properties);
    if (g_str_equal(type, "group"))
      read_layers(reader, layer, place.offset, properties);
    else if (g_str_equal(type, "objectgroup"))
      tiled_read_objects(reader, layer, place);
    else if (g_str_equal(type, "tilelayer"))
      tiled_read_tiles(reader, layer, place);
    else if (g_str_equal(type, "imagelayer"))
      g_ptr_array_add(reader->level->notes, g_strdup_printf(_("“%s”, an image: left out"), name));
    else
      intake_fail(intake, _("“%s” is not a type of layer"), type);
    intake_place(intake, _("layer “%s”"), name);
    intake_progress(intake, 600, 950, (i + 1.0) / tree_length(intake, parent, "layers"));
  }
}

static int compare_ids(gconstpointer a, gconstpointer b) {
  return ((const MapObject *)a)->id - ((const MapObject *)b)->id;
}

/* Old maps have no ids, and merged ones may repeat them. */
static void settle_ids(MapLevel *level) {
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
  return box_grow(box, 0.5);
}

/* An infinite map ends where its tiles do, or a tile beyond its objects. */
static Box fitted_bounds(const MapLevel *level) {
  Box box = box_empty();
  for (int i = 0; i < level->grids.count; i++)
    box = box_union(box, painted_box(&level->grids.items[i]));
  for (int i = 0; i < level->objects.count; i++) {
    Box own = polygon_box(level->objects.items[i].shape.points);
    box = box_encloses(box, own) ? box : box_union(box, box_grow(own, 1));
  }
  return box;
}

/* A map that Prowl exported says which mode it is, and where its corner lay. */
static void read_own_marks(Intake *intake, JsonObject *root, MapLevel *level) {
  GArray *gathered = properties_new();
  tiled_add_properties(intake, gathered, root, NULL);
  Members marks = properties_finish(gathered);
  const Member *mode = members_find(marks, DIALECT_MODE);
  const Member *west = members_find(marks, DIALECT_WEST);
  const Member *north = members_find(marks, DIALECT_NORTH);
  level->own_mode = mode ? mode_find(mode->value) : NULL;
  if (mode && !level->own_mode)
    intake_fail(intake, _("the mode “%s” needs a newer Prowl"), mode->value);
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

void tiled_read(Intake *intake, JsonObject *root, MapFile *file) {
  const char *orientation = tree_text(root, "orientation");
  if (*orientation && !g_str_equal(orientation, "orthogonal"))
    intake_refuse(intake, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_UNSUPPORTED,
                  _("the map is %s, and only orthogonal maps can be imported"), orientation);
  g_autofree char *name = level_name_for(file->source);
  g_autoptr(GArray) tilesets = g_array_new(FALSE, FALSE, sizeof(TilesetUse));
  g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func(tileset_free);
  g_autoptr(GHashTable) by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) templates =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, template_free);
  MapLevel *level = map_file_add_level(file, name);
  TiledReader reader = {intake,   file,   level,   {0, 0},   tree_flag(root, "infinite"),
                        tilesets, loaded, by_path, templates};
  reader.tile_size.x = tree_size(intake, root, "tilewidth");
  reader.tile_size.y = tree_size(intake, root, "tileheight");
  Vec2 size = tree_pair(intake, root, "width", "height");
  level->corner = vec2(0, size.y);
  read_own_marks(intake, root, level);

  JsonObject *tileset = NULL;
  for (int i = 0; (tileset = tree_item(intake, root, "tilesets", i)); i++)
    tilesets_add(&reader, tilesets, tileset, "");
  g_array_sort(tilesets, compare_first_ids);

  GArray *properties = properties_new();
  read_layers(&reader, root, vec2(0, 0), properties);
  tiled_add_properties(intake, properties, root, NULL);
  level->properties = properties_finish(properties);
  settle_ids(level);
  if (intake->error || level->own_mode)
    return;
  Box box =
      reader.is_infinite || size.x <= 0 || size.y <= 0 ? fitted_bounds(level) : (Box){{0, 0}, size};
  if (!box_is_empty(box))
    level->bounds = (Box){intake_point(intake, box.min), intake_point(intake, box.max)};
}
