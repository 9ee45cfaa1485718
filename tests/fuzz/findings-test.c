/* What the fuzzers found, each cut down to its cause. */
#include "fuzz/exercise.h"
#include "support/levels.h"

static Level *level_of(const char *mode, const char *members) {
  g_autofree char *draft =
      g_strdup_printf("{'format': 'prowl-level', 'version': 1, 'mode': '%s', %s}", mode, members);
  g_autofree char *text = json_quotes(draft);
  g_autoptr(GError) error = NULL;
  Level *level = level_parse(text, -1, "finding", &error);
  g_assert_no_error(error);
  return level;
}

/* Standing places and a bank were supplied beyond the map, so the baked level didn't open. */
static void test_mooring_at_the_edge(void) {
  g_autoptr(Level) level = level_of(
      "crossing", "'entities': [{'id': 1, 'kind': 'mooring', 'position': [100000, 0], 'side': "
                  "'start'}, {'id': 2, 'kind': 'mooring', 'position': [99990, 0], 'side': 'far'}]");
  g_autoptr(GBytes) bytes = exercise_export(level, "baked");
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) baked =
      level_parse(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), "baked", &error);
  g_assert_no_error(error);
  /* Two moorings, two banks, and a place on each for six figures. */
  g_assert_cmpint(level_slot_count(baked) - FIRST_ENTITY_SLOT, ==, 2 + 2 + 2 * 6);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/findings/mooring-at-the-edge", test_mooring_at_the_edge);
  return g_test_run();
}
