/* Opens, edits and builds a project of 200 levels, made from the sample's missions. It gives the
 * time on the clock, since these steps wait for the disk. */
#include "io/project.h"

#include "benchmarks/measure.h"
#include "formats/build.h"
#include "io/level-file.h"
#include "io/project-store.h"
#include "io/project-template.h"
#include "model/types.h"

enum { LEVELS = 200, RUNS = 9, OPEN_GOAL_MS = 1000, TYPE_GOAL_MS = 100 };

static double milliseconds_since(gint64 start) {
  return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

static char *read_text(const Scratch *folder, const char *path) {
  g_autofree char *full = g_build_filename(folder, path, NULL);
  char *text = NULL;
  g_assert_true(g_file_get_contents(full, &text, NULL, NULL));
  return text;
}

static void write_level(const Scratch *folder, const char *path, const char *source, int seed) {
  g_autofree char *text = read_text(folder, source);
  g_autoptr(Level) level = level_parse(text, -1, source, NULL);
  ((Settings *)level_edit_settings(level))->seed = seed;
  scratch_write(folder, path, level_to_text(level));
}

static void make_project(const Scratch *scratch, GFile *folder) {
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

static void report(const char *label, double *times, int goal) {
  double median = measure_quantile(times, RUNS, 0.5);
  g_print("  %-14s %6.1f ms, at most %6.1f (goal %d: %s)\n", label, median, times[RUNS - 1], goal,
          measure_verdict(times[RUNS - 1] < goal));
}

static ProwlProjectStore *open_project(GFile *folder) {
  g_autoptr(ProjectReading) reading = project_read(folder, NULL, NULL, NULL);
  return prowl_project_store_new(reading);
}

static void time_opening(GFile *folder) {
  double times[RUNS];
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time();
    G_GNUC_UNUSED g_autoptr(ProwlProjectStore) store = open_project(folder);
    times[run] = milliseconds_since(start);
  }
  report("Open", times, OPEN_GOAL_MS);
}

static int count_with_radius(ProwlProject *project, double radius, int *entities) {
  int count = 0;
  *entities = 0;
  for (char **path = prowl_project_get_def(project)->levels; *path; path++) {
    const Level *level = prowl_document_get_level(
        prowl_document_file_get_document(prowl_project_get_document_file(project, *path)));
    LEVEL_FOR_EACH (slot, level, NULL) {
      count += level_get(level, slot)->radius == radius;
      ++*entities;
    }
  }
  return count;
}

static void time_type_change(GFile *folder) {
  g_autoptr(ProwlProjectStore) store = open_project(folder);
  ProwlProject *project = prowl_project_store_get_project(store);
  double times[RUNS];
  double radius = 0.41;
  for (int run = 0; run < RUNS; run++) {
    gint64 start = g_get_monotonic_time();
    ProjectDef *def = prowl_project_begin(project, "Change Type");
    g_autoptr(Entity) type = entity_copy(types_find(def->types, "Watchman"));
    type->radius = radius += 0.001;
    types_put(&def->types, type);
    prowl_project_commit(project);
    times[run] = milliseconds_since(start);
  }
  report("Change a type", times, TYPE_GOAL_MS);
  int entities = 0;
  int changed = count_with_radius(project, radius, &entities);
  g_assert_cmpint(changed, >=, LEVELS);
  g_print("    which changed %d of %d entities\n", changed, entities);
  prowl_project_store_discard(store);
}

static void time_build(GFile *folder, const char *label, int wanted) {
  gint64 start = g_get_monotonic_time();
  g_autoptr(BuildReport) built = project_build(folder, NULL, NULL, NULL);
  g_assert_cmpuint(built->failures->len, ==, 0);
  g_print("  %-14s %6.1f ms, with %d redone (goal %d: %s)\n", label, milliseconds_since(start),
          built->redone, wanted, measure_verdict(built->redone == wanted));
}

int main(void) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *game = g_build_filename(scratch, "game", NULL);
  g_autoptr(GFile) folder = g_file_new_for_path(game);
  g_setenv("XDG_CACHE_HOME", scratch, TRUE);
  g_setenv("XDG_DATA_HOME", scratch, TRUE);
  g_setenv("XDG_STATE_HOME", scratch, TRUE);
  make_project(game, folder);

  g_print("A project of %d levels\n", LEVELS);
  time_opening(folder);
  time_type_change(folder);
  time_build(folder, "Build all", LEVELS);
  time_build(folder, "Build again", 0);
  write_level(game, "levels/100" LEVEL_SUFFIX, "levels/100" LEVEL_SUFFIX, 0);
  time_build(folder, "Build one", 1);
  return 0;
}
