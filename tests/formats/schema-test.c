/* python3-jsonschema judges files by the schemas, and must agree with Prowl's own readers. */
#include "exports.h"
#include "io/project-file.h"
#include "io/replay-file.h"

#define JUDGE "/usr/bin/jsonschema"
#define LEVEL_HEAD "{\"format\": \"prowl-level\", \"version\": 2, "
#define PROJECT_HEAD "{\"format\": \"prowl-project\", \"version\": 1, "
#define REPLAY_HEAD "{\"format\": \"prowl-replay\", \"version\": 1, "

static gboolean level_is_read(const char *text) {
  g_autoptr(Level) level = level_parse(text, -1, "", NULL);
  return level != NULL;
}

static gboolean replay_is_read(const char *text) {
  g_autoptr(Replay) replay = replay_parse(text, -1, "", NULL);
  return replay != NULL;
}

static gboolean project_is_read(const char *text) {
  g_autoptr(ProjectDef) def = project_parse(text, -1, "", NULL);
  return def != NULL;
}

/* Returns how many of the texts are valid. */
static guint assert_agreement(const char *name, GPtrArray *texts,
                              gboolean (*is_read)(const char *)) {
  g_autoptr(GStrvBuilder) command = g_strv_builder_new();
  g_strv_builder_add_many(command, JUDGE, "--output", "pretty", NULL);
  for (guint i = 0; i < texts->len; i++) {
    g_autofree char *number = g_strdup_printf("%u.json", i);
    g_autoptr(GFile) file = test_file(number, texts->pdata[i]);
    g_strv_builder_add_many(command, "-i", g_file_peek_path(file), NULL);
  }
  g_strv_builder_add(command, g_test_get_filename(G_TEST_BUILT, "../data/schemas", name, NULL));
  g_auto(GStrv) words = g_strv_builder_end(command);
  g_autofree char *output = NULL;
  run_program((const char *const *)words, &output);

  g_autoptr(GRegex) success = g_regex_new("=\\[SUCCESS]===\\(.*/(\\d+)\\.json", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_autofree gboolean *is_valid = g_new0(gboolean, texts->len);
  guint valid = 0;
  for (g_regex_match(success, output, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), valid++) {
    g_autofree char *number = g_match_info_fetch(match, 1);
    is_valid[g_ascii_strtoll(number, NULL, 10)] = TRUE;
  }
  for (guint i = 0; i < texts->len; i++)
    if (is_valid[i] != is_read(texts->pdata[i]))
      g_error("only the %s accepts %s", is_valid[i] ? "schema" : "reader", (char *)texts->pdata[i]);
  return valid;
}

static const char *sample_of(const Field *field) {
  if (field->type == FIELD_POINTS)
    return field->max == 2 ? "[[0, 0], [1, 0]]" : "[[0, 0], [1, 0], [1, 1]]";
  if (field->type == FIELD_TEXT)
    return "\"y\"";
  return field->type == FIELD_POSITION ? "[1, 2]" : field->type == FIELD_LIST ? "[]" : "1";
}

static GPtrArray *values_to_try(const Field *field) {
  static const char *const any[] = {"null", "true", "\"x\"", "1.5", "[1, 2]", "{}"};
  GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < COUNT_OF(any); i++)
    g_ptr_array_add(values, g_strdup(any[i]));
  g_ptr_array_add(values, g_strdup(sample_of(field)));
  const double edges[] = {field->min - 1, field->min, field->max, field->max + 1};
  for (int i = 0; field->max > 0 && i < COUNT_OF(edges); i++)
    g_ptr_array_add(values, g_strdup_printf("%.17g", edges[i]));
  if (field->choices)
    g_ptr_array_add(values, g_strdup_printf("\"%s\"", field->choices[0].name));
  return values;
}

