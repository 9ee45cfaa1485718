#include "formats/tiled/properties.h"

#include "io/json-text.h"

const char *tiled_class(JsonObject *json) {
  /* Tiled 1.9 alone says "class". */
  return tree_text(json, *tree_text(json, "class") ? "class" : "type");
}

/* Where the links in a value go, and what is known of them so far. */
typedef struct {
  TiledReader *reader;
  MapObject *object; /* may be NULL */
  const char *name;  /* of the property or the member */
  gboolean is_in_route, is_listed;
} PropertyScope;

static JsonNode *property_value(PropertyScope scope, JsonObject *property);

static PropertyScope enter(PropertyScope scope, const char *name) {
  if (*name)
    scope.name = name;
  return scope;
}

static gboolean is_route(PropertyScope scope) {
  return scope.is_in_route || (scope.object && name_is_of_route(scope.name));
}

static void add_link(PropertyScope scope, JsonNode *value, const Kind *if_kind) {
  double id = json_number_of(value);
  if (scope.object && id >= 1 && id <= LIMIT_ID && id == floor(id))
    array_push(&scope.object->links, (MapLink){.id = (gint32)id,
                                               .is_route = is_route(scope),
                                               .is_listed = scope.is_listed,
                                               .if_kind = if_kind});
}

static JsonNode *list_value(PropertyScope scope, JsonArray *items) {
  JsonNode *node = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(node, json_array_new());
  scope.is_listed = TRUE;
  for (guint i = 0; items && i < json_array_get_length(items); i++) {
    JsonNode *item = json_array_get_element(items, i);
    JsonObject *typed = JSON_NODE_HOLDS_OBJECT(item) ? json_node_get_object(item) : NULL;
    json_array_add_element(json_node_get_array(node),
                           typed ? property_value(scope, typed) : json_node_copy(item));
  }
  return node;
}

/* Projects spell it with a capital. */
static const char *custom_type(JsonObject *property) {
  return tree_text(property, tree_node(property, "propertyType") ? "propertyType" : "propertytype");
}

static JsonObject *find_member(TiledReader *reader, const char *class, const char *name) {
  JsonObject *definition = g_hash_table_lookup(reader->classes, class);
  JsonObject *member = NULL;
  for (int i = 0; (member = tree_item(reader->context, definition, "members", i)); i++)
    if (!import_context_spend(reader->context, COST_PROPERTY_BYTES, 1) ||
        g_str_equal(tree_text(member, "name"), name))
      break;
  return member;
}

static const Kind *kind_linked_by(PropertyScope scope) {
  const Vocabulary *vocabulary = &scope.reader->file->vocabulary;
  Meaning meaning = name_meaning(vocabulary, scope.name);
  return meaning.role == WORD_ROUTE ? vocabulary->profile->marker : meaning.kind;
}

/* In JSON, only the project knows which members of a class are links. Without it, a number is one
 * where its name says so: "key" must then be the id of a key. */
static JsonNode *untyped_value(PropertyScope scope, JsonNode *value, JsonObject *definition) {
  if (JSON_NODE_HOLDS_ARRAY(value))
    return list_value(scope, json_node_get_array(value));
  if (!JSON_NODE_HOLDS_OBJECT(value)) {
    const Kind *kind = definition || !scope.object ? NULL : kind_linked_by(scope);
    if (kind || g_str_equal(tree_text(definition, "type"), "object"))
      add_link(scope, value, kind);
    return json_node_copy(value);
  }
  JsonNode *node = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(node, json_object_new());
  scope.is_in_route = is_route(scope);
  g_autoptr(GList) names = json_object_get_members(json_node_get_object(value));
  for (GList *name = names; name; name = name->next)
    json_object_set_member(
        json_node_get_object(node), name->data,
        untyped_value(enter(scope, name->data),
                      json_object_get_member(json_node_get_object(value), name->data),
                      find_member(scope.reader, custom_type(definition), name->data)));
  return node;
}

