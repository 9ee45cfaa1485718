#include "formats/ldtk/entities.h"

#include "io/json-text.h"

static Vec2 cell_centre(LdtkReader *reader, const MapGrid *grid, JsonObject *point) {
  Vec2 cell = tree_pair(reader->context, point, "cx", "cy");
  return import_context_point(reader->context, map_grid_point(grid, cell.x + 0.5, cell.y + 0.5));
}

/* A point becomes metres, and a reference within the level an id. */
static void write_value(LdtkReader *reader, GString *out, JsonNode *value, const MapGrid *grid,
                        MapObject *object, GArray *points) {
  JsonObject *json = JSON_NODE_HOLDS_OBJECT(value) ? json_node_get_object(value) : NULL;
  const char *iid = tree_text(json, "entityIid");
  gint32 id = *iid ? GPOINTER_TO_INT(g_hash_table_lookup(reader->id_by_iid, iid)) : 0;
  if (JSON_NODE_HOLDS_ARRAY(value)) {
    JsonArray *items = json_node_get_array(value);
    g_string_append_c(out, '[');
    for (guint i = 0; i < json_array_get_length(items); i++)
      write_value(reader, g_string_append(out, i ? ", " : ""), json_array_get_element(items, i),
                  grid, object, points);
    g_string_append_c(out, ']');
  } else if (tree_node(json, "cx")) {
    Vec2 point = cell_centre(reader, grid, json);
    json_text_pair(out, point);
    g_array_append_val(points, point);
  } else if (id) {
    json_text_number(out, id);
    if (object)
      array_push(&object->links, (MapLink){.id = id});
  } else {
    reader->outward_links += *iid != '\0';
    if (!json_text_node(out, value))
      import_context_fail(reader->context, _("“%s” holds too large a number"), "__value");
  }
}

/* How surely a field of points is a route: by its name, or failing that by being a list. */
static int route_rank(const char *name, JsonNode *value) {
  return 2 * name_is_of_route(name) + JSON_NODE_HOLDS_ARRAY(value);
}

static void take_route(LdtkReader *reader, JsonObject *field, const GArray *points,
                       MapObject *object) {
  gpointer uid = GINT_TO_POINTER(tree_whole(reader->context, field, "defUid", G_MININT, G_MAXINT));
  free(object->route.points.points);
  object->route =
      (MapShape){g_hash_table_contains(reader->looping_uids, uid) ? FORM_POLYGON : FORM_LINE,
                 import_context_polygon(reader->context, (int)points->len)};
  memcpy(object->route.points.points, points->data, object->route.points.count * sizeof(Vec2));
}

Members ldtk_read_fields(LdtkReader *reader, JsonObject *owner, const MapGrid *grid,
                         MapObject *object) {
  ImportContext *context = reader->context;
  GArray *properties = properties_new();
  int best_rank = 0;
  JsonObject *field = NULL;
  for (int i = 0; (field = tree_item(context, owner, "fieldInstances", i)); i++) {
    const char *name = tree_text(field, "__identifier");
    JsonNode *value = tree_node(field, "__value");
    if (value && JSON_NODE_HOLDS_VALUE(value)) {
      properties_add(context, properties, name, value);
      continue;
    }
    g_autoptr(GString) json = g_string_new(value ? "" : "null");
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec2));
    int link = object ? object->links.count : 0;
    if (value)
      write_value(reader, json, value, grid, object, points);
    gboolean is_route = object && link < object->links.count && name_is_of_route(name);
    for (; is_route && link < object->links.count; link++)
      object->links.items[link].is_route = TRUE;
    properties_add_text(context, properties, name,
                        g_ascii_isdigit(*json->str) ? MEMBER_NUMBER : MEMBER_JSON, json->str);
    if (object && points->len && route_rank(name, value) > best_rank) {
      best_rank = route_rank(name, value);
      take_route(reader, field, points, object);
    }
  }
  return properties_finish(properties);
}

static void place_entity(LdtkReader *reader, JsonObject *json, const MapGrid *grid,
                         MapObject *object) {
  ImportContext *context = reader->context;
  double scale = 1 / reader->metre;
  Transform placing = {.x_axis = {scale, 0}, .y_axis = {0, -scale}, .shift = grid->corner};
  Vec2 at = ldtk_pair(context, json, "px");
  Vec2 pivot = tree_node(json, "__pivot") ? ldtk_pair(context, json, "__pivot") : vec2(0, 0);
  Vec2 size = tree_pair(context, json, "width", "height");
  Vec2 start = vec2(at.x - pivot.x * size.x, at.y - pivot.y * size.y);
  gboolean has_area = size.x > 0 && size.y > 0;
  object->origin = import_context_point(context, transform_point(&placing, at));
  object->shape = (MapShape){has_area ? FORM_BOX : FORM_POINT,
                             import_context_polygon(context, has_area ? 4 : 1)};
  Vec2 corners[4] = {at};
  if (has_area)
    box_corners(box_between(start, vec2_add(start, size)), corners);
  for (int i = 0; i < (has_area ? 4 : 1); i++)
    object->shape.points.points[i] =
        import_context_point(context, transform_point(&placing, corners[i]));

  /* One with its pivot in the middle is seen from above. */
  double tile = reader->level->tile_size * reader->metre;
  object->has_feet =
      has_area && size.y > tile && (pivot.y == 1 || (pivot.y == 0 && size.y > size.x));
  if (object->has_feet)
    object->feet = import_context_point(
        context,
        transform_point(&placing, vec2(start.x + size.x / 2, start.y + size.y - tile / 2)));
}

static MapTags read_tags(LdtkReader *reader, JsonObject *json) {
  int count = tree_length(reader->context, json, "__tags");
  MapTags tags = map_file_new_tags(reader->file, count);
  for (int i = 0; i < count; i++) {
    JsonNode *tag = tree_element(json, "__tags", i);
    if (json_node_get_value_type(tag) == G_TYPE_STRING)
      tags.items[tags.count++] = map_file_name(reader->file, json_node_get_string(tag));
  }
  return tags;
}

void ldtk_read_entities(LdtkReader *reader, JsonObject *json, MapLayer *layer) {
  ImportContext *context = reader->context;
  MapGrid grid = ldtk_layer_grid(reader, json);
  JsonObject *entity = NULL;
  for (int i = 0; (entity = tree_item(context, json, "entityInstances", i)); i++) {
    MapObject object = {.id = reader->level->objects.count + 1};
    object.label.layer = layer;
    object.label.class = map_file_name_or_null(reader->file, tree_text(entity, "__identifier"));
    object.label.tags = read_tags(reader, entity);
    import_context_spend(context, COST_OBJECTS, 1);
    place_entity(reader, entity, &grid, &object);
    object.properties = ldtk_read_fields(reader, entity, &grid, &object);
    map_label_read_solidity(&object.label, reader->file, object.properties);
    array_push(&reader->level->objects, object);
    import_context_prefix_error(context, _("entity number %d in the list"), i + 1);
  }
}