/* Adds a text for each value of each field, in an object that is otherwise sound. */
static void vary(GPtrArray *texts, const RecordType *type, const char *before, const char *after) {
  const Field *end = type->fields + type->field_count;
  for (const Field *field = type->fields; field < end; field++) {
    g_autoptr(GString) start = g_string_new(before);
    for (const Field *other = type->fields; other < end; other++)
      if (other != field && other->flags & FIELD_REQUIRED)
        g_string_append_printf(start, other->choices ? "\"%s\": \"%s\", " : "\"%s\": %s, ",
                               other->name,
                               other->choices ? other->choices[0].name : sample_of(other));
    g_ptr_array_add(texts, g_strconcat(start->str, "\"unknown\": 1", after, NULL));
    g_string_append_printf(start, "\"%s\": ", field->name);
    g_autoptr(GPtrArray) values = values_to_try(field);
    for (guint i = 0; i < values->len; i++)
      g_ptr_array_add(texts, g_strconcat(start->str, values->pdata[i], after, NULL));
    if (field->record) {
      g_autofree char *close = g_strconcat(field->type == FIELD_LIST ? "}]" : "}", after, NULL);
      vary(texts, field->record,
           g_string_append(start, field->type == FIELD_LIST ? "[{" : "{")->str, close);
    }
  }
}

static void test_varied_levels(void) {
  if (!have_program(JUDGE))
    return;
  static const char *const broken[] = {
      "{}",
      REPLAY_HEAD "\"mode\": \"patrol\"}",
      LEVEL_HEAD "\"mode\": \"chess\"}",
      LEVEL_HEAD "\"mode\": \"patrol\", \"entities\": [{\"id\": 1, \"kind\": \"dragon\"}]}",
      LEVEL_HEAD "\"mode\": \"patrol\", \"entities\": [{\"kind\": \"key\", \"position\": [0, 0]}]}",
  };
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  for (int i = 0; i < COUNT_OF(broken); i++)
    g_ptr_array_add(texts, g_strdup(broken[i]));
  for (int i = 0; mode_at(i); i++) {
    g_autofree char *head = g_strdup_printf(LEVEL_HEAD "\"mode\": \"%s\", ", mode_at(i)->name);
    vary(texts, &mode_at(i)->settings->type, head, "}");
    for (const Kind *const *kind = mode_at(i)->kinds; *kind; kind++) {
      g_autofree char *before =
          g_strdup_printf("%s\"entities\": [{\"id\": 1, \"kind\": \"%s\", ", head, (*kind)->name);
      vary(texts, &(*kind)->type, before, "}]}");
    }
  }
  guint valid = assert_agreement("prowl-level.schema.json", texts, level_is_read);
  g_assert_cmpuint(valid, >, texts->len / 4);
  g_assert_cmpuint(valid, <, texts->len * 3 / 4);
}

static void add_each(GPtrArray *texts, const char *before, const char *const *parts,
                     const char *after) {
  for (; *parts; parts++) {
    g_autofree char *text = g_strconcat(before, *parts, after, NULL);
    g_ptr_array_add(texts, json_quotes(text));
  }
}

static void vary_types(GPtrArray *texts, const char *head) {
  static const char *const types[] = {"'types': null",
                                      "'types': []",
                                      "'types': {'a': 1}",
                                      "'types': {'a': {}}",
                                      "'types': {'': {'kind': 'key'}}",
                                      "'types': {'a': {'kind': 'wall'}}",
                                      "'types': {'a': {'kind': 'note'}}",
                                      "'types': {'a': {'kind': 'boat', 'position': 1}}",
                                      NULL};
  add_each(texts, head, types, "}");
  g_autofree char *before = g_strconcat(head, "\"types\": {\"a\": {\"kind\": \"guard\", ", NULL);
  vary(texts, &type_traits_type, before, "}}}");
  vary(texts, &mode_find_kind(mode_at(0), "guard")->type, before, "}}}");
}