/* TMX nests the members of a class as properties. */
static JsonNode *nested_value(PropertyScope scope, JsonObject *property) {
  JsonNode *node = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(node, json_object_new());
  scope.is_in_route = is_route(scope);
  JsonObject *inner = NULL;
  for (int i = 0; (inner = tree_item(scope.reader->context, property, "properties", i)); i++)
    json_object_set_member(json_node_get_object(node), tree_text(inner, "name"),
                           property_value(scope, inner));
  return node;
}

/* What doesn't fit its type stays a text, as Tiled opens such a map too. */
static JsonNode *text_value(const char *type, const char *text) {
  char *end = NULL;
  double number = g_ascii_strtod(text, &end);
  gboolean is_number = isfinite(number) && !end[strspn(end, " ")];
  gboolean is_true = g_ascii_strcasecmp(text, "true") == 0;
  if (g_str_equal(type, "bool") && (is_number || is_true || g_ascii_strcasecmp(text, "false") == 0))
    return json_node_init_boolean(json_node_alloc(), is_true || number != 0);
  if (is_number &&
      (g_str_equal(type, "int") || g_str_equal(type, "float") || g_str_equal(type, "object")))
    return json_node_init_double(json_node_alloc(), number);
  return json_node_init_string(json_node_alloc(), text);
}

static JsonNode *property_value(PropertyScope scope, JsonObject *property) {
  const char *type = tree_text(property, "type");
  const char *holder = tree_node(property, "default") ? "default" : "value";
  JsonNode *value = tree_node(property, holder);
  scope = enter(scope, tree_text(property, "name"));
  if (g_str_equal(type, "list")) {
    JsonNode *items = value ? value : tree_node(property, "items");
    return list_value(scope,
                      items && JSON_NODE_HOLDS_ARRAY(items) ? json_node_get_array(items) : NULL);
  }
  if (g_str_equal(type, "class"))
    return value ? untyped_value(scope, value, property) : nested_value(scope, property);
  JsonNode *node = value && json_node_get_value_type(value) != G_TYPE_STRING
                       ? json_node_copy(value)
                       : text_value(type, tree_text(property, value ? holder : "content"));
  if (g_str_equal(type, "object"))
    add_link(scope, node, NULL);
  return node;
}

static void add_list(TiledReader *reader, GArray *properties, JsonObject *owner, const char *list,
                     MapObject *object) {
  JsonObject *property = NULL;
  for (int i = 0; (property = tree_item(reader->context, owner, list, i)); i++) {
    g_autoptr(JsonNode) value =
        property_value((PropertyScope){.reader = reader, .object = object, .name = ""}, property);
    properties_add(reader->context, properties, tree_text(property, "name"), value);
  }
}

void tiled_add_properties(TiledReader *reader, GArray *properties, JsonObject *owner,
                          MapObject *object) {
  JsonObject *old_form = tree_object(owner, "properties"); /* JSON before Tiled 1.2 */
  g_autoptr(GList) names = old_form ? json_object_get_members(old_form) : NULL;
  for (GList *name = names; name; name = name->next)
    properties_add(reader->context, properties, name->data,
                   json_object_get_member(old_form, name->data));
  if (!old_form)
    add_list(reader, properties, owner, "properties", object);
}

void tiled_add_defaults(TiledReader *reader, GArray *properties, const char *class) {
  JsonObject *definition = *class ? g_hash_table_lookup(reader->classes, class) : NULL;
  add_list(reader, properties, definition,
           tree_node(definition, "members") ? "members" : "properties", NULL);
}

Members tiled_properties(TiledReader *reader, JsonObject *owner, const char *class) {
  GArray *properties = properties_new();
  tiled_add_defaults(reader, properties, class);
  tiled_add_properties(reader, properties, owner, NULL);
  return properties_finish(properties);
}
