/* What holds for every format, and for the command that writes them. */
#include <locale.h>

#include "exports.h"

static GBytes *bytes_of(const ExportFormat *format, const Level *level, double seed) {
  g_autofree char *path = export_as(format->name, (ExportJob){.level = level, .seed = seed}, NULL);
  return read_bytes(path);
}

/* NULL, with the test skipped, if this build lacks the format. */
static Level *level_for(const ExportFormat *format) {
  g_autoptr(Level) level = awkward_level();
  if (!export_format_refusal(format, level))
    return g_steal_pointer(&level);
  assert_contains(export_format_refusal(format, level), "This build of Prowl");
  g_test_skip(export_format_refusal(format, level));
  return NULL;
}

static gpointer export_awkward(gpointer format) {
  g_autoptr(Level) level = awkward_level();
  return bytes_of(format, level, 1);
}

static void test_same_bytes(gconstpointer format) {
  g_autoptr(Level) level = level_for(format);
  if (!level)
    return;
  g_autoptr(GBytes) first = bytes_of(format, level, NAN);
  g_autoptr(GBytes) reseeded = bytes_of(format, level, 2);
  g_assert_nonnull(setlocale(LC_ALL, "de_DE.UTF-8"));
  g_autoptr(GBytes) again = g_thread_join(g_thread_new("export", export_awkward, (void *)format));
  setlocale(LC_ALL, "C");
  g_assert_true(g_bytes_equal(first, again));
  g_assert_false(g_bytes_equal(first, reseeded));
}

static void test_cancel_and_progress(gconstpointer format) {
  g_autoptr(Level) level = level_for(format);
  if (!level)
    return;
  g_autoptr(GFile) file = test_file("out", "old");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  int progress = 0;
  ExportJob job = {.level = level, .cancellable = cancellable, .progress = &progress};
  g_cancellable_cancel(cancellable);
  g_assert_null(export_to_file(format, job, file, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_autofree char *contents = test_file_contents(file);
  g_assert_cmpstr(contents, ==, "old");

  g_cancellable_reset(cancellable);
  g_auto(GStrv) notes = export_to_file(format, job, file, NULL);
  g_assert_nonnull(notes);
  g_assert_cmpint(progress, ==, 1000);
}

/* Each is either written, or refused beforehand in the words that the export then fails with. */
static void test_every_mode(gconstpointer format) {
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)level_unref);
  for (int i = 0; mode_at(i); i++) {
    g_ptr_array_add(levels, level_new(mode_at(i)));
    g_ptr_array_add(levels, level_load_template(mode_at(i)->templates[0].name, NULL));
  }
  for (guint i = 0; i < levels->len; i++) {
    g_autoptr(GFile) file = test_file("out", "");
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) notes =
        export_to_file(format, (ExportJob){.level = levels->pdata[i]}, file, &error);
    g_autofree char *contents = test_file_contents(file);
    g_assert_cmpstr(error ? error->message : NULL, ==,
                    export_format_refusal(format, levels->pdata[i]));
    g_assert_cmpint(*contents != 0, ==, notes != NULL);
    g_assert_true(notes || format == export_format_find("html") ||
                  format == export_format_find("runtime"));
  }
}

static void test_errors_are_noted(gconstpointer format) {
  g_autoptr(Level) sound =
      test_level("", FAR_PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [5, 0]}");
  g_autoptr(Level) broken =
      test_level("", FAR_PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [5, 0]},"
                                "{'id': 3, 'kind': 'wall', 'points': [[0, -50], [0, 50]]}");
  g_autoptr(Level) available = level_for(format);
  g_autoptr(GFile) file = test_file("out", NULL);
  for (int errors = 0; available && errors <= 1; errors++) {
    int count = -1;
    ExportJob job = {.level = errors ? broken : sound, .seed = NAN, .error_count = &count};
    g_auto(GStrv) notes = export_to_file(format, job, file, NULL);
    g_assert_cmpint(count, ==, errors);
    g_assert_cmpint(
        g_strcmp0(notes[0], "The level has 1 error: The player can’t get to Treasure 2") == 0, ==,
        errors);
  }
}

static void assert_command(const char *options, int status, const char *message) {
  g_autofree char *line = g_strdup_printf("cd \"$0\" && exec \"$1\" export \"$2\" %s", options);
  g_autofree char *program =
      g_canonicalize_filename("../src/prowl-cli", g_test_get_dir(G_TEST_BUILT));
  g_autoptr(Level) awkward = awkward_level();
  g_autofree char *text = level_to_text(awkward);
  g_autoptr(GFile) file = test_file("awkward.prowl.json", text);
  const char *level = g_file_peek_path(file);
  g_autofree char *output = NULL;
  g_assert_cmpint(
      run_program((const char *[]){"sh", "-c", line, g_get_user_cache_dir(), program, level, NULL},
                  &output),
      ==, status);
  assert_contains(output, message);
}

static void test_command(void) {
  g_autoptr(GFile) file = test_file("out", NULL);
  assert_command("--format godot -o out --seed 5 --godot-3", 0, "fixed as seed 5 gives it");
  g_autofree char *scene = test_file_contents(file);
  assert_contains(scene, "format=2]");
  assert_command("--format obj -o out", 2,
                 "must be one of runtime, baked, tiled, godot, gltf, svg, png");
  assert_command("-o out", 2, "--format is missing");
  assert_command("--format svg", 2, "give one with -o");
  assert_command("--format svg -o out --seed 1.5", 2, "--seed");
  assert_command("--format svg -o \"$2\"", 2, "would replace the input");
  assert_command("--format baked -o nowhere/out", 2, "nowhere/out: ");
}

static void add_for_each_format(const char *name, GTestDataFunc test) {
  for (int i = 0; export_format_at(i); i++) {
    g_autofree char *path = g_strdup_printf("/formats/%s/%s", name, export_format_at(i)->name);
    g_test_add_data_func(path, export_format_at(i), test);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/formats/command", test_command);
  add_for_each_format("same-bytes", test_same_bytes);
  add_for_each_format("cancel-and-progress", test_cancel_and_progress);
  add_for_each_format("every-mode", test_every_mode);
  add_for_each_format("errors-are-noted", test_errors_are_noted);
  return g_test_run();
}
