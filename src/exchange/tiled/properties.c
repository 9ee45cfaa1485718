/* Tiled's custom properties. */
#include "exchange/tiled/reader.h"

const char *tiled_class(JsonObject *json) {
  /* Tiled 1.9 alone says "class". */
  return tree_text(json, *tree_text(json, "class") ? "class" : "type");
}

static JsonNode *property_value(Intake *intake, JsonObject *property);

/* TMX nests the members of a class, and the items of a list, as elements. */
static JsonNode *nested_value(Intake *intake, JsonObject *property, gboolean is_list) {
  JsonNode *node = json_node_new(is_list ? JSON_NODE_ARRAY : JSON_NODE_OBJECT);
  if (is_list)
    json_node_take_array(node, json_array_new());
  else
    json_node_take_object(node, json_object_new());
  const char *list = !is_list ? "properties" : tree_node(property, "value") ? "value" : "items";
  JsonObject *inner = NULL;
  for (int i = 0; (inner = tree_item(intake, property, list, i)); i++)
    if (is_list)
      json_array_add_element(json_node_get_array(node), property_value(intake, inner));
    else
      json_object_set_member(json_node_get_object(node), tree_text(inner, "name"),
                             property_value(intake, inner));
  return node;
}

static JsonNode *property_value(Intake *intake, JsonObject *property) {
  const char *type = tree_text(property, "type");
  JsonNode *value = tree_node(property, "value");
  if (g_str_equal(type, "list") || (g_str_equal(type, "class") && !value))
    return nested_value(intake, property, g_str_equal(type, "list"));
  if (value && json_node_get_value_type(value) != G_TYPE_STRING)
    return json_node_copy(value);

  const char *text = tree_text(property, value ? "value" : "content");
  if (g_str_equal(type, "bool"))
    return json_node_init_boolean(json_node_alloc(), tree_flag(property, "value"));
  if (g_str_equal(type, "int") || g_str_equal(type, "float") || g_str_equal(type, "object"))
    return json_node_init_double(
        json_node_alloc(),
        value && *text ? tree_node_number(intake, value, tree_text(property, "name")) : 0);
  return json_node_init_string(json_node_alloc(), text);
}

void tiled_add_properties(Intake *intake, GArray *properties, JsonObject *owner,
                          MapObject *object) {
  JsonObject *old_form = tree_object(owner, "properties"); /* JSON before Tiled 1.2 */
  if (old_form) {
    g_autoptr(GList) names = json_object_get_members(old_form);
    for (GList *name = names; name; name = name->next)
      properties_add(intake, properties, name->data, json_object_get_member(old_form, name->data));
    return;
  }
  JsonObject *property = NULL;
  for (int i = 0; (property = tree_item(intake, owner, "properties", i)); i++) {
    g_autoptr(JsonNode) value = property_value(intake, property);
    properties_add(intake, properties, tree_text(property, "name"), value);
    if (!object || !g_str_equal(tree_text(property, "type"), "object"))
      continue;
    double target = tree_node_number(intake, value, tree_text(property, "name"));
    if (target >= 1 && target <= LIMIT_ID)
      array_push(&object->links, (gint32)target);
  }
}
