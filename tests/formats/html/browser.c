#include "formats/html/browser.h"

GPtrArray *script_new(const char *screen) {
  GPtrArray *script = g_ptr_array_new_with_free_func(g_free);
  add_step(script, "screen", screen);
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

static void browser_start(Browser *self) {
  self->process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "node",
                       g_test_get_filename(G_TEST_DIST, "formats/html", "browse.js", NULL), NULL);
  g_assert_nonnull(self->process);
  self->answers = g_data_input_stream_new(g_subprocess_get_stdout_pipe(self->process));
}

void browser_close(Browser *self) {
  if (!self->process)
    return;
  g_output_stream_close(g_subprocess_get_stdin_pipe(self->process), NULL, NULL);
  g_assert_true(g_subprocess_wait_check(self->process, NULL, NULL));
  g_clear_object(&self->answers);
  g_clear_object(&self->process);
}

char *browse(Browser *self, GPtrArray *script) {
  if (!self->process)
    browser_start(self);
  g_ptr_array_add(script, NULL);
  g_autofree char *steps = g_strjoinv("\t", (char **)script->pdata);
  g_assert_true(g_output_stream_printf(g_subprocess_get_stdin_pipe(self->process), NULL, NULL, NULL,
                                       "%s\n", steps));
  GString *output = g_string_new(NULL);
  for (gboolean has_ended = FALSE; !has_ended;) {
    g_autofree char *line = g_data_input_stream_read_line(self->answers, NULL, NULL, NULL);
    g_assert_nonnull(line);
    has_ended = *line == '\0';
    if (!has_ended)
      g_string_append_printf(output, "%s\n", line);
  }
  if (strstr(output->str, "FAULT"))
    g_error("browse.js failed:\n%s", output->str);
  return g_string_free(output, FALSE);
}

Replay *stored_replay(const char *name) {
  g_autofree char *base = g_strconcat(name, REPLAY_SUFFIX, NULL);
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "support/fixtures", base, NULL));
  Replay *replay = replay_load(file, NULL);
  g_assert_nonnull(replay);
  return replay;
}
