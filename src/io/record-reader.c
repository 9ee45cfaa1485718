#include "io/record-reader.h"

#include <glib/gi18n.h>

#include "io/error.h"
#include "io/json-text.h"
#include "model/limits.h"
#include "sim/world.h"

/* A failure starts as a cause, and gathers its path on the way out. */
typedef struct {
  GString *path;
  char *cause;
  int strict_version;  /* fields that are newer than this forgive a value that doesn't fit */
  const void *partial; /* the record that need not have its required members, if any */
} Fault;

static G_GNUC_PRINTF(2, 3) gboolean fail(Fault *fault, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fault->cause = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  fault->path = g_string_new(NULL);
  return FALSE;
}

static gboolean fail_within(Fault *fault, const char *step) {
  if (fault->path->len && fault->path->str[0] != '[')
    g_string_prepend_c(fault->path, '.');
  g_string_prepend(fault->path, step);
  return FALSE;
}

static gboolean fail_at_index(Fault *fault, int index) {
  g_autofree char *step = g_strdup_printf("[%d]", index);
  return fail_within(fault, step);
}

static gboolean report(Fault *fault, GError **error) {
  /* Translators: a member's name in a file, and what is wrong with it, such as "is missing". */
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, _("“%s” %s"), fault->path->str,
              fault->cause);
  g_string_free(fault->path, TRUE);
  g_free(fault->cause);
  return FALSE;
}

static gboolean fail_expecting(Fault *fault, const char *expected, JsonNode *node) {
  g_autoptr(GString) found = g_string_new(NULL);
  json_text_node(found, node);
  if (g_utf8_strlen(found->str, -1) > 40)
    g_string_append(g_string_truncate(found, g_utf8_offset_to_pointer(found->str, 40) - found->str),
                    "…");
  return fail(fault, _("must be %s, not %s"), expected, found->str);
}

static gboolean read_number(JsonNode *node, double min, double max, gboolean is_whole,
                            double *value, Fault *fault) {
  if (isnan(json_number_of(node)))
    return fail_expecting(fault, _("a number"), node);
  *value = json_number_of(node) + 0.0;
  if (!isfinite(*value))
    return fail(fault, _("is too large a number"));
  if (is_whole && *value != floor(*value))
    return fail_expecting(fault, _("a whole number"), node);
  if (*value >= min && *value <= max)
    return TRUE;
  g_autoptr(GString) low = g_string_new(NULL);
  g_autoptr(GString) high = g_string_new(NULL);
  json_text_number(low, min);
  json_text_number(high, max);
  g_autofree char *expected = g_strdup_printf(_("from %s to %s"), low->str, high->str);
  return fail_expecting(fault, expected, node);
}

static int array_length(JsonNode *node) {
  return JSON_NODE_HOLDS_ARRAY(node) ? (int)json_array_get_length(json_node_get_array(node)) : -1;
}
static JsonNode *element(JsonNode *node, int index) {
  return json_array_get_element(json_node_get_array(node), index);
}

static gboolean read_coordinates(JsonNode *node, double *values, int count, const char *form,
                                 Fault *fault) {
  if (array_length(node) != count)
    return fail_expecting(fault, form, node);
  for (int i = 0; i < count; i++)
    if (!read_number(element(node, i), -LIMIT_COORDINATE, LIMIT_COORDINATE, FALSE, &values[i],
                     fault))
      return fail_at_index(fault, i);
  return TRUE;
}

static gboolean read_point(JsonNode *node, Vec2 *point, Fault *fault) {
  double xy[2] = {0};
  gboolean ok = read_coordinates(node, xy, 2, "[x, y]", fault);
  *point = vec2(xy[0], xy[1]);
  return ok;
}

static gboolean read_box(JsonNode *node, Box *box, Fault *fault) {
  const char *form = _("[min x, min y, max x, max y], each max above its min");
  double edges[4] = {0};
  if (!read_coordinates(node, edges, 4, form, fault))
    return FALSE;
  *box = (Box){{edges[0], edges[1]}, {edges[2], edges[3]}};
  return (edges[0] < edges[2] && edges[1] < edges[3]) || fail_expecting(fault, form, node);
}

static gboolean read_range(const Field *field, JsonNode *node, Vec2 *range, Fault *fault) {
  double ends[2] = {0};
  int length = array_length(node);
  if (length != 2 && length != -1)
    return fail_expecting(fault, _("[least, most]"), node);
  for (int i = 0; i < 2; i++)
    if (!read_number(length == 2 ? element(node, i) : node, field->min, field->max,
                     field->flags & FIELD_WHOLE, &ends[i], fault))
      return FALSE;
  *range = vec2(ends[0], ends[1]);
  return ends[0] <= ends[1] || fail_expecting(fault, _("[least, most]"), node);
}

