/* The manual keeps up with the code. With --write FILE, this rewrites the format's tables. */
#include "io/project-file.h"
#include "io/record-writer.h"
#include "io/replay-file.h"
#include "support/levels.h"

#define MARK "<!-- The rest is written by ./dev reference, from the field descriptors. -->\n"

static void write_range(GString *out, const Field *field) {
  g_string_append_printf(out, ", %.16g to %.16g", field->min, field->max);
}

static void write_values(GString *out, const Field *field) {
  static const char *const types[] = {
      [FIELD_NUMBER] = "number",
      [FIELD_FLAG] = "boolean",
      [FIELD_TEXT] = "string",
      [FIELD_NAMES] = "list of strings",
      [FIELD_CHOICE] = "",
      [FIELD_LINK] = "entity id",
      [FIELD_POSITION] = "`[x, y]`",
      [FIELD_RANGE] = "`[least, most]`",
      [FIELD_BOX] = "`[min x, min y, max x, max y]`",
      [FIELD_POINTS] = "list of `[x, y]`",
      [FIELD_GROUP] = "object",
      [FIELD_LIST] = "list of objects",
      [FIELD_PROPERTIES] = "object",
  };
  g_string_append(out, types[field->type]);
  if (field->flags & FIELD_WHOLE)
    g_string_append(out, ", whole");
  if (field->type == FIELD_NUMBER || field->type == FIELD_RANGE)
    write_range(out, field);
  if (field->unit)
    g_string_append_printf(out, " (%s)", field->unit);
  if (field->type == FIELD_POINTS || field->type == FIELD_LIST || field->type == FIELD_NAMES) {
    write_range(out, field);
    g_string_append(out, " items");
  }
  for (const Choice *choice = field->choices; choice && choice->name; choice++)
    g_string_append_printf(out, "%s`%s`", choice == field->choices ? "" : ", ", choice->name);
}

static void write_default(GString *out, const Field *field, const void *defaults) {
  if (field->flags & FIELD_REQUIRED) {
    g_string_append(out, "required");
  } else if (field->type == FIELD_TEXT || field_is_unset(field, defaults)) {
    g_string_append(out, "none");
  } else {
    field_write_value(g_string_append_c(out, '`'), field, defaults);
    g_string_append_c(out, '`');
  }
}

/* Many kinds have triggers. A row of a list's items is left out if an earlier one said the same,
 * but for the first. */
static void write_rows(GString *out, const RecordType *type, const char *prefix) {
  g_autofree void *defaults = g_malloc0(type->size);
  record_init(type, defaults);
  for (const Field *field = type->fields; field < type->fields + type->field_count; field++) {
    if (!field_is_stored(field) || field->flags & FIELD_ORIGIN)
      continue;
    gsize start = out->len;
    g_string_append_printf(out, "| `%s%s` | ", prefix, field->name);
    write_values(out, field);
    write_default(g_string_append(out, " | "), field, defaults);
    g_string_append_printf(out, " | %s%s |\n", field->help, field->since ? " (version 2)" : "");
    if (g_str_has_suffix(prefix, "[].") && field != type->fields &&
        g_strstr_len(out->str, (gssize)start, out->str + start))
      g_string_truncate(out, start);
    if (field->record) {
      g_autofree char *inner =
          g_strconcat(prefix, field->name, field->type == FIELD_LIST ? "[]." : ".", NULL);
      write_rows(out, field->record, inner);
    }
  }
  record_clear(type, defaults);
}

static void write_table(GString *out, const RecordType *type) {
  g_string_append(out, "\n| Member | Value | Default | Meaning |\n| --- | --- | --- | --- |\n");
  write_rows(out, type, "");
}

static char *with_fresh_tables(const char *page) {
  const char *mark = strstr(page, MARK);
  g_assert_nonnull(mark);
  GString *out = g_string_append(g_string_new_len(page, mark - page), MARK);
  for (int i = 0; mode_at(i); i++) {
    const Mode *mode = mode_at(i);
    g_string_append_printf(out, "\n## Members of a `%s` level\n", mode->name);
    write_table(out, &mode->settings->type);
    for (const Kind *const *kind = mode->kinds; *kind; kind++) {
      g_string_append_printf(out, "\n### `%s`\n\n%s%s.\n", (*kind)->name, (*kind)->help,
                             (*kind)->since ? " (version 2)" : "");
      write_table(out, &(*kind)->type);
    }
  }
  write_table(g_string_append(out, "\n## Members of a type\n"), &type_traits_type);
  write_table(g_string_append(out, "\n## Members of a project\n"), &project_def_type);
  write_table(g_string_append(out, "\n## Members of a replay\n"), &replay_file_type);
  return g_string_free(out, FALSE);
}

static char *read_page(const char *name) {
  g_autoptr(GFile) file =
      g_file_new_build_filename(g_test_get_dir(G_TEST_DIST), "../docs", name, NULL);
  return test_file_contents(file);
}

static void test_tables_are_current(void) {
  g_autofree char *page = read_page("level-format.md");
  g_autofree char *fresh = with_fresh_tables(page);
  if (!g_str_equal(page, fresh))
    g_test_fail_printf("docs/level-format.md is out of date: run ./dev reference");
}

static void test_every_event_has_a_row(void) {
  for (int i = 0; mode_at(i); i++) {
    g_autofree char *name = g_strconcat(i == 0 ? "rules" : mode_at(i)->name, ".md", NULL);
    g_autofree char *page = read_page(name);
    for (const EventType *event = game_of(mode_at(i))->hud->events; event->name; event++) {
      g_autofree char *row = g_strdup_printf("\n| `%s` |", event->name);
      if (!strstr(page, row))
        g_test_fail_printf("docs/%s has no row for %s", name, event->name);
    }
  }
}

int main(int argc, char **argv) {
  if (argc == 3 && g_str_equal(argv[1], "--write")) {
    g_autoptr(GFile) file = g_file_new_for_path(argv[2]);
    g_autofree char *page = test_file_contents(file);
    g_autofree char *fresh = with_fresh_tables(page);
    return g_file_set_contents(argv[2], fresh, -1, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reference/tables-are-current", test_tables_are_current);
  g_test_add_func("/reference/every-event-has-a-row", test_every_event_has_a_row);
  return g_test_run();
}
