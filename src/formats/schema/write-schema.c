/* Prints the JSON Schema of a level or a replay, from the field descriptors. The build runs it. */
#include <stdio.h>

#include "io/json-text.h"
#include "io/record-writer.h"
#include "io/replay-file.h"
#include "model/level.h"

#define REFERENCE(name) "{\"$ref\": \"#/$defs/" name "\"}"

static void write_limits(GString *out, const char *type, const char *null, double min, double max) {
  g_string_append_printf(out, "\"type\": [\"%s\"%s], \"minimum\": ", type, null);
  json_text_number(out, min);
  json_text_number(g_string_append(out, ", \"maximum\": "), max);
}

static void write_number(GString *out, const Field *field, const char *null) {
  write_limits(out, field->flags & FIELD_WHOLE ? "integer" : "number", null, field->min,
               field->max);
}

/* The items' schema follows. */
static GString *begin_array(GString *out, const char *null, double min, double max) {
  g_string_append_printf(out,
                         "\"type\": [\"array\"%s], \"minItems\": %.0f, \"maxItems\": %.0f, "
                         "\"items\": ",
                         null, min, max);
  return out;
}

static void write_members(GString *out, const RecordType *type);

/* `null` is what to add to the list of types: a member that may be left out may be null too. */
static void write_values(GString *out, const Field *field, const char *null) {
  switch (field->type) {
  case FIELD_NUMBER:
    write_number(out, field, null);
    break;
  case FIELD_FLAG:
  case FIELD_TEXT:
    g_string_append_printf(out, "\"type\": [\"%s\"%s]",
                           field->type == FIELD_FLAG ? "boolean" : "string", null);
    break;
  case FIELD_NAMES:
    g_string_append(begin_array(out, null, field->min, field->max), "{\"type\": \"string\"}");
    break;
  case FIELD_CHOICE:
    for (const Choice *choice = field->choices; choice->name; choice++)
      json_text_string(g_string_append(out, choice == field->choices ? "\"enum\": [" : ", "),
                       choice->name);
    g_string_append(out, *null ? ", null]" : "]");
    break;
  case FIELD_LINK:
    write_limits(out, "integer", null, 0, LIMIT_ID);
    break;
  case FIELD_POSITION:
    g_string_append(begin_array(out, null, 2, 2), REFERENCE("coordinate"));
    break;
  case FIELD_RANGE:
    write_number(g_string_append(out, "\"anyOf\": [{"), field, null);
    begin_array(g_string_append(out, "}, {"), "", 2, 2);
    write_number(g_string_append_c(out, '{'), field, "");
    g_string_append(out, "}}]");
    break;
  case FIELD_BOX:
    g_string_append(begin_array(out, null, 4, 4), REFERENCE("coordinate"));
    break;
  case FIELD_POINTS:
    g_string_append(begin_array(out, null, field->min, field->max), REFERENCE("point"));
    break;
  case FIELD_LIST:
    g_string_append(begin_array(out, null, field->min, field->max), "{\"type\": \"object\", ");
    write_members(out, field->record);
    g_string_append_c(out, '}');
    break;
  case FIELD_GROUP:
  case FIELD_PROPERTIES:
    g_string_append_printf(out, "\"type\": [\"object\"%s]", null);
    if (field->record)
      write_members(g_string_append(out, ", "), field->record);
    break;
  }
}

static void write_field(GString *out, const Field *field, const void *defaults) {
  gboolean is_required = field->flags & FIELD_REQUIRED;
  g_autofree char *description =
      field->unit ? g_strdup_printf("%s (%s)", field->help, field->unit) : g_strdup(field->help);
  g_string_append_printf(out, "\"%s\": {\"description\": ", field->name);
  json_text_string(out, description);
  write_values(g_string_append(out, ", "), field, is_required ? "" : ", \"null\"");
  gboolean is_compound = field->type == FIELD_POINTS || field->record;
  if (!is_required && !is_compound && field->type != FIELD_TEXT && !field_is_unset(field, defaults))
    field_write_value(g_string_append(out, ", \"default\": "), field, defaults);
  g_string_append_c(out, '}');
}

