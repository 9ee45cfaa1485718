/* Opens and saves the same 100,000 entities with prowl-cli and with Tiled, whose paths are the
 * two arguments. */
#include "benchmarks/measure.h"
#include "benchmarks/work.h"

enum { ENTITIES = 100000, RUNS = 3, GOAL_RATIO = 3 };

static Cost report(const Scratch *folder, const char *label, const char *output, Cost cost) {
  g_print("  %-12s %5.2f s  %4.0f MiB  (a file of %.1f MB)\n", label, cost.seconds, cost.mebibytes,
          scratch_megabytes(folder, output));
  return cost;
}

/* The mean of several runs, which together take about as long as one of Tiled's. */
static Cost report_prowl(const Scratch *folder, const char *cli) {
  Cost mean = {0, 0};
  for (int run = 0; run < RUNS; run++) {
    Cost cost = MEASURE(folder, cli, "format", "in.prowl.json", "-o", "out.prowl.json");
    mean = (Cost){mean.seconds + cost.seconds / RUNS, cost.mebibytes};
  }
  return report(folder, "Prowl", "out.prowl.json", mean);
}

static Cost report_tiled(const Scratch *folder, const char *tiled, const char *format) {
  g_autofree char *label = g_strconcat("Tiled, ", format, NULL);
  g_autofree char *input = g_strconcat("in.", format, NULL);
  g_autofree char *output = g_strconcat("out.", format, NULL);
  if (!g_str_equal(format, "tmx"))
    MEASURE(folder, tiled, "--export-map", format, "--minimize", "in.tmx", input);
  return report(folder, label, output,
                MEASURE(folder, tiled, "--export-map", format, "--minimize", input, output));
}

int main(int argc, char **argv) {
  g_assert_cmpint(argc, ==, 3);
  g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
  g_autoptr(Scratch) folder = scratch_new();
  g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);
  g_setenv("XDG_CONFIG_HOME", folder, TRUE);
  g_autoptr(Level) level = work_estate(ENTITIES);
  scratch_write(folder, "in.prowl.json", level_to_text(level));
  scratch_write(folder, "in.tmx", work_as_tmx(level));

  g_print("Open and save %d entities\n", ENTITIES);
  Cost own = report_prowl(folder, cli);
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
