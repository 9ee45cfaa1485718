/* The programs that the runtime's guide gives do what it says. */
#include "exports.h"

static char *read_doc(const char *name) {
  g_autoptr(GFile) file =
      g_file_new_build_filename(g_test_get_dir(G_TEST_DIST), "../docs", name, NULL);
  return test_file_contents(file);
}

static char *run_loader(const Level *level) {
  g_autofree char *path = export_level_as("baked", level);
  const char *script = g_test_get_filename(G_TEST_DIST, "../docs/load-level.js", NULL);
  char *output = NULL;
  g_assert_cmpint(run_program((const char *[]){"node", script, path, NULL}, &output), ==, 0);
  return output;
}

static void test_first_program(void) {
  g_autofree char *guide = read_doc("frontends.md");
  g_autofree char *source = read_doc("play.c");
  g_assert_nonnull(strstr(guide, source));
  g_autoptr(Level) level =
      test_level("'rules': {'player_speed': 3},",
                 "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
                 "{'id': 2, 'kind': 'area', 'name': 'Hall', 'points': [[-1, 2], [1, 2], [0, 9]]}");
  g_autofree char *path = export_level_as("runtime", level);
  const char *program = g_test_get_filename(G_TEST_BUILT, "formats/play", NULL);
  g_autofree char *output = NULL;
  g_assert_cmpint(
      run_program((const char *[]){"sh", "-c", "\"$0\" < \"$1\"", program, path, NULL}, &output),
      ==, 0);
  g_assert_true(g_str_has_prefix(output, "area-entered: Hall\nat 0.0, 6.0\nhash "));
}

static void test_loader(void) {
  if (!have_program("node"))
    return;
  g_autoptr(Level) level = awkward_level();
  g_autofree char *output = run_loader(level);
  assert_contains(output, ": 4 treasures\n");
  assert_contains(output, "guard 5, 1.5 m/s: 3.0,-2.0 7.0,-2.0 7.0,2.0 3.0,2.0 3.0,-2.0\n");
  assert_contains(output, "guard 16, 1 m/s: 2.0,4.0 4.0,4.0 6.0,3.0\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/guide/first-program", test_first_program);
  g_test_add_func("/guide/loader", test_loader);
  return g_test_run();
}
