/* Maps that are damaged at random, and imports that are stopped. */
#include "maps.h"

static GBytes *fixture(const char *name) {
  return read_bytes(g_test_get_filename(G_TEST_DIST, "formats/import", name, NULL));
}

/* A damaged file is refused by name or gives a level that opens, and the sanitizers see the rest.
 */
static void test_damage(gconstpointer name) {
  static const char marks[] = "0123456789-.e,\"<>/[]{} ax";
  g_autoptr(GBytes) whole = fixture(name);
  g_autoptr(GRand) rand = g_rand_new_with_seed(3);
  int size = (int)g_bytes_get_size(whole);
  int refused = 0;
  for (int round = 0; round < 500; round++) {
    char *text = g_memdup2(g_bytes_get_data(whole, NULL), size);
    int place = g_rand_int_range(rand, 0, size);
    text[place] = marks[g_rand_int_range(rand, 0, sizeof marks - 1)];
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, round % 10 ? size : place);
    g_autoptr(GError) error = NULL;
    g_autoptr(MapFile) file = import_read_bytes(bytes, "damaged", NULL, &error);
    if (file)
      imported_free(import_level(file, 0, ""));
    else
      refused += g_str_has_prefix(error->message, "damaged: ");
  }
  g_assert_cmpint(refused, >=, 50);
  g_assert_cmpint(refused, <, 500);
}

static void test_cancel_and_progress(void) {
  g_autoptr(GBytes) bytes = fixture("keep.ldtk");
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  int progress = 0;
  ImportJob job = {.cancellable = cancellable, .progress = &progress};
  g_autoptr(MapFile) file = import_read_bytes(bytes, "keep", &job, NULL);
  g_assert_cmpint(progress, ==, 1000);

  g_cancellable_cancel(cancellable);
  g_autoptr(GError) error = NULL;
  g_assert_null(import_read_bytes(bytes, "keep", &job, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_clear_error(&error);
  g_assert_null(import_convert(file, 0, NULL, &job, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint(progress, ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/damage/ldtk", "keep.ldtk", test_damage);
  g_test_add_data_func("/damage/tmx", "turned.tmx", test_damage);
  g_test_add_func("/damage/cancel-and-progress", test_cancel_and_progress);
  return g_test_run();
}