static gboolean check_length(const Field *field, JsonNode *node, Fault *fault) {
  int length = array_length(node);
  if (length < 0)
    return fail_expecting(fault, _("a list in [ ]"), node);
  if (length < field->min)
    return fail(fault, _("needs at least %d items, and has %d"), (int)field->min, length);
  return length <= field->max ||
         fail(fault, _("has %d items, and the limit is %d"), length, (int)field->max);
}

static gboolean read_points(const Field *field, JsonNode *node, Polygon *polygon, Fault *fault) {
  if (!check_length(field, node, fault))
    return FALSE;
  *polygon = (Polygon){mem_alloc(array_length(node), sizeof(Vec2)), array_length(node)};
  for (int i = 0; i < polygon->count; i++)
    if (!read_point(element(node, i), &polygon->points[i], fault))
      return fail_at_index(fault, i);
  return TRUE;
}

static gboolean read_names(const Field *field, JsonNode *node, GStrv *names, Fault *fault) {
  if (!check_length(field, node, fault))
    return FALSE;
  int count = array_length(node);
  *names = count ? g_new0(char *, count + 1) : NULL;
  for (int i = 0; i < count; i++) {
    if (json_node_get_value_type(element(node, i)) != G_TYPE_STRING)
      return fail_expecting(fault, _("a text in quotation marks"), element(node, i)) ||
             fail_at_index(fault, i);
    (*names)[i] = json_node_dup_string(element(node, i));
  }
  return TRUE;
}

static gboolean read_choice(const Field *field, JsonNode *node, int *index, Fault *fault) {
  const char *name =
      json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node) : "";
  for (*index = 0; field->choices[*index].name; ++*index)
    if (g_str_equal(field->choices[*index].name, name))
      return TRUE;
  g_autoptr(GString) names = g_string_new(NULL);
  for (const Choice *choice = field->choices; choice->name; choice++)
    json_text_list_name(names, choice->name);
  g_autofree char *expected = g_strdup_printf(_("one of %s"), names->str);
  return fail_expecting(fault, expected, node);
}

static gboolean read_id(JsonNode *node, gint32 *id, Fault *fault) {
  double value = 0;
  if (!read_number(node, 0, LIMIT_ID, TRUE, &value, fault))
    return FALSE;
  *id = (gint32)value;
  return TRUE;
}

/* Keeps the members that are neither in `type` nor in `handled`. Either may be NULL. */
static gboolean keep_members(Members *members, JsonObject *object, const RecordType *type,
                             const char *const *handled, Fault *fault) {
  g_autoptr(GList) names = json_sorted_names(object);
  for (GList *name = names; name; name = name->next) {
    const Field *field = type ? record_type_find(type, name->data) : NULL;
    gboolean is_known =
        (field && field_is_stored(field)) || (handled && g_strv_contains(handled, name->data));
    if (is_known)
      continue;
    MemberType member_type = MEMBER_JSON;
    g_autofree char *value =
        json_member_value(json_object_get_member(object, name->data), &member_type);
    if (!value)
      return fail(fault, _("holds too large a number")) || fail_within(fault, name->data);
    members_set(members, name->data, member_type, value);
  }
  return TRUE;
}

static gboolean read_object(const RecordType *type, void *record, JsonObject *object,
                            const char *const *handled, Fault *fault);

static gboolean expect_object(JsonNode *node, Fault *fault) {
  return JSON_NODE_HOLDS_OBJECT(node) || fail_expecting(fault, _("an object in { }"), node);
}

static gboolean read_list(const Field *field, JsonNode *node, void *record, Fault *fault) {
  if (!check_length(field, node, fault))
    return FALSE;
  RecordList *list = field_at(field, record);
  list->items = g_malloc_n(array_length(node), field->record->size);
  for (int i = 0; i < array_length(node); i++) {
    void *item = field_list_item(field, record, list->count++);
    record_init(field->record, item);
    if (!expect_object(element(node, i), fault) ||
        !read_object(field->record, item, json_node_get_object(element(node, i)), NULL, fault))
      return fail_at_index(fault, i);
  }
  return TRUE;
}

