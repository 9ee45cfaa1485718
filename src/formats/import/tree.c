#include "formats/import/tree.h"

#include "io/json-text.h"

JsonNode *tree_node(JsonObject *object, const char *name) {
  JsonNode *node = object ? json_object_get_member(object, name) : NULL;
  return node && !JSON_NODE_HOLDS_NULL(node) ? node : NULL;
}

JsonObject *tree_object(JsonObject *object, const char *name) {
  JsonNode *node = tree_node(object, name);
  return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

const char *tree_text(JsonObject *object, const char *name) {
  JsonNode *node = tree_node(object, name);
  return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : "";
}

gboolean tree_flag(JsonObject *object, const char *name) {
  JsonNode *node = tree_node(object, name);
  if (node && json_node_get_value_type(node) == G_TYPE_BOOLEAN)
    return json_node_get_boolean(node);
  if (node && json_node_get_value_type(node) == G_TYPE_INT64)
    return json_node_get_int(node) != 0;
  const char *text = tree_text(object, name);
  return g_str_equal(text, "1") || g_ascii_strcasecmp(text, "true") == 0;
}

gboolean tree_is_off(JsonObject *object, const char *name) {
  return tree_node(object, name) && !tree_flag(object, name);
}

double tree_node_number(ImportContext *context, JsonNode *node, const char *name) {
  double value = json_number_of(node);
  if (node && json_node_get_value_type(node) == G_TYPE_STRING) {
    const char *text = json_node_get_string(node);
    char *end = NULL;
    value = g_ascii_strtod(text, &end);
    value = end > text && !end[strspn(end, " ")] ? value : NAN;
  }
  if (isfinite(value))
    return value;
  import_context_fail(context, _("“%s” must be a number"), name);
  return 0;
}

double tree_number(ImportContext *context, JsonObject *object, const char *name,
                   double default_value) {
  JsonNode *node = tree_node(object, name);
  return node ? tree_node_number(context, node, name) : default_value;
}

gint64 tree_whole(ImportContext *context, JsonObject *object, const char *name, gint64 min,
                  gint64 max) {
  double value = tree_number(context, object, name, 0);
  if (value == floor(value) && value >= (double)min && value <= (double)max)
    return (gint64)value;
  import_context_fail(context, _("“%s” must be a whole number from %.0f to %.0f"), name,
                      (double)min, (double)max);
  return 0;
}

Vec2 tree_pair(ImportContext *context, JsonObject *object, const char *x, const char *y) {
  double first = tree_number(context, object, x, 0);
  return vec2(first, tree_number(context, object, y, 0));
}

double tree_size(ImportContext *context, JsonObject *object, const char *name) {
  double size = tree_number(context, object, name, 0);
  if (size < 1)
    import_context_fail(context, _("“%s” must be 1 or more"), name);
  return MAX(size, 1);
}

int tree_length(ImportContext *context, JsonObject *object, const char *name) {
  JsonNode *node = tree_node(object, name);
  if (node && JSON_NODE_HOLDS_ARRAY(node))
    return (int)json_array_get_length(json_node_get_array(node));
  if (node)
    import_context_fail(context, _("“%s” must be a list in [ ]"), name);
  return 0;
}

JsonNode *tree_element(JsonObject *object, const char *name, int index) {
  return json_array_get_element(json_object_get_array_member(object, name), index);
}

JsonObject *tree_item(ImportContext *context, JsonObject *object, const char *name, int index) {
  if (!import_context_ok(context) || index >= tree_length(context, object, name))
    return NULL;
  JsonNode *node = tree_element(object, name, index);
  if (JSON_NODE_HOLDS_OBJECT(node))
    return json_node_get_object(node);
  import_context_fail(context, _("item %d of “%s” must be an object in { }"), index + 1, name);
  return NULL;
}

GArray *properties_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(Member));
}

void properties_add_text(ImportContext *context, GArray *properties, const char *name,
                         MemberType type, const char *value) {
  if (!import_context_spend_members(
          context,
          (Members){&(Member){.name = (char *)name, .type = type, .value = (char *)value}, 1}))
    return;
  Member member = {.name = g_strdup(name), .type = type, .value = g_strdup(value)};
  g_array_append_val(properties, member);
}

void properties_add(ImportContext *context, GArray *properties, const char *name, JsonNode *value) {
  MemberType type = MEMBER_JSON;
  g_autofree char *text = json_member_value(value, &type);
  if (text)
    properties_add_text(context, properties, name, type, text);
  else
    import_context_fail(context, _("“%s” holds too large a number"), name);
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(((const Member *)a)->name, ((const Member *)b)->name);
}

Members properties_finish(GArray *properties) {
  g_array_sort(properties, compare_names); /* which is stable */
  int count = (int)properties->len;
  Members members = {(Member *)g_array_free(properties, FALSE), 0};
  for (int i = 0; i < count; i++) {
    Member member = members.items[i];
    if (i + 1 < count && compare_names(&member, &members.items[i + 1]) == 0) {
      g_free(member.name);
      g_free(member.value);
    } else {
      members.items[members.count++] = member;
    }
  }
  return members;
}
