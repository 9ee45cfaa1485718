#include "io/json-text.h"

#define MILLION 1000000

/* Nearly every number in a level has at most six decimals, and needs no printf. */
static void append_millionths(GString *out, gint64 millionths) {
  char digits[32];
  char *start = digits + sizeof digits;
  char *end = start;
  gint64 rest = ABS(millionths);
  for (int place = -6; rest || place <= 0; place++, rest /= 10) {
    if (place == 0)
      *--start = '.';
    *--start = (char)('0' + rest % 10);
  }
  while (end[-1] == '0')
    end--;
  end -= end[-1] == '.';
  if (millionths < 0)
    *--start = '-';
  g_string_append_len(out, start, end - start);
}

/* The shortest text that reads back the same is found by trial: 17 digits always do, and a number
 * that a person typed needs at most 15. */
void json_text_number(GString *out, double value) {
  if (fabs(value) < 1e8 && round(value * MILLION) / MILLION == value) {
    append_millionths(out, (gint64)round(value * MILLION));
    return;
  }
  if (fabs(value) < 0x1p53 && floor(value) == value) {
    g_string_append_printf(out, "%" G_GINT64_FORMAT, (gint64)value);
    return;
  }
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL) == value)
      break;
  g_string_append(out, text);
}

void json_text_pair(GString *out, Vec2 pair) {
  g_string_append_c(out, '[');
  json_text_number(out, pair.x);
  g_string_append(out, ", ");
  json_text_number(out, pair.y);
  g_string_append_c(out, ']');
}

void json_text_string(GString *out, const char *text) {
  g_string_append_c(out, '"');
  for (const char *c = text ? text : ""; *c; c++) {
    if (*c == '"' || *c == '\\')
      g_string_append_c(g_string_append_c(out, '\\'), *c);
    else if (*c == '\n')
      g_string_append(out, "\\n");
    else if (*c == '\t')
      g_string_append(out, "\\t");
    else if ((guchar)*c < ' ')
      g_string_append_printf(out, "\\u%04x", (guint)*c);
    else
      g_string_append_c(out, *c);
  }
  g_string_append_c(out, '"');
}

void json_text_list_name(GString *names, const char *name) {
  json_text_string(g_string_append(names, names->len ? ", " : ""), name);
}

GString *json_text_begin_member(GString *out, const char *separator, const char *name) {
  if (out->len == 0 || out->str[out->len - 1] != '{')
    g_string_append(out, separator);
  json_text_string(out, name);
  return g_string_append(out, ": ");
}

void json_text_member(GString *out, const char *separator, const Member *member) {
  json_text_begin_member(out, separator, member->name);
  if (member->type == MEMBER_TEXT)
    json_text_string(out, member->value);
  else
    g_string_append(out, member->value);
}

GList *json_sorted_names(JsonObject *object) {
  return g_list_sort(json_object_get_members(object), (GCompareFunc)strcmp);
}

static gboolean append_object(GString *out, JsonObject *object) {
  g_autoptr(GList) names = json_sorted_names(object);
  g_string_append_c(out, '{');
  for (GList *name = names; name; name = name->next)
    if (!json_text_node(json_text_begin_member(out, ", ", name->data),
                        json_object_get_member(object, name->data)))
      return FALSE;
  g_string_append_c(out, '}');
  return TRUE;
}

static gboolean append_array(GString *out, JsonArray *array) {
  g_string_append_c(out, '[');
  for (guint i = 0; i < json_array_get_length(array); i++)
    if (!json_text_node(g_string_append(out, i ? ", " : ""), json_array_get_element(array, i)))
      return FALSE;
  g_string_append_c(out, ']');
  return TRUE;
}

gboolean json_text_node(GString *out, JsonNode *node) {
  if (JSON_NODE_HOLDS_OBJECT(node))
    return append_object(out, json_node_get_object(node));
  if (JSON_NODE_HOLDS_ARRAY(node))
    return append_array(out, json_node_get_array(node));

  GType type = json_node_get_value_type(node);
  if (type == G_TYPE_DOUBLE && !isfinite(json_node_get_double(node)))
    return FALSE;
  if (type == G_TYPE_DOUBLE)
    json_text_number(out, json_node_get_double(node));
  else if (type == G_TYPE_INT64)
    g_string_append_printf(out, "%" G_GINT64_FORMAT, json_node_get_int(node));
  else if (type == G_TYPE_STRING)
    json_text_string(out, json_node_get_string(node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append(out, json_node_get_boolean(node) ? "true" : "false");
  else
    g_string_append(out, "null");
  return TRUE;
}

double json_number_of(JsonNode *node) {
  GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : NAN;
}

char *json_member_value(JsonNode *node, MemberType *type) {
  GType held = json_node_get_value_type(node);
  *type = held == G_TYPE_STRING         ? MEMBER_TEXT
          : held == G_TYPE_BOOLEAN      ? MEMBER_FLAG
          : isnan(json_number_of(node)) ? MEMBER_JSON
                                        : MEMBER_NUMBER;
  if (*type == MEMBER_TEXT)
    return json_node_dup_string(node);
  GString *json = g_string_new(NULL);
  gboolean is_finite = json_text_node(json, node);
  return g_string_free(json, !is_finite);
}
