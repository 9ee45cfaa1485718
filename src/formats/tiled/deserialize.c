#include "formats/tiled/deserialize.h"

#include "formats/tiled/conventions.h"
#include "io/json-source.h"
#include "io/record-reader.h"
#include "io/types-text.h"
#include "model/types.h"
#include "sim/world.h"

static JsonNode *parse_value(ImportContext *context, const Member *member) {
  g_autofree char *text = g_strconcat("{\"value\": ", member->value, "}", NULL);
  g_autofree char *name = g_strdup_printf("“%s”", member->name);
  g_autoptr(JsonObject) holder = import_context_spend_json(context, text, strlen(text))
                                     ? json_source_parse(text, strlen(text), name, &context->error)
                                     : NULL;
  return holder ? json_object_dup_member(holder, "value") : json_node_new(JSON_NODE_NULL);
}

static JsonNode *split_names(const char *text) {
  g_auto(GStrv) names = g_strsplit(text, ",", -1);
  g_autoptr(JsonArray) list = json_array_new();
  for (char **name = names; *name; name++)
    if (*g_strstrip(*name))
      json_array_add_string_element(list, *name);
  return json_node_init_array(json_node_alloc(), list);
}

static JsonNode *field_node(ImportContext *context, const Field *field, const Member *member) {
  if (member->type == MEMBER_NUMBER)
    return json_node_init_double(json_node_alloc(), g_ascii_strtod(member->value, NULL));
  if (member->type == MEMBER_FLAG)
    return json_node_init_boolean(json_node_alloc(), g_str_equal(member->value, "true"));
  /* A property added in Tiled is a text unless its author says otherwise. */
  if (member->type == MEMBER_TEXT && (field->type == FIELD_TEXT || field->type == FIELD_CHOICE))
    return json_node_init_string(json_node_alloc(), member->value);
  if (member->type == MEMBER_TEXT && field->type == FIELD_NAMES && member->value[0] != '[')
    return split_names(member->value);
  return parse_value(context, member);
}

static void set_path(JsonObject *object, const char *path, JsonNode *value) {
  g_autofree char *head = g_strndup(path, strcspn(path, "."));
  if (!path[strlen(head)]) {
    json_object_set_member(object, head, value);
    return;
  }
  if (!tree_object(object, head))
    json_object_set_object_member(object, head, json_object_new());
  set_path(tree_object(object, head), path + strlen(head) + 1, value);
}

static JsonObject *gather_fields(ImportContext *context, const Kind *kind, Members properties) {
  const Member *rest = members_find(properties, REST_PROPERTY);
  g_autoptr(JsonNode) base = rest ? parse_value(context, rest) : NULL;
  if (base && !JSON_NODE_HOLDS_OBJECT(base))
    import_context_fail(context, _("“%s” must be an object in { }"), REST_PROPERTY);
  JsonObject *json = base && !context->error ? json_node_dup_object(base) : json_object_new();
  for (int i = 0; i < properties.count && !context->error; i++) {
    const Member *member = &properties.items[i];
    const Field *field = tiled_find_field(kind, member->name);
    gboolean is_unset_link = field && field->type == FIELD_LINK && g_str_equal(member->value, "0");
    if (field && !is_unset_link)
      set_path(json, member->name, field_node(context, field, member));
  }
  return json;
}

static void add_own_properties(ImportContext *context, Entity *entity, Members properties) {
  if (!record_type_find(&entity->kind->type, "properties"))
    return;
  GArray *own = properties_new();
  for (int i = 0; i < entity->properties.count; i++) {
    const Member *member = &entity->properties.items[i];
    properties_add_text(context, own, member->name, member->type, member->value);
  }
  for (int i = 0; i < properties.count; i++) {
    const Member *member = &properties.items[i];
    const char *name = member->name;
    gboolean is_its_type = entity->type_name && g_str_equal(name, TYPE_PROPERTY);
    if (!g_str_has_prefix(name, RESERVED_PREFIX) && !tiled_find_field(entity->kind, name) &&
        !is_its_type)
      properties_add_text(
          context, own, name + (g_str_has_prefix(name, ESCAPE_PREFIX) ? strlen(ESCAPE_PREFIX) : 0),
          member->type, member->value);
  }
  members_clear(&entity->properties);
  entity->properties = properties_finish(own);
}

static JsonNode *pair_node(Vec2 point) {
  g_autoptr(JsonArray) pair = json_array_sized_new(2);
  json_array_add_double_element(pair, point.x);
  json_array_add_double_element(pair, point.y);
  return json_node_init_array(json_node_alloc(), pair);
}

