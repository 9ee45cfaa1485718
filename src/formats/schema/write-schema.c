/* Prints the JSON Schema of a level, a project or a replay, from the field descriptors. The build
 * runs it. */
#include <stdio.h>

#include "io/json-text.h"
#include "io/level-file.h"
#include "io/project-file.h"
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

static void write_field(GString *out, const Field *field, const void *defaults,
                        gboolean is_partial) {
  gboolean is_required = field->flags & FIELD_REQUIRED;
  g_autofree char *description =
      field->unit ? g_strdup_printf("%s (%s)", field->help, field->unit) : g_strdup(field->help);
  g_string_append_printf(out, "\"%s\": {\"description\": ", field->name);
  json_text_string(out, description);
  write_values(g_string_append(out, ", "), field, is_required && !is_partial ? "" : ", \"null\"");
  gboolean is_compound = field->type == FIELD_POINTS || field->record;
  if (!is_required && !is_compound && field->type != FIELD_TEXT && !field_is_unset(field, defaults))
    field_write_value(g_string_append(out, ", \"default\": "), field, defaults);
  g_string_append_c(out, '}');
}

static void write_properties(GString *out, const RecordType *type, gboolean is_partial) {
  g_autofree void *defaults = g_malloc0(type->size);
  record_init(type, defaults);
  const char *separator = "\n  ";
  g_string_append(out, "\"properties\": {");
  FOR_STORED_FIELDS (field, type) {
    write_field(g_string_append(out, separator), field, defaults, is_partial);
    separator = ",\n  ";
  }
  g_string_append_c(out, '}');
  record_clear(type, defaults);
}

/* `forbids_null` is for a record whose properties were written as partial. */
static void write_required(GString *out, const RecordType *type, gboolean forbids_null) {
  g_autoptr(GString) names = g_string_new(NULL);
  g_autoptr(GString) rules = g_string_new(NULL);
  FOR_STORED_FIELDS (field, type)
    if (field->flags & FIELD_REQUIRED) {
      json_text_list_name(names, field->name);
      g_string_append_printf(rules, "%s\"%s\": {\"not\": {\"type\": \"null\"}}",
                             rules->len ? ", " : "", field->name);
    }
  g_string_append_printf(out, "\"required\": [%s]", names->str);
  if (forbids_null)
    g_string_append_printf(out, ", \"properties\": {%s}", rules->str);
}

static void write_members(GString *out, const RecordType *type) {
  write_properties(out, type, FALSE);
  write_required(g_string_append(out, ", "), type, FALSE);
}

/* Applies a definition when a member has a value. Unlike oneOf, this gives an error that names the
 * one member at fault. */
static void write_case(GString *out, const char *member, const char *value, const char *scope) {
  g_string_append_printf(out,
                         ",\n  {\"if\": {\"properties\": {\"%s\": {\"const\": \"%s\"}}, "
                         "\"required\": [\"%s\"]}, \"then\": " REFERENCE("%s.%s") "}",
                         member, value, member, scope, value);
}

static void write_kind_cases(GString *out, const Mode *mode, int count, const char *scope) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    json_text_list_name(names, mode->kinds[i]->name);
  g_string_append_printf(out, "{\"properties\": {\"kind\": {\"enum\": [%s]}}}", names->str);
  g_autofree char *full_scope = g_strconcat(mode->name, scope, NULL);
  for (int i = 0; i < count; i++)
    write_case(out, "kind", mode->kinds[i]->name, full_scope);
}

/* The members of each kind, with none required: a type and a prefab's part may leave out any. */
static void define_members(GString *out, const Mode *mode, int count) {
  for (int i = 0; i < count; i++) {
    g_string_append_printf(out, ",\n\"%s.members.%s\": {\"description\": ", mode->name,
                           mode->kinds[i]->name);
    json_text_string(out, mode->kinds[i]->help);
    write_properties(g_string_append(out, ", "), &mode->kinds[i]->type, TRUE);
    g_string_append_c(out, '}');
  }
  g_string_append_printf(out, ",\n\"type.%s\": {\"allOf\": [" REFERENCE("type") ", ", mode->name);
  write_kind_cases(out, mode, mode_count_game_kinds(mode), ".members");
  g_string_append(out, "]}");
}

static void define_type(GString *out) {
  g_string_append(out,
                  ",\n\"type\": {\"type\": \"object\", \"required\": [\"kind\"], "
                  "\"properties\": {\"type\": {\"enum\": [null, \"\"]}, "
                  "\"prefab_copy\": {\"type\": \"null\"}, \"prefab_part\": {\"type\": \"null\"}}, "
                  "\"allOf\": [{");
  write_members(out, &type_traits_type);
  g_string_append(out, "}]}");
}

/* The schema of one type follows. */
static GString *begin_types(GString *out) {
  return g_string_append(out, "\"types\": {\"description\": \"Types of entity, by name\", "
                              "\"type\": [\"object\", \"null\"], "
                              "\"propertyNames\": {\"minLength\": 1}, \"additionalProperties\": ");
}

#define HAS_NUMBER(member)                                                                         \
  "{\"required\": [\"" member "\"], \"properties\": {\"" member "\": {\"type\": \"number\"}}}"
#define PART_MEMBERS "[" HAS_NUMBER("prefab_copy") ", " HAS_NUMBER("prefab_part") "]"

