#include "formats/tiled/tileset.h"

#include "formats/import/loader.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"

void tileset_free(gpointer data) {
  Tileset *tileset = data;
  g_clear_pointer(&tileset->json, json_object_unref);
  g_clear_error(&tileset->error);
  g_free(tileset->path);
  g_hash_table_unref(tileset->tiles);
  g_free(tileset);
}

/* JSON before Tiled 1.2 keeps tiles by their ids, and their properties apart from them. */
static JsonObject *old_form_tiles(JsonObject *json) {
  JsonObject *properties = tree_object(json, "tileproperties");
  if (properties && !tree_node(json, "tiles"))
    json_object_set_object_member(json, "tiles", json_object_new());
  JsonObject *tiles = tree_object(json, "tiles");
  g_autoptr(GList) ids = properties && tiles ? json_object_get_members(properties) : NULL;
  for (GList *id = ids; id; id = id->next) {
    if (!tree_object(tiles, id->data))
      json_object_set_object_member(tiles, id->data, json_object_new());
    json_object_set_member(tree_object(tiles, id->data), "properties",
                           json_object_dup_member(properties, id->data));
  }
  return tiles;
}

static Tileset *index_tileset(TiledReader *reader, JsonObject *json) {
  ImportContext *context = reader->context;
  Tileset *tileset = g_new(Tileset, 1);
  *tileset =
      (Tileset){.json = json ? json_object_ref(json) : NULL, .tiles = g_hash_table_new(NULL, NULL)};
  g_ptr_array_add(reader->loaded, tileset);

  JsonObject *old_form = old_form_tiles(json);
  g_autoptr(GList) ids = old_form ? json_object_get_members(old_form) : NULL;
  for (GList *id = ids; id; id = id->next)
    g_hash_table_insert(tileset->tiles, GSIZE_TO_POINTER(g_ascii_strtoull(id->data, NULL, 10)),
                        tree_object(old_form, id->data));
  JsonObject *tile = NULL;
  for (int i = 0; !old_form && (tile = tree_item(context, json, "tiles", i)); i++)
    g_hash_table_insert(tileset->tiles,
                        GSIZE_TO_POINTER(tree_whole(context, tile, "id", 0, TILE_NUMBER_MASK)),
                        tile);
  return tileset;
}

static const Tileset *load_tileset(TiledReader *reader, const char *path) {
  ImportContext *context = reader->context;
  Tileset *tileset = g_hash_table_lookup(reader->by_path, path);
  if (tileset)
    return tileset;
  g_autoptr(JsonObject) json = loader_load(context, context->job.folder, path);
  if (json && (!tree_node(json, "tilewidth") || tree_node(json, "layers")))
    import_context_fail(context, _("this is some other kind of file"));
  tileset = index_tileset(reader, json);
  g_hash_table_insert(reader->by_path, g_strdup(path), tileset);
  import_context_prefix_error(context, _("tileset “%s”"), path);
  tileset->error = import_context_recover(context);
  tileset->path = g_strdup(path);
  return tileset;
}

void tilesets_add(TiledReader *reader, GArray *uses, JsonObject *json, const char *base) {
  const char *source = tree_text(json, "source");
  TilesetUse use = {
      .first_id = (guint32)tree_whole(reader->context, json, "firstgid", 0, TILE_NUMBER_MASK)};
  if (reader->context->error)
    return;
  g_autofree char *path = g_build_filename(g_path_is_absolute(source) ? "" : base, source, NULL);
  /* A source that starts with ":/" is built into Tiled, and holds only artwork. */
  use.tileset = *source && !g_str_has_prefix(source, ":/") ? load_tileset(reader, path)
                                                           : index_tileset(reader, json);
  g_array_append_val(uses, use);
}

void tilesets_report_unread(TiledReader *reader) {
  const GError *error = reader->missing ? reader->missing->error : NULL;
  if (error)
    import_context_refuse(reader->context, error->domain, error->code, "%s", error->message);
  for (guint i = 0; i < reader->loaded->len; i++) {
    const Tileset *tileset = reader->loaded->pdata[i];
    if (tileset->error)
      g_ptr_array_add(
          reader->level->notes,
          g_strdup_printf(
              _("The tileset “%s” is missing or can’t be read, but the level doesn’t need it"),
              tileset->path));
  }
}