/* The exact point in the rest holds unless the object's has moved by more than Tiled's rounding. */
static JsonNode *unround_point(ImportContext *context, JsonNode *exact, Vec2 point, Vec2 origin,
                               Vec2 corner) {
  if (!exact || !JSON_NODE_HOLDS_ARRAY(exact) ||
      json_array_get_length(json_node_get_array(exact)) != 2)
    return pair_node(point);
  JsonArray *pair = json_node_get_array(exact);
  Vec2 was = vec2(tree_node_number(context, json_array_get_element(pair, 0), REST_PROPERTY),
                  tree_node_number(context, json_array_get_element(pair, 1), REST_PROPERTY));
  Vec2 reach = vec2(fabs(origin.x - corner.x) + fabs(point.x - origin.x),
                    fabs(origin.y - corner.y) + fabs(point.y - origin.y));
  return pair_node(vec2(fabs(was.x - point.x) <= TMX_ROUNDING * reach.x + 1e-6 ? was.x : point.x,
                        fabs(was.y - point.y) <= TMX_ROUNDING * reach.y + 1e-6 ? was.y : point.y));
}

static void set_geometry(ImportContext *context, JsonObject *json, const Entity *shaped,
                         Vec2 origin, Vec2 corner) {
  if (shaped->kind->shape == SHAPE_POINT)
    json_object_set_member(
        json, "position",
        unround_point(context, tree_node(json, "position"), shaped->position, origin, corner));
  if (!shaped->points.count)
    return;
  gboolean has_exact = tree_length(context, json, "points") == shaped->points.count;
  JsonArray *points = json_array_sized_new(shaped->points.count);
  for (int i = 0; i < shaped->points.count; i++)
    json_array_add_element(points, unround_point(context,
                                                 has_exact ? tree_element(json, "points", i) : NULL,
                                                 shaped->points.points[i], origin, corner));
  json_object_set_array_member(json, "points", points);
}

/* A map has no prefabs, and no types but those that it lists. Any other name is the designer's. */
static void settle_origin(Entity *entity, Members properties, const GPtrArray *types) {
  const Member *property = members_find(properties, TYPE_PROPERTY);
  g_autofree char *in_rest = g_steal_pointer(&entity->type_name);
  const char *name =
      property && !in_rest && property->type == MEMBER_TEXT ? property->value : in_rest;
  const Entity *type = name ? types_find(types, name) : NULL;
  FOR_STORED_FIELDS (field, &entity->kind->type)
    if (field->flags & FIELD_ORIGIN)
      record_reset_field(&entity->kind->type, field, entity);
  if (type && type->kind == entity->kind)
    entity->type_name = g_strdup(name);
  else if (in_rest && record_type_find(&entity->kind->type, "properties"))
    members_set(&entity->properties, TYPE_PROPERTY, MEMBER_TEXT, in_rest);
}

static void fill(ImportContext *context, Entity *entity, JsonObject *json, Members properties,
                 const GPtrArray *types) {
  static const char *const handled[] = {"id", "kind", NULL};
  static const char *const level_handled[] = {"format", "version", "mode", "entities", NULL};
  gboolean is_level = entity->id == NO_ENTITY;
  if (!context->error)
    record_read_entity(entity, 1, json, is_level ? level_handled : handled, &context->error);
  settle_origin(entity, properties, types);
  add_own_properties(context, entity, properties);
}

Entity *tiled_deserialize_entity(ImportContext *context, const MapLevel *map,
                                 const MapObject *object, const GPtrArray *types, Entity *shaped) {
  g_autoptr(JsonObject) json = gather_fields(context, shaped->kind, object->properties);
  Entity *entity = entity_new(shaped->kind);
  entity->id = object->id;
  if (object->shape.form != FORM_BOX)
    shaped->position = object->origin;
  set_geometry(context, json, shaped, object->origin, map->corner);
  if (object->label.name && shaped->kind->shape != SHAPE_NONE)
    json_object_set_string_member(json, "name", object->label.name->text);
  if (tree_node(json, "id") && !context->error)
    member_read_id(tree_node(json, "id"), &entity->id, &context->error);
  fill(context, entity, json, object->properties, types);
  /* A door or wall drawn in Tiled as a rectangle is as thick as that. */
  if (object->shape.form == FORM_BOX && !tree_node(json, "thickness"))
    entity->thickness = shaped->thickness;
  entity_unref(shaped);
  return entity;
}

void tiled_deserialize_settings(ImportContext *context, const MapLevel *map, Entity *settings) {
  g_autoptr(JsonObject) json = gather_fields(context, settings->kind, map->properties);
  fill(context, settings, json, map->properties, NULL);
  const Member *types = members_find(map->properties, TYPES_PROPERTY);
  g_autoptr(JsonNode) node = types && !context->error ? parse_value(context, types) : NULL;
  if (node && !context->error)
    types_read(node, map->exported_mode, &settings->types, &context->error);
}
