/* Opens and saves the same 100,000 entities with prowl-cli and with Tiled, whose paths are the
 * two arguments. */
#include "peers/measure.h"
#include "peers/work.h"

enum { ENTITIES = 100000, RUNS = 3, GOAL_RATIO = 3 };

/* The quickest run, with the file that it wrote. */
static Cost report(const Scratch *folder, const char *label, const char *output,
                   const char *const *command) {
  Cost best = {INFINITY, 0};
  for (int run = 0; run < RUNS; run++) {
    Cost cost = measure_command(folder, command);
    best = cost.seconds < best.seconds ? cost : best;
  }
  g_print("  %-12s %5.2f s  %4.0f MiB  (a file of %.1f MB)\n", label, best.seconds, best.mebibytes,
          scratch_megabytes(folder, output));
  return best;
}

static Cost report_tiled(const Scratch *folder, const char *tiled, const char *format) {
  g_autofree char *label = g_strconcat("Tiled, ", format, NULL);
  g_autofree char *input = g_strconcat("in.", format, NULL);
  g_autofree char *output = g_strconcat("out.", format, NULL);
  MEASURE(folder, tiled, "--export-map", format, "--minimize", "source.tmx", input);
  return report(
      folder, label, output,
      (const char *const[]){tiled, "--export-map", format, "--minimize", input, output, NULL});
}

int main(int argc, char **argv) {
  g_assert_cmpint(argc, ==, 3);
  g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
  g_autoptr(Scratch) folder = scratch_new();
  g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv("XDG_CONFIG_HOME", folder, TRUE);
  g_autoptr(Level) level = work_estate(ENTITIES);
  scratch_write(folder, "in.prowl.json", level_to_text(level));
  scratch_write(folder, "source.tmx", work_as_tmx(level));

  g_print("Open and save %d entities\n", ENTITIES);
  Cost own =
      report(folder, "Prowl", "out.prowl.json",
             (const char *const[]){cli, "format", "in.prowl.json", "-o", "out.prowl.json", NULL});
  static const char *const formats[] = {"json", "tmx"};
  for (int i = 0; i < COUNT_OF(formats); i++) {
    Cost peer = report_tiled(folder, argv[2], formats[i]);
    double ratio = peer.seconds / own.seconds;
    double share = own.mebibytes / peer.mebibytes;
    g_print("    Prowl is %.1f times as fast (goal %d: %s), in %.0f%% of the memory (goal 50%%: "
            "%s)\n",
            ratio, GOAL_RATIO, measure_verdict(ratio >= GOAL_RATIO), 100 * share,
            measure_verdict(share < 0.5));
  }
  return 0;
}
