#include "formats/tiled/serialize.h"

#include "formats/tiled/conventions.h"
#include "io/json-text.h"
#include "io/record-writer.h"
#include "io/types-text.h"

typedef struct {
  GString *properties;
  const Kind *kind;
  SerializeOptions options;
  gboolean hides_data;
} Serializer;

gboolean tiled_text_is_safe(const char *text) {
  for (const char *c = text; *c; c++)
    if ((guchar)*c < ' ' && *c != '\n' && *c != '\t')
      return FALSE;
  gboolean is_blank_lines = strchr(text, '\n') && !text[strspn(text, " \t\n")];
  return !is_blank_lines && !strstr(text, "\uFFFE") && !strstr(text, "\uFFFF") &&
         !g_str_has_prefix(text, "\uFEFF");
}

void tiled_append_property(GString *properties, const char *name, const char *type,
                           const char *value) {
  json_text_string(g_string_append(properties, properties->len ? ", {\"name\": " : "{\"name\": "),
                   name);
  g_string_append_printf(properties, ", \"type\": \"%s\", \"value\": %s}", type, value);
}

static void add_text(GString *properties, const char *name, const char *text) {
  g_autoptr(GString) value = g_string_new(NULL);
  json_text_string(value, text);
  tiled_append_property(properties, name, "string", value->str);
}

/* XML can't hold these two, but JSON can spell them. */
static void add_json(GString *properties, const char *name, GString *json) {
  g_string_replace(json, "\uFFFE", "\\ufffe", 0);
  g_string_replace(json, "\uFFFF", "\\uffff", 0);
  add_text(properties, name, json->str);
}

static void keep_member(Serializer *serializer, GString *object, const Member *member) {
  serializer->hides_data = TRUE;
  json_text_member(object, ", ", member);
}

/* NULL if Tiled would round it. */
static const char *number_type(double value, gboolean is_whole) {
  if (!tiled_number_fits(value, "%.15g"))
    return NULL;
  return is_whole && fabs(value) <= G_MAXINT32 ? "int" : "float";
}

/* NULL if no type of Tiled's holds it exactly. */
static const char *member_type(const Member *member) {
  if (!*member->name || !tiled_text_is_safe(member->name) || member->type == MEMBER_JSON)
    return NULL;
  if (member->type == MEMBER_TEXT)
    return tiled_text_is_safe(member->value) ? "string" : NULL;
  if (member->type == MEMBER_FLAG)
    return "bool";
  double value = g_ascii_strtod(member->value, NULL);
  return fabs(value) < 0x1p53 ? number_type(value, value == floor(value)) : NULL;
}

static void serialize_own_properties(Serializer *serializer, Members members, GString *rest) {
  for (int i = 0; i < members.count; i++) {
    const Member *member = &members.items[i];
    const char *type = member_type(member);
    gboolean clashes = g_str_has_prefix(member->name, RESERVED_PREFIX) ||
                       g_str_has_prefix(member->name, ESCAPE_PREFIX) ||
                       tiled_find_field(serializer->kind, member->name) ||
                       (serializer->options.with_types && g_str_equal(member->name, TYPE_PROPERTY));
    g_autofree char *name = g_strconcat(clashes ? ESCAPE_PREFIX : "", member->name, NULL);
    if (!type)
      keep_member(serializer, rest, member);
    else if (member->type == MEMBER_TEXT)
      add_text(serializer->properties, name, member->value);
    else
      tiled_append_property(serializer->properties, name, type, member->value);
  }
}

/* FALSE if neither a property nor the object itself can carry it. */
static gboolean serialize_field(Serializer *serializer, const Field *field, const void *record,
                                const char *name) {
  const char *text = field->type == FIELD_TEXT ? FIELD_VALUE(char *, field, record) : "";
  if (!text || !tiled_text_is_safe(text)) {
    serializer->hides_data |= text != NULL;
    return FALSE;
  }
  if (tiled_field_is_built_in(serializer->kind, field))
    return field->type == FIELD_TEXT ||
           (!serializer->options.with_geometry &&
            !(field->type == FIELD_POINTS && !FIELD_VALUE(Polygon, field, record).count));
  if (field->type == FIELD_LINK && FIELD_VALUE(gint32, field, record) == 0)
    return FALSE; /* to Tiled, 0 is no object */

  g_autoptr(GString) value = g_string_new(NULL);
  field_write_value(value, field, record);
  const char *type = "string";
  if (field->type == FIELD_NUMBER)
    type = number_type(FIELD_VALUE(double, field, record), field->flags & FIELD_WHOLE);
  else if (field->type == FIELD_FLAG || field->type == FIELD_LINK)
    type = field->type == FIELD_FLAG ? "bool" : "object";
  if (!type || tiled_field_holds_json(field))
    add_json(serializer->properties, name, value);
  else
    tiled_append_property(serializer->properties, name, type, value->str);
  return TRUE;
}

static void serialize_record(Serializer *serializer, const RecordType *type, const void *record,
                             const char *prefix, GString *rest) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (!record_field_is_saved(type, field, record) || field_is_unset(field, record))
      continue;
    gboolean is_group = field->type == FIELD_GROUP;
    g_autofree char *name = g_strconcat(prefix, field->name, is_group ? "." : "", NULL);
    if (!is_group && field->type != FIELD_PROPERTIES) {
      if (!serialize_field(serializer, field, record, name))
        field_write_value(json_text_begin_member(rest, ", ", field->name), field, record);
      continue;
    }
    g_autoptr(GString) inner = g_string_new("{");
    gsize carried = serializer->properties->len;
    if (is_group)
      serialize_record(serializer, field->record, field_at(field, record), name, inner);
    else
      serialize_own_properties(serializer, FIELD_VALUE(Members, field, record), inner);
    /* An empty group that the file spelled out leaves no other trace. */
    if (inner->len > 1 || serializer->properties->len == carried)
      g_string_append_printf(json_text_begin_member(rest, ", ", field->name), "%s}", inner->str);
  }
  Members unknown = ((const Record *)record)->unknown;
  for (int i = 0; i < unknown.count; i++)
    keep_member(serializer, rest, &unknown.items[i]);
}

gboolean tiled_serialize_entity(GString *properties, const Entity *entity,
                                SerializeOptions options) {
  Serializer serializer = {.properties = properties, .kind = entity->kind, .options = options};
  g_autoptr(GString) rest = g_string_new("{");
  if (options.with_id)
    json_text_number(json_text_begin_member(rest, ", ", "id"), entity->id);
  serialize_record(&serializer, &entity->kind->type, entity, "", rest);
  if (rest->len > 1)
    add_json(properties, REST_PROPERTY, g_string_append_c(rest, '}'));
  return serializer.hides_data;
}

void tiled_serialize_types(GString *properties, const GPtrArray *types) {
  g_autoptr(GString) json = g_string_new(NULL);
  types_write(json, types);
  add_json(properties, TYPES_PROPERTY, json);
}
