/* How the time and the memory of prowl-cli, whose path is the argument, grow with a level. */
#include "benchmarks/measure.h"
#include "benchmarks/work.h"
#include "formats/formats.h"

enum { SMALL = 10000, LARGE = 10 * SMALL, GOAL_RATIO = 15 };

/* The small level takes few of the clock's hundredths, so its runs are averaged. */
enum { SMALL_RUNS = 2 };

static Scratch *folder_with(int entities) {
  Scratch *folder = scratch_new();
  g_autoptr(Level) level = work_estate(entities);
  scratch_write(folder, "level.prowl.json", level_to_text(level));
  scratch_write(folder, "map.tmx", work_as_tmx(level));
  return folder;
}

static void compare(const Scratch *small, const Scratch *large, const char *label,
                    const char *const *command) {
  Cost one = {0, 0};
  for (int run = 0; run < SMALL_RUNS; run++) {
    Cost cost = measure_command(small, command);
    one = (Cost){one.seconds + cost.seconds / SMALL_RUNS, cost.mebibytes};
  }
  Cost ten = measure_command(large, command);
  double time = ten.seconds / one.seconds;
  double memory = ten.mebibytes / one.mebibytes;
  g_print("  %-13s %5.2f s %4.0f MiB | %5.2f s %4.0f MiB | %4.1f and %4.1f times (goal %d: %s)\n",
          label, one.seconds, one.mebibytes, ten.seconds, ten.mebibytes, time, memory, GOAL_RATIO,
          measure_verdict(real_max(time, memory) <= GOAL_RATIO));
}
#define COMPARE(label, ...) compare(small, large, (label), (const char *const[]){__VA_ARGS__, NULL})

int main(int argc, char **argv) {
  g_assert_cmpint(argc, ==, 2);
  g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
  g_autoptr(Scratch) small = folder_with(SMALL);
  g_autoptr(Scratch) large = folder_with(LARGE);
  g_autoptr(Level) sample = work_estate(ESTATE_ROOM_ENTITIES);

  g_print("Time and peak memory at %d entities | at %d | their ratios\n", SMALL, LARGE);
  COMPARE("check", cli, "check", "level.prowl.json");
  COMPARE("import", cli, "import", "map.tmx", "-o", "out");
  for (int i = 0; export_format_at(i); i++) {
    const ExportFormat *format = export_format_at(i);
    g_autofree char *label = g_strconcat("export ", format->name, NULL);
    if (export_format_refusal(format, sample))
      g_print("  %-13s is not in this build\n", label);
    else
      COMPARE(label, cli, "export", "level.prowl.json", "--format", format->name, "-o", "out");
  }
  return 0;
}
