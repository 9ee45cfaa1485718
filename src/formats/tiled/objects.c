#include "formats/tiled/objects.h"

#include "formats/import/loader.h"
#include "formats/tiled/properties.h"
#include "formats/tiled/shapes.h"
#include "formats/tiled/tileset.h"

typedef struct {
  JsonObject *root;
  GArray *tilesets; /* TilesetUse: its tile is numbered by its own */
} ObjectTemplate;

static const char *const shape_members[] = {"polygon", "polyline", "point", "ellipse",
                                            "capsule", "text",     NULL};

void template_free(gpointer data) {
  ObjectTemplate *template = data;
  g_clear_pointer(&template->root, json_object_unref);
  g_array_unref(template->tilesets);
  g_free(template);
}

static const ObjectTemplate *load_template(TiledReader *reader, const char *path) {
  ImportContext *context = reader->context;
  ObjectTemplate *template = g_hash_table_lookup(reader->templates, path);
  if (template)
    return template;
  template = g_new(ObjectTemplate, 1);
  template->root = loader_load(context, context->job.folder, path);
  template->tilesets = g_array_new(FALSE, FALSE, sizeof(TilesetUse));
  g_hash_table_insert(reader->templates, g_strdup(path), template);
  if (!tree_object(template->root, "object"))
    import_context_fail(context, _("this is some other kind of file"));
  g_autofree char *base = g_path_get_dirname(path);
  if (tree_object(template->root, "tileset"))
    tilesets_add(reader, template->tilesets, tree_object(template->root, "tileset"),
                 g_str_equal(base, ".") ? "" : base);
  import_context_prefix_error(context, _("template “%s”"), path);
  return template;
}

/* The share of its width and height at which a tile object has its origin. */
static Vec2 anchor_of(JsonObject *tileset) {
  const char *name = tree_text(tileset, "objectalignment");
  if (!*name || g_str_equal(name, "unspecified"))
    return vec2(0, 1);
  return vec2(0.5 + (g_str_has_suffix(name, "right") - g_str_has_suffix(name, "left")) / 2.0,
              0.5 + (g_str_has_prefix(name, "bottom") - g_str_has_prefix(name, "top")) / 2.0);
}

static void shape_as_tile(TiledReader *reader, MapObject *object, TileUse tile, Vec2 size,
                          Transform frame) {
  Vec2 own = tile_pixel_size(reader, tile);
  size = vec2(size.x != 0 ? size.x : own.x, size.y != 0 ? size.y : own.y);
  Vec2 nudge = tree_pair(reader->context, tree_object(tile.tileset, "tileoffset"), "x", "y");
  Vec2 shift = vec2_sub(vec2(nudge.x / own.x, nudge.y / own.y), anchor_of(tile.tileset));
  Transform square = transform_after(
      frame, transform_after(transform_scale(vec2(0, 0), size.x, size.y), transform_shift(shift)));
  object->shape = tiled_shape(reader->context, NULL, vec2(1, 1), square);
  object->solids = tile_solids(reader, tile, square, &object->label);
  /* A picture that is turned shows its figure from above. */
  double tall = size.y / reader->tile_size.y;
  object->has_feet = tall > 1 && size.y > size.x && object->heading == 0;
  if (object->has_feet)
    object->feet =
        import_context_point(reader->context, transform_point(&square, vec2(0.5, 1 - 0.5 / tall)));
}

/* An instance holds only what differs from its template. */
static JsonObject *holder(JsonObject *json, JsonObject *model, const char *name) {
  return tree_node(json, name) ? json : model;
}

static JsonObject *shape_holder(JsonObject *json, JsonObject *model) {
  for (int i = 0; shape_members[i]; i++)
    if (tree_node(json, shape_members[i]))
      return json;
  return model;
}

static void read_object(TiledReader *reader, JsonObject *json, LayerPlace place,
                        MapObject *object) {
  ImportContext *context = reader->context;
  const char *path = tree_text(json, "template");
  const ObjectTemplate *template = *path ? load_template(reader, path) : NULL;
  JsonObject *model = template ? tree_object(template->root, "object") : NULL;
  guint32 id = (guint32)tree_whole(context, holder(json, model, "gid"), "gid", 0, G_MAXUINT32);
  gboolean has_own_tile = !template || tree_node(json, "gid");
  TileUse tile = {0};
  if (id)
    tile = tilesets_find(reader, has_own_tile ? reader->tilesets : template->tilesets, id,
                         place.layer);

  Vec2 size = vec2(tree_number(context, holder(json, model, "width"), "width", 0),
                   tree_number(context, holder(json, model, "height"), "height", 0));
  object->heading =
      -fmod(tree_number(context, holder(json, model, "rotation"), "rotation", 0), 360);
  Transform frame =
      transform_after(layer_transform(reader, place.offset),
                      tiled_object_frame(tree_pair(context, json, "x", "y"), -object->heading));
  object->origin = import_context_point(context, tidy_point(frame.shift));
  if (id)
    shape_as_tile(reader, object, tile, size, frame);
  else
    object->shape = tiled_shape(context, shape_holder(json, model), size, frame);

  GArray *properties = properties_new();
  JsonObject *text = tree_object(shape_holder(json, model), "text");
  object->is_text = text != NULL;
  if (text)
    properties_add_text(context, properties, "text", MEMBER_TEXT, tree_text(text, "text"));
  JsonObject *const owners[] = {tile.json, model, json};
  const char *class = "";
  for (int i = 0; i < COUNT_OF(owners); i++)
    class = *tiled_class(owners[i]) ? tiled_class(owners[i]) : class;
  tiled_add_defaults(reader, properties, class);
  for (int i = 0; i < COUNT_OF(owners); i++)
    tiled_add_properties(reader, properties, owners[i], owners[i] == json ? object : NULL);
  const char *name = tree_text(holder(json, model, "name"), "name");
  import_context_spend(context, COST_PROPERTY_BYTES, (double)(strlen(name) + strlen(class)));
  object->properties = properties_finish(properties);
  object->label.layer = place.layer;
  object->label.is_hidden = tree_is_off(holder(json, model, "visible"), "visible");
  map_label_read_solidity(&object->label, reader->file, object->properties);
  object->label.class = map_file_name_or_null(reader->file, class);
  object->label.name = map_file_name_or_null(reader->file, name);
}

void tiled_read_objects(TiledReader *reader, JsonObject *layer, LayerPlace place) {
  ImportContext *context = reader->context;
  JsonObject *json = NULL;
  for (int i = 0; (json = tree_item(context, layer, "objects", i)); i++) {
    MapObject object = {.id = (gint32)tree_whole(context, json, "id", 0, LIMIT_ID)};
    if (import_context_spend(context, COST_OBJECTS, 1)) {
      read_object(reader, json, place, &object);
      array_push(&reader->level->objects, object);
    }
    import_context_prefix_error(context,
                                object.id ? _("object %d") : _("object number %d in the list"),
                                object.id ? object.id : i + 1);
  }
}
