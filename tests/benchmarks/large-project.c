#include "benchmarks/large-project.h"

#include "io/level-file.h"
#include "io/project-template.h"
#include "model/types.h"

double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

static char *read_text(const Scratch *folder, const char *path) {
  g_autofree char *full = g_build_filename(folder, path, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(full, &text, NULL, NULL));
  return text;
}

void write_level(const Scratch *folder, const char *path, const char *source, int seed) {
  g_autofree char *text = read_text(folder, source);
  g_autoptr(Level) level = level_parse(text, -1, source, NULL);
  ((Settings *)level_edit_settings(level))->seed = seed;
  scratch_write(folder, path, level_to_text(level));
}

void make_project(const Scratch *scratch, GFile *folder) {
  g_assert_true(project_create(folder, PROJECT_SAMPLE, NULL, NULL));
  g_autoptr(ProjectDef) def = project_load(folder, NULL);
  int count = project_level_count(def);
  def->levels = g_renew(char *, def->levels, LEVELS + 1);
  for (int i = count; i < LEVELS; i++) {
    def->levels[i] = g_strdup_printf("levels/%d" LEVEL_SUFFIX, i);
    write_level(scratch, def->levels[i], def->levels[i - count], i);
  }
  def->levels[LEVELS] = NULL;
  scratch_write(scratch, PROJECT_FILE_NAME, project_to_text(def));
}

void report(const char *label, double *times, int goal) {
  double median = measure_quantile(times, RUNS, 0.5);
  g_print("  %-14s %6.1f ms, at most %6.1f (goal %d: %s)\n", label, median, times[RUNS - 1], goal,
          measure_verdict(times[RUNS - 1] < goal));
}

void resize_watchman(ProwlProject *project, double radius) {
  ProjectDef *def = prowl_project_begin(project, "Change Type");
  g_autoptr(Entity) type = entity_copy(types_find(def->types, "Watchman"));
  type->radius = radius;
  types_put(&def->types, type);
  prowl_project_commit(project);
}
