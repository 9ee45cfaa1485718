/* Linked with no-page.c, as a build without the feature `html` is. */
#include "formats/exports.h"

static void test_says_why(void) {
  g_autoptr(Level) level = awkward_level();
  g_autoptr(GFile) file = test_file("level.html", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(
      export_to_file(export_format_find("html"), (ExportJob){.level = level}, file, &error));
  assert_contains(error->message, "-Dhtml=enabled");
  g_assert_false(g_file_query_exists(file, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/no-page/says-why", test_says_why);
  return g_test_run();
}
