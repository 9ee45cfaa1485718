#include "io/record-writer.h"

#include "io/json-text.h"
#include "sim/world.h"

static void write_kept(GString *out, Members members, const char *separator) {
  for (int i = 0; i < members.count; i++)
    json_text_member(out, separator, &members.items[i]);
}

static void write_object(GString *out, const RecordType *type, const void *record) {
  record_write_members(g_string_append_c(out, '{'), type, record, ", ", NULL);
  g_string_append_c(out, '}');
}

static void write_list(GString *out, const Field *field, const void *record,
                       const char *separator) {
  int count = FIELD_VALUE(RecordList, field, record).count;
  g_string_append_c(out, '[');
  for (int i = 0; i < count; i++) {
    const char *space = i ? " " : "";
    g_string_append(out, i ? "," : "");
    g_string_append(out, separator ? separator : space);
    write_object(out, field->record, field_list_item(field, record, i));
  }
  g_string_append(out, separator && count ? "\n  ]" : "]");
}

static void write_points(GString *out, Polygon polygon) {
  g_string_append_c(out, '[');
  for (int i = 0; i < polygon.count; i++)
    json_text_pair(g_string_append(out, i ? ", " : ""), polygon.points[i]);
  g_string_append_c(out, ']');
}

static void write_names(GString *out, GStrv names) {
  g_string_append_c(out, '[');
  for (int i = 0; names && names[i]; i++)
    json_text_string(g_string_append(out, i ? ", " : ""), names[i]);
  g_string_append_c(out, ']');
}

static void write_box(GString *out, Box box) {
  const double edges[] = {box.min.x, box.min.y, box.max.x, box.max.y};
  for (int i = 0; i < COUNT_OF(edges); i++)
    json_text_number(g_string_append(out, i ? ", " : "["), edges[i]);
  g_string_append_c(out, ']');
}

void field_write_value(GString *out, const Field *field, const void *record) {
  const void *value = field_at(field, record);
  switch (field->type) {
  case FIELD_NUMBER:
    json_text_number(out, *(const double *)value);
    break;
  case FIELD_FLAG:
    g_string_append(out, *(const gboolean *)value ? "true" : "false");
    break;
  case FIELD_TEXT:
    json_text_string(out, *(char *const *)value);
    break;
  case FIELD_NAMES:
    write_names(out, *(const GStrv *)value);
    break;
  case FIELD_CHOICE:
    json_text_string(out, field->choices[*(const int *)value].name);
    break;
  case FIELD_LINK:
    json_text_number(out, *(const gint32 *)value);
    break;
  case FIELD_POSITION:
  case FIELD_RANGE:
    json_text_pair(out, *(const Vec2 *)value);
    break;
  case FIELD_BOX:
    write_box(out, *(const Box *)value);
    break;
  case FIELD_POINTS:
    write_points(out, *(const Polygon *)value);
    break;
  case FIELD_GROUP:
    write_object(out, field->record, value);
    break;
  case FIELD_LIST:
    write_list(out, field, record, NULL);
    break;
  case FIELD_PROPERTIES:
    write_kept(g_string_append_c(out, '{'), *(const Members *)value, ", ");
    g_string_append_c(out, '}');
    break;
  }
}

static void write_members(GString *out, const RecordType *type, const void *record,
                          const char *separator, const char *item_separator, FieldFlags left_out,
                          gboolean is_partial) {
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (!record_field_is_saved(type, field, record) || field_is_unset(field, record) ||
        field->flags & left_out ||
        (is_partial && field->flags & FIELD_REQUIRED &&
         !record_is_spelled_out(type, field, record)))
      continue;
    json_text_begin_member(out, separator, field->name);
    if (field->type == FIELD_LIST)
      write_list(out, field, record, item_separator);
    else
      field_write_value(out, field, record);
  }
  /* A value that its field couldn't take gives way once the field has one. */
  Members unknown = ((const Record *)record)->unknown;
  for (int i = 0; i < unknown.count; i++) {
    const Field *field = record_type_find(type, unknown.items[i].name);
    if (!field || !record_field_is_saved(type, field, record))
      json_text_member(out, separator, &unknown.items[i]);
  }
}

void record_write_members(GString *out, const RecordType *type, const void *record,
                          const char *separator, const char *item_separator) {
  write_members(out, type, record, separator, item_separator, 0, FALSE);
}

void record_write_partial(GString *out, const RecordType *type, const void *record,
                          const char *separator) {
  write_members(out, type, record, separator, NULL, 0, TRUE);
}

void record_write_gameplay(GString *out, const RecordType *type, const void *record,
                           const char *separator) {
  write_members(out, type, record, separator, NULL, FIELD_DECORATION, FALSE);
}
