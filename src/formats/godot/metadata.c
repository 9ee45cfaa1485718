/* An entity's members as a node's metadata. Godot writes values as JSON does, except that it takes
 * a number without a point for an integer, and then divides it as one. */
#include "formats/godot/tscn.h"
#include "io/json-text.h"
#include "io/record-writer.h"
#include "sim/world.h"

static void write_value(GString *out, const Field *field, const void *record);

static gboolean is_written(const RecordType *type, const Field *field, const void *record) {
  return record_field_is_saved(type, field, record) && !field_is_unset(field, record);
}

/* The value holds numbers and brackets only. */
static void write_floats(GString *out, const Field *field, const void *record) {
  g_autoptr(GString) json = g_string_new(NULL);
  field_write_value(json, field, record);
  for (const char *at = json->str; *at;) {
    gsize length = strcspn(at, "[], ");
    g_string_append_len(out, at, (gssize)MAX(length, 1));
    if (length && strspn(at, "-0123456789") == length)
      g_string_append(out, ".0");
    at += MAX(length, 1);
  }
}

static void write_record(GString *out, const RecordType *type, const void *record) {
  const char *comma = "";
  g_string_append_c(out, '{');
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    if (is_written(type, field, record)) {
      g_string_append_printf(out, "%s\"%s\": ", comma, field->name);
      write_value(out, field, record);
      comma = ", ";
    }
  /* With no fields, it writes the unknown members. */
  record_write_members(out, &(RecordType){type->size, type->fields, 0}, record, ", ", NULL);
  g_string_append_c(out, '}');
}

static void write_value(GString *out, const Field *field, const void *record) {
  switch (field->type) {
  case FIELD_NUMBER:
  case FIELD_RANGE:
  case FIELD_POSITION:
  case FIELD_BOX:
  case FIELD_POINTS:
    (field->flags & FIELD_WHOLE ? field_write_value : write_floats)(out, field, record);
    break;
  case FIELD_GROUP:
    write_record(out, field->record, field_at(field, record));
    break;
  case FIELD_LIST:
    g_string_append_c(out, '[');
    for (int i = 0; i < FIELD_VALUE(RecordList, field, record).count; i++)
      write_record(g_string_append(out, i ? ", " : ""), field->record,
                   field_list_item(field, record, i));
    g_string_append_c(out, ']');
    break;
  default:
    field_write_value(out, field, record);
  }
}

static GString *begin_entry(Tscn *scene, const char *name) {
  g_string_append_printf(scene->nodes,
                         scene->is_godot_3 ? ",\n\"%s\": " : "\nmetadata/%s = ", name);
  return scene->nodes;
}

void tscn_metadata(Tscn *scene, const Entity *entity) {
  const RecordType *type = &entity->kind->type;
  /* The editor shows it as the node's tooltip. */
  if (entity->name && !scene->is_godot_3) {
    json_text_string(g_string_append(scene->nodes, "editor_description = "), entity->name);
    g_string_append_c(scene->nodes, '\n');
  }
  g_string_append(scene->nodes,
                  scene->is_godot_3 ? "__meta__ = {\n\"kind\": " : "metadata/kind = ");
  json_text_string(scene->nodes, entity->kind->name);
  if (entity->id != NO_ENTITY)
    json_text_number(begin_entry(scene, "id"), entity->id);
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++)
    if (is_written(type, field, entity))
      write_value(begin_entry(scene, field->name), field, entity);

  /* Godot 4 names metadata by identifiers, which other tools' members need not be. */
  static const Field unknown = {.type = FIELD_PROPERTIES, .offset = offsetof(Record, unknown)};
  if (entity->record.unknown.count)
    field_write_value(begin_entry(scene, "extra"), &unknown, entity);
  g_string_append(scene->nodes, scene->is_godot_3 ? "\n}\n" : "\n");
}
