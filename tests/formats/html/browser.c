#include "formats/html/browser.h"

GPtrArray *script_new(void) {
  GPtrArray *script = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(script, g_strdup("node"));
  g_ptr_array_add(script, g_test_build_filename(G_TEST_DIST, "formats/html", "browse.js", NULL));
  return script;
}

void add_step(GPtrArray *script, const char *step, const char *value) {
  g_ptr_array_add(script, g_strdup(step));
  g_ptr_array_add(script, g_strdup(value));
}

void add_steps(GPtrArray *script, const char *steps) {
  g_auto(GStrv) words = g_strsplit(steps, " ", -1);
  for (char **word = words; *word; word += 2)
    add_step(script, word[0], word[1]);
}

static GFile *file_for_next_step(const GPtrArray *script, const char *suffix, const char *text) {
  g_autofree char *name = g_strdup_printf("%u%s", script->len, suffix);
  return test_file(name, text);
}

void add_export(GPtrArray *script, const char *step, ExportJob job) {
  g_autoptr(GFile) file = file_for_next_step(script, ".html", NULL);
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) notes = export_to_file(export_format_find("html"), job, file, &error);
  g_assert_no_error(error);
  add_step(script, step, g_file_peek_path(file));
}

void add_page(GPtrArray *script, const Level *level, double seed) {
  add_export(script, "open", (ExportJob){.level = level, .seed = seed});
}

void add_file_step(GPtrArray *script, const char *step, const char *text) {
  g_autoptr(GFile) file = file_for_next_step(script, REPLAY_SUFFIX, text);
  add_step(script, step, g_file_peek_path(file));
}

char *browse(GPtrArray *script) {
  char *output = NULL;
  g_ptr_array_add(script, NULL);
  if (run_program((const char *const *)script->pdata, &output) != 0)
    g_error("browse.js failed:\n%s", output);
  return output;
}

Replay *stored_replay(const char *name) {
  g_autofree char *base = g_strconcat(name, REPLAY_SUFFIX, NULL);
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "support/fixtures", base, NULL));
  Replay *replay = replay_load(file, NULL);
  g_assert_nonnull(replay);
  return replay;
}
