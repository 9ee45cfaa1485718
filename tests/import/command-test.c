/* prowl-cli import. */
#include "maps.h"

static int run_import(const char *option, const char *value, GFile *out, char **output) {
  const char *words[] = {g_getenv("PROWL_CLI"),
                         "import",
                         g_test_get_filename(G_TEST_DIST, "import", "keep.ldtk", NULL),
                         "-o",
                         g_file_peek_path(out),
                         option,
                         value,
                         NULL};
  return run_program(words, output);
}

static void test_writes_and_reports(void) {
  g_autoptr(GFile) out = test_file("hall.prowl.json", NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(run_import("--map", "STAIRS=Exit", out, &output), ==, 0);
  assert_contains(output, "“Stairs”, 1 object: exit\n");
  assert_contains(output, "--level chooses another: Moat/Bank");
  g_autoptr(Level) level = level_load(out, NULL);
  assert_frame(entity_with_id(level, 6, &exit_kind), 4, 0, 6, 1);
}

static void test_chooses_a_level(void) {
  g_autoptr(GFile) out = test_file("bank.prowl.json", NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(run_import("--level", "bank", out, &output), ==, 0);
  g_autoptr(Level) level = level_load(out, NULL);
  g_assert_cmpstr(level_settings(level)->entity.name, ==, "Moat/Bank");
  g_assert_cmpint(count_of_kind(level, &treasure_kind), ==, 1);
}

static void test_bad_usage_writes_nothing(void) {
  static const char *const cases[][3] = {{"--map", "stairs=lift", "KIND is one of"},
                                         {"--map", "stairs", "is not NAME=KIND"},
                                         {"--level", "Attic", "there is no level “Attic”"}};
  g_autoptr(GFile) out = test_file("old.prowl.json", "old");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *output = NULL;
    g_assert_cmpint(run_import(cases[i][0], cases[i][1], out, &output), ==, 2);
    assert_contains(output, cases[i][2]);
    g_autofree char *contents = test_file_contents(out);
    g_assert_cmpstr(contents, ==, "old");
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/command/writes-and-reports", test_writes_and_reports);
  g_test_add_func("/command/chooses-a-level", test_chooses_a_level);
  g_test_add_func("/command/bad-usage-writes-nothing", test_bad_usage_writes_nothing);
  return g_test_run();
}
