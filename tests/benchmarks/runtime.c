/* The size of libprowl, how quickly it opens a large level, and how it ticks in WebAssembly.
 * The arguments are the library, Tiled, runtime-tick.js and prowl.wasm. */
#include "support/runtime.h"
#include "benchmarks/measure.h"
#include "benchmarks/work.h"
#include "formats/formats.h"

enum { ENTITIES = 100000, RUNS = 3, GOAL_KB = 300, GOAL_RATIO = 5 };

static GBytes *export_file(const Level *level, const char *format) {
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) error = NULL;
  GBytes *bytes = export_to_bytes(
      export_format_find(format),
      (ExportJob){.level = level, .seed = NAN, .notes = notes, .is_checked = TRUE}, &error);
  g_assert_no_error(error);
  return bytes;
}

static char *write_runtime_file(const Scratch *folder, const Level *level) {
  g_autoptr(GBytes) bytes = export_file(level, "runtime");
  char *path = g_build_filename(folder, "level.prowlrun", NULL);
  g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
  return path;
}

static ProwlGame *open_file(const char *path) {
  g_autofree char *bytes = NULL;
  gsize size = 0;
  g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
  ProwlGame *game = prowl_game_open(bytes, size, NULL);
  g_assert_nonnull(game);
  return game;
}

static void report_sizes(const Scratch *folder, const char *library) {
  MEASURE(folder, "strip", "-o", "stripped.so", library);
  double kilobytes = 1000 * scratch_megabytes(folder, "stripped.so");
  g_print("The shared library, stripped: %.0f KB (goal %d: %s)\n", kilobytes, GOAL_KB,
          measure_verdict(kilobytes < GOAL_KB));
  g_autoptr(Level) heist = level_load_template("bank-heist", NULL);
  g_autoptr(GBytes) page = export_file(heist, "html");
  g_print("Bank Heist's page: %zu KB (goal 1000: %s)\n", g_bytes_get_size(page) / 1000,
          measure_verdict(g_bytes_get_size(page) < 1000000));
}

/* CSV holds only tiles, and the map has none, so Tiled reads it and writes nothing. The time for a
 * tiny map is its start-up. */
static double tiled_reading_seconds(const Scratch *folder, const char *tiled, const char *map) {
  return MEASURE(folder, tiled, "--export-map", "csv", map, "nothing.csv").seconds;
}

static void report_opening(const Scratch *folder, const char *tiled) {
  g_autoptr(Level) level = work_estate(ENTITIES);
  g_autoptr(Level) small = work_estate(10);
  g_autofree char *path = write_runtime_file(folder, level);
  scratch_write(folder, "large.tmx", work_as_tmx(level));
  scratch_write(folder, "small.tmx", work_as_tmx(small));
  double own[RUNS];
  double peer[RUNS];
  for (int run = 0; run < RUNS; run++) {
    double start = measure_milliseconds();
    g_autoptr(ProwlGame) game = open_file(path);
    own[run] = measure_milliseconds() - start;
    peer[run] = 1000 * (tiled_reading_seconds(folder, tiled, "large.tmx") -
                        tiled_reading_seconds(folder, tiled, "small.tmx"));
  }
  double ours = measure_quantile(own, RUNS, 0.5);
  double theirs = measure_quantile(peer, RUNS, 0.5);
  g_print("Open %d entities (%.1f MB): %.0f ms. Tiled reads them as TMX in %.0f ms: %.1f times as "
          "fast (goal %d: %s)\n",
          ENTITIES, scratch_megabytes(folder, "level.prowlrun"), ours, theirs, theirs / ours,
          GOAL_RATIO, measure_verdict(theirs / ours >= GOAL_RATIO));
}

/* runtime-tick.js plays the same game, and prints its hash and its milliseconds. */
static void report_ticks(const Scratch *folder, char **node_arguments, const char *name,
                         Level *level, int ticks) {
  g_autofree char *path = write_runtime_file(folder, level);
  level_unref(level);
  g_autoptr(ProwlGame) game = open_file(path);
  double start = measure_milliseconds();
  for (int tick = 0; tick < ticks; tick++)
    prowl_game_step(
        game,
        &(ProwlInput){.move_x = tick / 90 % 3 - 1, .move_y = tick / 70 % 3 - 1, .unseen = true});
  double native = measure_milliseconds() - start;
  g_assert_cmpint(prowl_game_status(game).tick, ==, ticks);

  g_autofree char *count = g_strdup_printf("%d", ticks);
  g_autofree char *output = NULL;
  measure_attempt(
      folder,
      (const char *const[]){"node", node_arguments[0], node_arguments[1], path, count, NULL},
      &output);
  char *rest = NULL;
  g_assert_cmphex(g_ascii_strtoull(output, &rest, 16), ==, prowl_game_hash(game));
  double wasm = g_ascii_strtod(rest, NULL);
  g_print("A tick of %s: %.2f µs, and %.2f µs in Node: %.2f of the speed (goal 0.5: %s)\n", name,
          1000 * native / ticks, 1000 * wasm / ticks, native / wasm,
          measure_verdict(native / wasm >= 0.5));
}

int main(int argc, char **argv) {
  g_assert_cmpint(argc, ==, 5);
  g_autoptr(Scratch) folder = scratch_new();
  g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv("XDG_CONFIG_HOME", folder, TRUE);
  report_sizes(folder, argv[1]);
  report_opening(folder, argv[2]);
  report_ticks(folder, argv + 3, "Bank Heist", level_load_template("bank-heist", NULL), 1000000);
  report_ticks(folder, argv + 3, "10,000 entities", work_estate(10000), 10000);
  return 0;
}