/* A binary search for the last tileset that starts at or before the id, since a map may have
 * thousands and each new tile asks. */
TileUse tilesets_find(TiledReader *reader, const GArray *uses, guint32 id, const MapLayer *layer) {
  guint32 number = id & TILE_NUMBER_MASK;
  guint low = 0;
  for (guint high = uses->len; low < high;)
    if (g_array_index(uses, TilesetUse, (low + high) / 2).first_id <= number)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  if (!low)
    return (TileUse){.id = id};
  TilesetUse use = g_array_index(uses, TilesetUse, low - 1);
  if (use.tileset->error && !reader->missing && !map_layer_scrolls(layer))
    reader->missing = use.tileset;
  if (use.tileset->error)
    return (TileUse){.id = id};
  return (TileUse){
      .tileset = use.tileset->json,
      .json = g_hash_table_lookup(use.tileset->tiles, GUINT_TO_POINTER(number - use.first_id)),
      .id = id};
}

Vec2 tile_pixel_size(TiledReader *reader, TileUse tile) {
  ImportContext *context = reader->context;
  /* A tile in a collection has a size of its own: a part of its image, or else all of it. */
  const Vec2 sizes[] = {tree_pair(context, tile.json, "width", "height"),
                        tree_pair(context, tile.json, "imagewidth", "imageheight"),
                        tree_pair(context, tree_object(tile.json, "image"), "width", "height"),
                        tree_pair(context, tile.tileset, "tilewidth", "tileheight")};
  for (int i = 0; i < COUNT_OF(sizes); i++)
    if (sizes[i].x >= 1 && sizes[i].y >= 1)
      return sizes[i];
  return reader->tile_size;
}

/* From a tile's own pixels to the unit square. The diagonal flip comes first. */
static Transform flipping(guint32 id, Vec2 size) {
  Transform flip = transform_scale(vec2(0, 0), 1 / size.x, 1 / size.y);
  if (id & FLIP_DIAGONALLY)
    flip = transform_after((Transform){.x_axis = {0, 1}, .y_axis = {1, 0}}, flip);
  return transform_after(
      transform_scale(vec2(0.5, 0.5), id & FLIP_ACROSS ? -1 : 1, id & FLIP_UPSIDE_DOWN ? -1 : 1),
      flip);
}

MapShapes tile_solids(TiledReader *reader, TileUse tile, Transform placing, MapLabel *label) {
  ImportContext *context = reader->context;
  MapShapes solids = {0};
  gboolean has_sensor = FALSE;
  JsonObject *group = tree_object(tile.json, "objectgroup");
  Transform in_tile = transform_after(placing, flipping(tile.id, tile_pixel_size(reader, tile)));
  JsonObject *json = NULL;
  for (int i = 0; (json = tree_item(context, group, "objects", i)); i++) {
    Transform frame = tiled_object_frame(tree_pair(context, json, "x", "y"),
                                         tree_number(context, json, "rotation", 0));
    MapShape shape = tiled_shape(context, json, tree_pair(context, json, "width", "height"),
                                 transform_after(in_tile, frame));
    Members properties = tiled_properties(reader, json, tiled_class(json));
    gboolean is_sensor =
        properties_say_solid(properties, NULL) == SAID_NO ||
        name_meaning(&reader->file->vocabulary, tiled_class(json)).role == WORD_OPEN ||
        name_meaning(&reader->file->vocabulary, tree_text(json, "name")).role == WORD_OPEN;
    members_clear(&properties);
    has_sensor |= is_sensor;
    if (shape.form == FORM_POINT || is_sensor) /* a point is an anchor, which stops nothing */
      free(shape.points.points);
    else
      array_push(&solids, shape);
  }
  if (has_sensor && !solids.count)
    label->solid = SAID_NO;
  return solids;
}
