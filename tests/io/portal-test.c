/* Files as the document portal lays them out. flatpak/prove meets the real portal. */
#include <glib/gstdio.h>
#include <sys/xattr.h>

#include "io/disk.h"
#include "io/portal.h"
#include "support/levels.h"

static GFile *handed_over(const char *name, const char *contents) {
  g_autofree char *folder = g_build_filename(g_get_user_runtime_dir(), "doc", "1a2b3c4d", NULL);
  GFile *file = g_file_new_build_filename(folder, name, NULL);
  g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), contents, -1, NULL));
  return file;
}

static void assert_known_as(GFile *file, const char *name, const char *folder) {
  g_autofree char *actual_name = portal_name_file(file);
  g_autoptr(GFile) actual_folder = portal_find_folder(file);
  g_assert_cmpstr(actual_name, ==, name);
  g_assert_cmpstr(actual_folder ? g_file_peek_path(actual_folder) : NULL, ==, folder);
}

static void test_an_ordinary_file(void) {
  g_autoptr(GFile) file = g_file_new_for_path("/no such folder/doc/1a2b/yard.prowl.json");
  assert_known_as(file, "/no such folder/doc/1a2b/yard.prowl.json", "/no such folder/doc/1a2b");
  g_assert_false(portal_has_withdrawn(file));
}

static void test_an_older_portal(void) {
  g_autoptr(GFile) file = handed_over("yard.prowl.json", "{");
  assert_known_as(file, "yard.prowl.json", NULL);
  g_autoptr(GError) error = NULL;
  g_assert_null(level_load(file, &error));
  g_assert_true(g_str_has_prefix(error->message, "yard.prowl.json:"));

  g_autoptr(GFile) in_folder = g_file_new_for_path("/run/flatpak/doc/9f8e/maps/cave.tmx");
  assert_known_as(in_folder, "maps/cave.tmx", NULL);
}

static void test_a_newer_portal(void) {
  static const char path[] = "/home/关卡/yard.prowl.json";
  g_autoptr(GFile) file = handed_over("yard.prowl.json", "");
  if (setxattr(g_file_peek_path(file), "user.document-portal.host-path", path, strlen(path), 0))
    g_test_skip("this file system has no extended attributes");
  else
    assert_known_as(file, path, "/home/关卡");
}

static void test_one_file_handed_over_twice(void) {
  static const char path[] = "/home/yard.prowl.json";
  g_autoptr(GFile) opened = handed_over("opened", "");
  g_autoptr(GFile) chosen = handed_over("chosen", "");
  g_assert_null(disk_find_replaced(chosen, &opened, 1));
  if (setxattr(g_file_peek_path(opened), "user.document-portal.host-path", path, strlen(path), 0) ||
      setxattr(g_file_peek_path(chosen), "user.document-portal.host-path", path, strlen(path), 0))
    g_test_skip("this file system has no extended attributes");
  else
    g_assert_true(disk_find_replaced(chosen, &opened, 1) == opened);
}

static void test_withdrawal(void) {
  g_autoptr(GFile) file = handed_over("yard.prowl.json", "");
  g_autoptr(GFile) folder = g_file_get_parent(file);
  g_assert_false(portal_has_withdrawn(file));
  /* A file that was deleted can be written again. */
  g_assert_cmpint(g_remove(g_file_peek_path(file)), ==, 0);
  g_assert_false(portal_has_withdrawn(file));
  g_assert_cmpint(g_rmdir(g_file_peek_path(folder)), ==, 0);
  g_assert_true(portal_has_withdrawn(file));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/portal/an-ordinary-file", test_an_ordinary_file);
  g_test_add_func("/portal/an-older-portal", test_an_older_portal);
  g_test_add_func("/portal/a-newer-portal", test_a_newer_portal);
  g_test_add_func("/portal/one-file-handed-over-twice", test_one_file_handed_over_twice);
  g_test_add_func("/portal/withdrawal", test_withdrawal);
  return g_test_run();
}
