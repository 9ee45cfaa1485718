#include "edit/own-value.h"

#include "io/json-text.h"
#include "model/limits.h"

/* NULL unless it is a list. */
static JsonNode *parse_list(const Member *value) {
  return value && value->type == MEMBER_JSON && value->value[0] == '['
             ? json_from_string(value->value, NULL)
             : NULL;
}

static guint count_items(JsonNode *list) {
  return list ? json_array_get_length(json_node_get_array(list)) : 0;
}
static JsonNode *item_at(JsonNode *list, guint index) {
  return json_array_get_element(json_node_get_array(list), index);
}

static char *item_text(JsonNode *item) {
  MemberType type = MEMBER_JSON;
  char *text = json_member_value(item, &type);
  return text ? text : g_strdup("");
}

char *own_value_to_text(const Member *value, const char *separator) {
  g_autoptr(JsonNode) list = parse_list(value);
  if (!list)
    return g_strdup(value->type == MEMBER_JSON && g_str_equal(value->value, "null") ? ""
                                                                                    : value->value);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < count_items(list); i++) {
    g_autofree char *item = item_text(item_at(list, i));
    g_string_append_printf(text, "%s%s", i ? separator : "", item);
  }
  return g_string_free(text, FALSE);
}

static void append_item(GString *out, const char *line, JsonNode *former) {
  for (guint i = 0; i < count_items(former); i++) {
    g_autofree char *item = item_text(item_at(former, i));
    if (g_str_equal(item, line) && json_text_node(out, item_at(former, i)))
      return;
  }
  json_text_string(out, line);
}

char *own_list_from_lines(const char *lines, const Member *former) {
  g_autoptr(JsonNode) list = parse_list(former);
  g_auto(GStrv) items = g_strsplit(lines, "\n", -1);
  GString *out = g_string_new("[");
  for (char **item = items; *item; item++)
    if (**item)
      append_item(g_string_append(out, out->len > 1 ? ", " : ""), *item, list);
  return g_string_free(g_string_append_c(out, ']'), FALSE);
}

/* NAN unless it is a number, yes or no. */
static double number_in(const char *text) {
  if (g_str_equal(text, "true") || g_str_equal(text, "false"))
    return *text == 't';
  char *end = NULL;
  double number = g_ascii_strtod(text, &end);
  return *end || !isfinite(number) ? NAN : number;
}

static char *convert_to_list(const Member *value) {
  if (value->type == MEMBER_JSON && value->value[0] == '[')
    return g_strdup(value->value);
  GString *out = g_string_new("[");
  if (value->type == MEMBER_TEXT)
    json_text_string(out, value->value);
  else
    g_string_append(out, value->value);
  return g_string_free(g_string_append_c(out, ']'), FALSE);
}

char *own_value_convert(const Member *value, const OwnField *field, MemberType *type) {
  g_autofree char *text = own_value_to_text(value, ", ");
  Member blank = own_field_blank(field);
  double number = number_in(text);
  *type = blank.type;
  if (!*text)
    return g_strdup(blank.value);
  if (field->type == OWN_LIST)
    return convert_to_list(value);
  if (*type == MEMBER_TEXT)
    return g_steal_pointer(&text);
  if (field->type == OWN_FLAG)
    return number == 0 || number == 1 ? g_strdup(number == 1 ? "true" : "false") : NULL;
  if (isnan(number) ||
      (field->type == OWN_LINK && (number != floor(number) || number < 0 || number > LIMIT_ID)))
    return NULL;
  GString *out = g_string_new(NULL);
  json_text_number(out, number);
  *type = MEMBER_NUMBER;
  return g_string_free(out, FALSE);
}