static void test_instances(void) {
  if (!have_program(JUDGE))
    return;
  static const char *const entities[] = {
      "'type': 'clerk', 'position': [1, 2]",
      "'type': '', 'position': [1, 2]",
      "'type': 'clerk', 'kind': 'guard'",
      "'type': 'clerk', 'kind': 'dragon', 'position': [1, 2]",
      "'kind': 'guard', 'prefab_copy': 2, 'prefab_part': 1",
      "'kind': 'guard', 'prefab_copy': 2, 'prefab_part': 1, 'area': null",
      "'kind': 'guard', 'prefab_copy': 2, 'prefab_part': 1, 'speed': -1",
      "'kind': 'guard', 'prefab_copy': 2",
      "'prefab_copy': 2, 'prefab_part': 1",
      "'kind': 'prefab', 'prefab_copy': 2, 'prefab_part': 1",
      NULL};
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  add_each(texts, LEVEL_HEAD "'mode': 'patrol', 'entities': [{'id': 1, ", entities, "}]}");
  g_assert_cmpuint(assert_agreement("prowl-level.schema.json", texts, level_is_read), ==, 3);
  vary_types(texts, LEVEL_HEAD "\"mode\": \"patrol\", ");
  g_assert_cmpuint(assert_agreement("prowl-level.schema.json", texts, level_is_read), >,
                   texts->len / 4);
}

static void test_varied_projects(void) {
  if (!have_program(JUDGE))
    return;
  static const char *const kinds[] = {"'kind': 'bank'", "'kind': 'launcher'",
                                      "'kind': 'bank', 'points': 1", "'kind': 'dragon'", NULL};
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(texts, json_quotes("{'format': 'prowl-project', 'version': 2}"));
  add_each(texts, PROJECT_HEAD "'types': {'a': {", kinds, "}}}");
  g_autoptr(GFile) sample = g_file_new_build_filename(
      g_test_get_dir(G_TEST_DIST), "../data/projects/night-work", PROJECT_FILE_NAME, NULL);
  g_ptr_array_add(texts, test_file_contents(sample));
  g_assert_cmpuint(assert_agreement("prowl-project.schema.json", texts, project_is_read), ==, 3);
  vary(texts, &project_def_type, PROJECT_HEAD, "}");
  vary_types(texts, PROJECT_HEAD);
  guint valid = assert_agreement("prowl-project.schema.json", texts, project_is_read);
  g_assert_cmpuint(valid, >, texts->len / 4);
  g_assert_cmpuint(valid, <, texts->len * 3 / 4);
}

static void test_varied_replays(void) {
  if (!have_program(JUDGE))
    return;
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  vary(texts, &replay_file_type, REPLAY_HEAD, "}");
  guint valid = assert_agreement("prowl-replay.schema.json", texts, replay_is_read);
  g_assert_cmpuint(valid, >, texts->len / 4);
  g_assert_cmpuint(valid, <, texts->len * 3 / 4);
}

static void test_bundled_and_baked_levels(void) {
  if (!have_program(JUDGE))
    return;
  g_autoptr(GPtrArray) levels = bundled_levels();
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(levels, awkward_level());
  g_ptr_array_add(levels, with_types(levels->pdata[levels->len - 1]));
  for (guint i = 0; i < levels->len; i++) {
    g_autofree char *path = export_level_as("baked", levels->pdata[i]);
    g_autoptr(GFile) baked = g_file_new_for_path(path);
    g_ptr_array_add(texts, level_to_text(levels->pdata[i]));
    g_ptr_array_add(texts, test_file_contents(baked));
  }
  g_assert_cmpuint(assert_agreement("prowl-level.schema.json", texts, level_is_read), ==,
                   texts->len);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/schema/varied-levels", test_varied_levels);
  g_test_add_func("/schema/instances", test_instances);
  g_test_add_func("/schema/varied-projects", test_varied_projects);
  g_test_add_func("/schema/varied-replays", test_varied_replays);
  g_test_add_func("/schema/bundled-and-baked-levels", test_bundled_and_baked_levels);
  return g_test_run();
}
