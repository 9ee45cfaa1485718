#include "benchmarks/measure.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <time.h>

#define COST_FILE "cost"

double measure_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* GNU time stands between, because a child starts out with its parent's peak memory. */
static Cost run(const char *folder, const char *const *arguments, char **message, int *status) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "time", "-q", "-f", "%U %S %M", "-o", COST_FILE, NULL);
  g_strv_builder_addv(builder, (const char **)arguments);
  g_auto(GStrv) command = g_strv_builder_end(builder);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_autofree char *path = g_build_filename(folder, COST_FILE, NULL);
  g_autofree char *text = NULL;
  g_autoptr(GError) error = NULL;
  if (!g_spawn_sync(folder, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &errors,
                    status, &error) ||
      !g_file_get_contents(path, &text, NULL, &error))
    g_error("%s: %s", arguments[0], error->message);
  *message = g_strconcat(errors, output, NULL);

  char *rest = text;
  double user = g_ascii_strtod(rest, &rest);
  double kernel = g_ascii_strtod(rest, &rest);
  return (Cost){user + kernel, g_ascii_strtod(rest, NULL) / 1024};
}

Cost measure_command(const char *folder, const char *const *arguments) {
  g_autofree char *message = NULL;
  int status = 0;
  Cost cost = run(folder, arguments, &message, &status);
  if (!g_spawn_check_wait_status(status, NULL))
    g_error("%s failed:\n%s", arguments[0], message);
  return cost;
}

Cost measure_attempt(const char *folder, const char *const *arguments, char **message) {
  int status = 0;
  return run(folder, arguments, message, &status);
}

static int compare_values(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double measure_quantile(double *values, int count, double share) {
  qsort(values, count, sizeof *values, compare_values);
  return values[MIN((int)(count * share), count - 1)];
}

const char *measure_verdict(gboolean is_met) {
  return is_met ? "met" : "MISSED";
}

Scratch *scratch_new(void) {
  Scratch *folder = g_dir_make_tmp("prowl-bench-XXXXXX", NULL);
  g_assert_nonnull(folder);
  return folder;
}

void scratch_free(Scratch *folder) {
  g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
  for (const char *name = NULL; directory && (name = g_dir_read_name(directory));) {
    char *path = g_build_filename(folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
      scratch_free(path);
    } else {
      g_remove(path);
      g_free(path);
    }
  }
  g_rmdir(folder);
  g_free(folder);
}

void scratch_write(const Scratch *folder, const char *name, char *text) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  g_free(text);
}

double scratch_megabytes(const Scratch *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  GStatBuf file;
  g_assert_cmpint(g_stat(path, &file), ==, 0);
  return (double)file.st_size / 1e6;
}