static gboolean read_field(const Field *field, JsonNode *node, void *record, Fault *fault) {
  void *value = field_at(field, record);
  GType type = json_node_get_value_type(node);
  switch (field->type) {
  case FIELD_NUMBER:
    return read_number(node, field->min, field->max, field->flags & FIELD_WHOLE, value, fault);
  case FIELD_FLAG:
    *(gboolean *)value = type == G_TYPE_BOOLEAN && json_node_get_boolean(node);
    return type == G_TYPE_BOOLEAN || fail_expecting(fault, _("true or false"), node);
  case FIELD_TEXT:
    field_set_text(field, record, type == G_TYPE_STRING ? json_node_get_string(node) : NULL);
    return type == G_TYPE_STRING || fail_expecting(fault, _("a text in quotation marks"), node);
  case FIELD_NAMES:
    return read_names(field, node, value, fault);
  case FIELD_CHOICE:
    return read_choice(field, node, value, fault);
  case FIELD_LINK:
    return read_id(node, value, fault);
  case FIELD_POSITION:
    return read_point(node, value, fault);
  case FIELD_RANGE:
    return read_range(field, node, value, fault);
  case FIELD_BOX:
    return read_box(node, value, fault);
  case FIELD_POINTS:
    return read_points(field, node, value, fault);
  case FIELD_GROUP:
    return expect_object(node, fault) &&
           read_object(field->record, value, json_node_get_object(node), NULL, fault);
  case FIELD_LIST:
    return read_list(field, node, record, fault);
  case FIELD_PROPERTIES:
    return expect_object(node, fault) &&
           keep_members(value, json_node_get_object(node), NULL, NULL, fault);
  }
  g_assert_not_reached();
}

static gboolean keep_misfit(const RecordType *type, const Field *field, void *record,
                            JsonNode *node, Fault *fault) {
  MemberType member_type = MEMBER_JSON;
  g_autofree char *value = json_member_value(node, &member_type);
  if (field->since <= fault->strict_version || !value)
    return FALSE;
  report(fault, NULL);
  record_reset_field(type, field, record);
  members_set(&((Record *)record)->unknown, field->name, member_type, value);
  return TRUE;
}

static gboolean read_object(const RecordType *type, void *record, JsonObject *object,
                            const char *const *handled, Fault *fault) {
  guint known = 0;
  for (int i = 0; handled && handled[i]; i++)
    known += json_object_has_member(object, handled[i]);

  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    JsonNode *node = field_is_stored(field) ? json_object_get_member(object, field->name) : NULL;
    known += node != NULL;
    /* Other tools write null for what they leave unset. */
    if (node && !JSON_NODE_HOLDS_NULL(node)) {
      if (read_field(field, node, record, fault))
        record_mark_spelled_out(type, field, record);
      else if (!keep_misfit(type, field, record, node, fault))
        return fail_within(fault, field->name);
    } else if (field->flags & FIELD_REQUIRED && record != fault->partial) {
      return fail(fault, _("is missing")) || fail_within(fault, field->name);
    }
  }
  return known == json_object_get_size(object) ||
         keep_members(&((Record *)record)->unknown, object, type, handled, fault);
}

gboolean record_read(const RecordType *type, void *record, JsonObject *object,
                     const char *const *handled, GError **error) {
  Fault fault = {.strict_version = G_MAXINT};
  return read_object(type, record, object, handled, &fault) || report(&fault, error);
}

gboolean record_read_entity(Entity *entity, int version, JsonObject *object,
                            const char *const *handled, GError **error) {
  Fault fault = {.strict_version = MAX(version, entity->kind->since)};
  return read_object(&entity->kind->type, entity, object, handled, &fault) || report(&fault, error);
}

gboolean record_read_partial_entity(Entity *entity, int version, JsonObject *object,
                                    const char *const *handled, GError **error) {
  Fault fault = {.strict_version = MAX(version, entity->kind->since), .partial = entity};
  return read_object(&entity->kind->type, entity, object, handled, &fault) || report(&fault, error);
}

gboolean record_read_field(const RecordType *type, const Field *field, void *record,
                           JsonNode *node) {
  Fault fault = {.strict_version = G_MAXINT};
  record_reset_field(type, field, record);
  if (!read_field(field, node, record, &fault)) {
    record_reset_field(type, field, record);
    return report(&fault, NULL);
  }
  record_mark_spelled_out(type, field, record);
  return TRUE;
}

gboolean member_read_id(JsonNode *node, gint32 *id, GError **error) {
  Fault fault = {0};
  return (node ? read_id(node, id, &fault) : fail(&fault, _("is missing"))) ||
         fail_within(&fault, "id") || report(&fault, error);
}

gboolean member_read_name(JsonNode *node, const char *member, const char **name, GError **error) {
  Fault fault = {0};
  if (node && json_node_get_value_type(node) == G_TYPE_STRING) {
    *name = json_node_get_string(node);
    return TRUE;
  }
  if (node)
    fail_expecting(&fault, _("a text in quotation marks"), node);
  else
    fail(&fault, _("is missing"));
  fail_within(&fault, member);
  return report(&fault, error);
}