static void write_members(GString *out, const RecordType *type) {
  g_autoptr(GString) required = g_string_new(NULL);
  g_autofree void *defaults = g_malloc0(type->size);
  record_init(type, defaults);
  const char *separator = "\n  ";
  g_string_append(out, "\"properties\": {");
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (!field_is_stored(field))
      continue;
    write_field(g_string_append(out, separator), field, defaults);
    separator = ",\n  ";
    if (field->flags & FIELD_REQUIRED)
      json_text_list_name(required, field->name);
  }
  g_string_append_printf(out, "}, \"required\": [%s]", required->str);
  record_clear(type, defaults);
}

/* Applies a definition when a member has a value. Unlike oneOf, this gives an error that names the
 * one member at fault. */
static void write_case(GString *out, const char *member, const char *value, const char *scope) {
  g_string_append_printf(out,
                         ",\n  {\"if\": {\"properties\": {\"%s\": {\"const\": \"%s\"}}, "
                         "\"required\": [\"%s\"]}, \"then\": " REFERENCE("%s.%s") "}",
                         member, value, member, scope, value);
}

static void define_mode(GString *out, const Mode *mode) {
  g_string_append_printf(out, ",\n\"mode.%s\": {", mode->name);
  write_members(out, &mode->settings->type);
  g_string_append(out, ",\n \"allOf\": [{\"properties\": {\"entities\": {");
  g_string_append(begin_array(out, ", \"null\"", 0, LIMIT_ENTITIES),
                  "{\"type\": \"object\", \"required\": [\"id\", \"kind\"], \"allOf\": [\n"
                  "  {\"properties\": {\"id\": {");
  write_limits(out, "integer", "", 0, LIMIT_ID);
  for (const Kind *const *kind = mode->kinds; *kind; kind++)
    json_text_string(g_string_append(out, kind == mode->kinds ? "}, \"kind\": {\"enum\": [" : ", "),
                     (*kind)->name);
  g_string_append(out, "]}}}");
  for (const Kind *const *kind = mode->kinds; *kind; kind++)
    write_case(out, "kind", (*kind)->name, mode->name);
  g_string_append(out, "]}}}}]}");

  for (const Kind *const *kind = mode->kinds; *kind; kind++) {
    g_string_append_printf(out, ",\n\"%s.%s\": {\"description\": ", mode->name, (*kind)->name);
    json_text_string(out, (*kind)->help);
    write_members(g_string_append(out, ", "), &(*kind)->type);
    g_string_append_c(out, '}');
  }
}

/* Leaves the list of conditions open. */
static void begin_schema(GString *out, const char *name) {
  g_string_printf(out,
                  "{\"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
                  "\"title\": \"Prowl %s\", \"type\": \"object\",\n"
                  "\"required\": [\"format\", \"version\"],\n"
                  "\"properties\": {\"format\": {\"const\": \"prowl-%s\"}, "
                  "\"version\": {\"enum\": [1, 2]}},\n\"allOf\": [\n",
                  name, name);
}

static void begin_definitions(GString *out) {
  write_limits(g_string_append(out, "],\n\"$defs\": {\n\"coordinate\": {"), "number", "",
               -LIMIT_COORDINATE, LIMIT_COORDINATE);
  begin_array(g_string_append(out, "},\n\"point\": {"), "", 2, 2);
  g_string_append(out, REFERENCE("coordinate") "}");
}

static void write_level(GString *out) {
  g_string_append(out, "  {\"required\": [\"mode\"], \"properties\": {\"mode\": {\"enum\": [");
  for (int i = 0; mode_at(i); i++)
    json_text_string(g_string_append(out, i ? ", " : ""), mode_at(i)->name);
  g_string_append(out, "]}}}");
  for (int i = 0; mode_at(i); i++)
    write_case(out, "mode", mode_at(i)->name, "mode");
  begin_definitions(out);
  for (int i = 0; mode_at(i); i++)
    define_mode(out, mode_at(i));
}

static void write_replay(GString *out) {
  write_members(g_string_append_c(out, '{'), &replay_file_type);
  begin_definitions(g_string_append_c(out, '}'));
}

int main(int argc, char **argv) {
  g_return_val_if_fail(argc == 2, EXIT_FAILURE);
  g_autoptr(GString) out = g_string_new(NULL);
  begin_schema(out, argv[1]);
  (g_str_equal(argv[1], "level") ? write_level : write_replay)(out);
  return puts(g_string_append(out, "}}")->str) < 0 || fflush(stdout) != 0;
}
