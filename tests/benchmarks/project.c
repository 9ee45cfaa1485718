/* Opens, edits and builds a project of 200 levels, made from the sample's missions. It gives the
 * time on the clock, since these steps wait for the disk. */
#include "io/project.h"

#include "benchmarks/large-project.h"
#include "formats/build.h"
#include "io/level-file.h"
#include "io/project-store.h"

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
    resize_watchman(project, radius += 0.001);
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