static void define_kind(GString *out, const Mode *mode, const Kind *kind) {
  g_string_append_printf(out, ",\n\"%s.%s\": {\"allOf\": [" REFERENCE("%s.members.%s") ", {",
                         mode->name, kind->name, mode->name, kind->name);
  gboolean can_be_part = record_type_find(&kind->type, "prefab_copy") != NULL;
  if (can_be_part)
    g_string_append(out, "\"if\": {\"anyOf\": " PART_MEMBERS
                         "}, \"then\": {\"allOf\": " PART_MEMBERS "}, \"else\": {");
  write_required(out, &kind->type, TRUE);
  g_string_append(out, can_be_part ? "}}]}" : "}]}");
}

static void define_mode(GString *out, const Mode *mode) {
  int count = mode_kind_index(mode, NULL);
  g_string_append_printf(out, ",\n\"mode.%s\": {", mode->name);
  write_members(out, &mode->settings->type);
  begin_types(g_string_append(out, ",\n \"allOf\": [{\"properties\": {"));
  g_string_append_printf(out, REFERENCE("type.%s") "},\n \"entities\": {", mode->name);
  g_string_append(
      begin_array(out, ", \"null\"", 0, LIMIT_ENTITIES),
      "{\"type\": \"object\", \"required\": [\"id\"], \"allOf\": [\n"
      "  {\"if\": {\"required\": [\"type\"], \"properties\": {\"type\": "
      "{\"type\": \"string\", \"minLength\": 1}}}, \"else\": {\"required\": [\"kind\"]}},\n"
      "  {\"properties\": {\"id\": {");
  write_limits(out, "integer", "", 0, LIMIT_ID);
  write_kind_cases(g_string_append(out, "}}},\n  "), mode, count, "");
  g_string_append(out, "]}}}}]}");
  for (int i = 0; i < count; i++)
    define_kind(out, mode, mode->kinds[i]);
  define_members(out, mode, count);
}

/* Leaves the list of conditions open. */
static void begin_schema(GString *out, const char *name, int newest) {
  g_string_printf(
      out,
      "{\"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
      "\"title\": \"Prowl %s\", \"type\": \"object\",\n"
      "\"required\": [\"format\", \"version\"],\n"
      "\"properties\": {\"format\": {\"const\": \"prowl-%s\"}, \"version\": {\"enum\": [1",
      name, name);
  for (int version = 2; version <= newest; version++)
    g_string_append_printf(out, ", %d", version);
  g_string_append(out, "]}},\n\"allOf\": [\n");
}

static void begin_definitions(GString *out) {
  write_limits(g_string_append(out, "],\n\"$defs\": {\n\"coordinate\": {"), "number", "",
               -LIMIT_COORDINATE, LIMIT_COORDINATE);
  begin_array(g_string_append(out, "},\n\"point\": {"), "", 2, 2);
  g_string_append(out, REFERENCE("coordinate") "}");
}

static void write_level(GString *out) {
  begin_schema(out, "level", LEVEL_VERSION);
  g_string_append(out, "  {\"required\": [\"mode\"], \"properties\": {\"mode\": {\"enum\": [");
  for (int i = 0; mode_at(i); i++)
    json_text_string(g_string_append(out, i ? ", " : ""), mode_at(i)->name);
  g_string_append(out, "]}}}");
  for (int i = 0; mode_at(i); i++)
    write_case(out, "mode", mode_at(i)->name, "mode");
  begin_definitions(out);
  define_type(out);
  for (int i = 0; mode_at(i); i++)
    define_mode(out, mode_at(i));
}

/* A project's type is of the first mode that has its kind. */
static void write_first_mode(GString *out, int index) {
  const Mode *mode = mode_at(index);
  if (!mode_at(index + 1)) {
    g_string_append_printf(out, REFERENCE("type.%s"), mode->name);
    return;
  }
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; i < mode_count_game_kinds(mode); i++)
    json_text_list_name(names, mode->kinds[i]->name);
  g_string_append_printf(
      out,
      "{\"if\": {\"properties\": {\"kind\": {\"enum\": [%s]}}}, \"then\": " REFERENCE(
          "type.%s") ",\n  \"else\": ",
      names->str, mode->name);
  write_first_mode(out, index + 1);
  g_string_append_c(out, '}');
}

static void write_project(GString *out) {
  begin_schema(out, "project", PROJECT_VERSION);
  write_members(g_string_append_c(out, '{'), &project_def_type);
  begin_types(g_string_append(out, "},\n{\"properties\": {"));
  write_first_mode(out, 0);
  begin_definitions(g_string_append(out, "}}}"));
  define_type(out);
  for (int i = 0; mode_at(i); i++)
    define_members(out, mode_at(i), mode_count_game_kinds(mode_at(i)));
}

static void write_replay(GString *out) {
  begin_schema(out, "replay", REPLAY_VERSION);
  write_members(g_string_append_c(out, '{'), &replay_file_type);
  begin_definitions(g_string_append_c(out, '}'));
}

int main(int argc, char **argv) {
  g_return_val_if_fail(argc == 2, EXIT_FAILURE);
  g_autoptr(GString) out = g_string_new(NULL);
  if (g_str_equal(argv[1], "level"))
    write_level(out);
  else if (g_str_equal(argv[1], "project"))
    write_project(out);
  else
    write_replay(out);
  return puts(g_string_append(out, "}}")->str) < 0 || fflush(stdout) != 0;
}
