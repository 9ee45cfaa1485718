/* Nothing is lost: saving, drafts, and changes made by other programs. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for unshare() */
#include <glib/gstdio.h>
#include <grp.h>
#include <sched.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "edit/arrange.h"
#include "io/disk.h"
#include "io/document-file.h"
#include "io/prefab.h"
#include "support/levels.h"

static GFile *saved_level(const char *name) {
  GFile *file = test_file(name, NULL);
  g_autoptr(Level) level = level_load_template("nine-rooms", NULL);
  g_assert_true(level_save(level, file, NULL));
  return file;
}

static ProwlDocumentFile *open_document_file(GFile *file) {
  g_autoptr(FileVersion) version = file_version_read(file, NULL, NULL, NULL);
  return prowl_document_file_open(file, version);
}

static void keep_error(GError **kept, const GError *error) {
  *kept = error ? g_error_copy(error) : NULL;
}

/* Returns the error, or NULL. */
static GError *save(ProwlDocumentFile *document_file) {
  GError *error = NULL;
  gulong handler = g_signal_connect_swapped(document_file, "saved", G_CALLBACK(keep_error), &error);
  prowl_document_file_save(document_file);
  wait_until(!prowl_document_file_is_saving(document_file));
  g_signal_handler_disconnect(document_file, handler);
  return error;
}

static void move_player(ProwlDocumentFile *document_file) {
  ProwlDocument *document = prowl_document_file_get_document(document_file);
  prowl_document_begin(document, "Move");
  ((Entity *)prowl_document_edit(document, prowl_document_find(document, 1)))->position =
      vec2(0.1, 7);
  prowl_document_commit(document);
}

static void replace_level(GFile *file) {
  g_autoptr(Level) level = level_load_template("open-yard", NULL);
  g_assert_true(level_save(level, file, NULL));
}

static guint count_files(const char *folder) {
  g_autoptr(GFile) file =
      folder ? disk_data_folder(folder) : g_file_new_for_path(g_get_user_cache_dir());
  g_autoptr(GPtrArray) files = disk_list(file, folder ? LEVEL_SUFFIX : "");
  return files->len;
}

static void count_signal(int *count) {
  ++*count;
}

static void test_a_move_changes_one_line(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autofree char *before = test_file_contents(file);
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  move_player(document_file);
  g_assert_true(prowl_document_file_is_modified(document_file));
  g_assert_null(save(document_file));
  g_assert_false(prowl_document_file_is_modified(document_file));

  g_autofree char *after = test_file_contents(file);
  g_auto(GStrv) old_lines = g_strsplit(before, "\n", -1);
  g_auto(GStrv) new_lines = g_strsplit(after, "\n", -1);
  int differing = 0;
  for (int i = 0; old_lines[i]; i++)
    differing += !g_str_equal(old_lines[i], new_lines[i]);
  g_assert_cmpint(differing, ==, 1);
  assert_contains(after, "[0.1, 7]");
}

static void test_a_full_disk_keeps_the_old_file(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autofree char *before = test_file_contents(file);
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  move_player(document_file);

  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, limit.rlim_max});
  g_autoptr(GError) error = save(document_file);
  setrlimit(RLIMIT_FSIZE, &limit);

  g_autofree char *after = test_file_contents(file);
  g_assert_nonnull(error);
  assert_contains(error->message, "a.prowl.json: ");
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpuint(count_files(NULL), ==, 1);
  g_assert_true(prowl_document_file_is_modified(document_file));
}

static void test_links_and_permissions_stay(void) {
  g_autoptr(GFile) file = saved_level("real.prowl.json");
  g_autoptr(GFile) link = test_file("link.prowl.json", NULL);
  g_assert_true(g_file_make_symbolic_link(link, "real.prowl.json", NULL, NULL));
  g_chmod(g_file_peek_path(file), 0660);
  replace_level(link);

  GStatBuf status;
  g_autofree char *text = test_file_contents(file);
  assert_contains(text, "Open Yard");
  g_assert_true(g_file_test(g_file_peek_path(link), G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint(g_stat(g_file_peek_path(file), &status), ==, 0);
  g_assert_cmpuint(status.st_mode & 0777, ==, 0660);
}

static void test_attributes_stay(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  if (setxattr(g_file_peek_path(file), "user.note", "a\0\377", 3, 0) != 0) {
    g_test_skip("this file system has no extended attributes");
    return;
  }
  replace_level(file);
  char value[8];
  gssize length = getxattr(g_file_peek_path(file), "user.note", value, sizeof value);
  g_assert_cmpmem(value, length, "a\0\377", 3);
}

enum { OWNER = 4001, COLLEAGUE = 4002, TEAM = 4003 };

/* The folder's own path may be closed to the user, so the child goes in before it becomes them. */
static void write_as(uid_t user, gid_t other_group, GFile *file) {
  pid_t child = fork();
  if (child == 0) {
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
    _exit(!(chmod(folder, 0777) == 0 && chdir(folder) == 0 && setgroups(1, &other_group) == 0 &&
            setgid(user) == 0 && setuid(user) == 0 &&
            disk_write(g_file_new_for_path("/proc/self/cwd/shared"), "new", 3, NULL)));
  }
  int status = -1;
  waitpid(child, &status, 0);
  g_assert_cmpint(status, ==, 0);
}

static void test_group_and_owner_stay(void) {
  static const struct {
    uid_t writer;
    gid_t writers_group;
    uid_t owner;
    const char *before;
  } cases[] = {{0, 0, OWNER, "older"},
               {OWNER, TEAM, OWNER, "older"},
               {OWNER, OWNER, OWNER, "older"},
               {OWNER, OWNER, OWNER, "o"},
               {COLLEAGUE, TEAM, COLLEAGUE, "older"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_autoptr(GFile) file = test_file("shared", cases[i].before);
    if (chown(g_file_peek_path(file), OWNER, TEAM) != 0) {
      g_test_skip("only root can act as several users");
      return;
    }
    g_chmod(g_file_peek_path(file), 0664);
    write_as(cases[i].writer, cases[i].writers_group, file);
    GStatBuf status;
    g_autofree char *text = test_file_contents(file);
    g_assert_cmpstr(text, ==, "new");
    g_assert_no_errno(g_stat(g_file_peek_path(file), &status));
    g_assert_cmpuint(status.st_uid, ==, cases[i].owner);
    g_assert_cmpuint(status.st_gid, ==, TEAM);
    g_assert_cmpuint(status.st_mode & 07777, ==, 0664);
    g_assert_cmpuint(count_files(NULL), ==, 1);
  }
}

/* The writer can't keep the group in a copy, nor replace another's file in a sticky folder. The
 * disk has room for the copy, and none to lengthen the file after that. */
static void test_a_full_disk_spares_what_is_overwritten(void) {
  enum { KEPT, LOST, NOT_ROOT };
  g_autoptr(GFile) file = test_file("shared", "");
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  g_autofree char *large = g_strnfill(600 << 10, 'x');
  pid_t child = fork();
  if (child == 0) {
    if (unshare(CLONE_NEWNS) != 0 || mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("none", folder, "tmpfs", 0, "size=1m,mode=1777") != 0 || chdir(folder) != 0 ||
        !g_file_set_contents("shared", "older", -1, NULL) || chown("shared", 0, TEAM) != 0 ||
        chmod("shared", 0666) != 0 || setgroups(0, NULL) != 0 || setgid(COLLEAGUE) != 0 ||
        setuid(COLLEAGUE) != 0)
      _exit(NOT_ROOT);
    char *text = NULL;
    gsize length = 0;
    disk_write(g_file_new_for_path("/proc/self/cwd/shared"), large, strlen(large), NULL);
    g_file_get_contents("shared", &text, &length, NULL);
    _exit(length == strlen("older") && g_str_equal(text, "older") ? KEPT : LOST);
  }
  int status = -1;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == NOT_ROOT)
    g_test_skip("only root can mount a small disk");
  else
    g_assert_cmpint(status, ==, KEPT);
}

static void test_outputs_spare_the_inputs(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autoptr(GFile) map = test_file("cave.tmx", "<map/>");
  g_autoptr(GFile) other = test_file("other", "");
  g_autoptr(GFile) hard = test_file("hard", NULL);
  g_autoptr(GFile) soft = test_file("soft", NULL);
  g_assert_no_errno(link(g_file_peek_path(file), g_file_peek_path(hard)));
  g_assert_no_errno(symlink("cave.tmx", g_file_peek_path(soft)));
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  prowl_document_file_add_source(document_file, map);
  g_assert_true(prowl_document_file_check_output(document_file, other, NULL));
  g_assert_true(prowl_document_file_has_file(document_file, hard));
  g_assert_false(prowl_document_file_check_output(document_file, hard, NULL));
  g_autoptr(GError) error = NULL;
  g_assert_false(prowl_document_file_check_output(document_file, soft, &error));
  assert_contains(error->message, "cave.tmx, which an open level was imported from");
}

static void test_outside_changes(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  ProwlDocument *document = prowl_document_file_get_document(document_file);
  int changes = 0;
  g_signal_connect_swapped(document_file, "changed-on-disk", G_CALLBACK(count_signal), &changes);
  move_player(document_file);
  g_assert_null(save(document_file));
  prowl_document_file_check(document_file);
  g_assert_cmpint(changes, ==, 0);

  g_autofree char *mine = test_file_contents(file);
  replace_level(file);
  wait_until(changes == 1);
  g_autoptr(GError) error = save(document_file);
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  g_autoptr(FileVersion) version = file_version_read(file, NULL, NULL, NULL);
  g_assert_true(prowl_document_file_reload(document_file, version, NULL));
  g_autofree char *theirs = test_file_contents(file);
  g_autofree char *reloaded = level_to_text(prowl_document_get_level(document));
  g_assert_cmpstr(reloaded, ==, theirs);
  g_assert_false(prowl_document_file_is_modified(document_file));
  prowl_document_undo(document);
  g_autofree char *undone = level_to_text(prowl_document_get_level(document));
  g_assert_cmpstr(undone, ==, mine);
}

static void test_a_deleted_file_leaves_work_to_save(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  g_assert_true(g_file_delete(file, NULL, NULL));
  prowl_document_file_check(document_file);
  g_assert_true(prowl_document_file_is_modified(document_file));
  g_assert_null(save(document_file));
}

static void test_drafts(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autofree char *before = test_file_contents(file);
  ProwlDocumentFile *crashed = open_document_file(file);
  move_player(crashed);
  wait_until(count_files("drafts") == 1);
  g_autoptr(GPtrArray) while_open = draft_claim_orphans();
  g_assert_cmpuint(while_open->len, ==, 0);
  g_object_unref(crashed);

  g_autofree char *after = test_file_contents(file);
  g_assert_cmpstr(after, ==, before);
  g_autoptr(GPtrArray) orphans = draft_claim_orphans();
  g_assert_cmpuint(orphans->len, ==, 1);
  g_autoptr(Level) drafted = level_load(draft_get_file(orphans->pdata[0]), NULL);
  g_autoptr(ProwlDocumentFile) document_file =
      prowl_document_file_recover(g_ptr_array_steal_index(orphans, 0), drafted);
  g_assert_true(prowl_document_file_is_modified(document_file));
  g_assert_null(save(document_file));
  g_autofree char *recovered = test_file_contents(file);
  assert_contains(recovered, "[0.1, 7]");
  g_assert_cmpuint(count_files("drafts"), ==, 0);
}

static void test_an_edit_during_a_save_stays_unsaved(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  prowl_document_file_save(document_file);
  move_player(document_file);
  wait_until(!prowl_document_file_is_saving(document_file));
  g_autofree char *saved = test_file_contents(file);
  g_assert_null(strstr(saved, "[0.1, 7]"));
  g_assert_true(prowl_document_file_is_modified(document_file));
  wait_until(count_files("drafts") == 1);
}

static void test_a_save_follows_a_save_as(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autoptr(GFile) copy = test_file("b.prowl.json", NULL);
  g_autofree char *before = test_file_contents(file);
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  prowl_document_file_save_as(document_file, copy);
  move_player(document_file);
  g_assert_null(save(document_file));
  g_autofree char *after = test_file_contents(file);
  g_autofree char *copied = test_file_contents(copy);
  g_assert_cmpstr(after, ==, before);
  assert_contains(copied, "[0.1, 7]");
  g_assert_false(prowl_document_file_is_modified(document_file));
}

static void test_a_failed_save_as_spares_the_old_file(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  g_autoptr(GFile) nowhere = test_file("no-folder/b.prowl.json", NULL);
  g_autofree char *before = test_file_contents(file);
  g_autoptr(ProwlDocumentFile) document_file = open_document_file(file);
  move_player(document_file);
  prowl_document_file_save_as(document_file, nowhere);
  g_autoptr(GError) error = save(document_file);
  g_autofree char *after = test_file_contents(file);
  assert_contains(error->message, "b.prowl.json: ");
  g_assert_cmpstr(after, ==, before);
  g_assert_true(g_file_equal(prowl_document_file_get_file(document_file), file));
}

static void test_letting_go_finishes_the_writing(void) {
  g_autoptr(GFile) file = saved_level("a.prowl.json");
  ProwlDocumentFile *document_file = open_document_file(file);
  move_player(document_file);
  wait_until(count_files("drafts") == 1);
  prowl_document_file_save(document_file);
  g_object_unref(document_file);
  g_autofree char *saved = test_file_contents(file);
  assert_contains(saved, "[0.1, 7]");
  g_assert_cmpuint(count_files("drafts"), ==, 0);
}

static void note_selection_size(ProwlDocumentFile *document_file, ProwlEditor *editor) {
  g_object_set_data(G_OBJECT(document_file), "selected",
                    GINT_TO_POINTER(1 + selection_count(prowl_editor_get_selection(editor))));
}

/* A window looks at the selection when the state changes, so it must hold nothing deleted. */
static void test_state_changes_after_the_selection(void) {
  g_autoptr(Level) level = level_load_template("nine-rooms", NULL);
  g_autoptr(ProwlDocumentFile) document_file = prowl_document_file_new(level);
  g_autoptr(ProwlEditor) editor = prowl_editor_new(prowl_document_file_get_document(document_file));
  g_signal_connect(document_file, "state-changed", G_CALLBACK(note_selection_size), editor);
  prowl_editor_select_all(editor, NULL);
  arrange_delete(editor);
  g_assert_cmpint(GPOINTER_TO_INT(g_object_get_data(G_OBJECT(document_file), "selected")), ==, 1);
}

static void test_prefab_names_are_text(void) {
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_assert_true(prefab_save("../a/b 巡逻兵", level, NULL));
  g_auto(GStrv) names = prefab_list();
  g_assert_cmpstrv(names, ((const char *[]){"../a/b 巡逻兵", NULL}));
  g_autoptr(Level) loaded = prefab_load(names[0], NULL);
  g_assert_cmpint(level_slot_count(loaded), ==, 2);
  g_assert_true(prefab_delete(names[0], NULL));
  g_assert_cmpuint(count_files("prefabs"), ==, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  /* These two fork, so they come before any test that starts a thread. */
  g_test_add_func("/document-file/a-full-disk-spares-what-is-overwritten",
                  test_a_full_disk_spares_what_is_overwritten);
  g_test_add_func("/document-file/group-and-owner-stay", test_group_and_owner_stay);
  g_test_add_func("/document-file/a-move-changes-one-line", test_a_move_changes_one_line);
  g_test_add_func("/document-file/a-full-disk-keeps-the-old-file",
                  test_a_full_disk_keeps_the_old_file);
  g_test_add_func("/document-file/links-and-permissions-stay", test_links_and_permissions_stay);
  g_test_add_func("/document-file/attributes-stay", test_attributes_stay);
  g_test_add_func("/document-file/outputs-spare-the-inputs", test_outputs_spare_the_inputs);
  g_test_add_func("/document-file/outside-changes", test_outside_changes);
  g_test_add_func("/document-file/a-deleted-file-leaves-work-to-save",
                  test_a_deleted_file_leaves_work_to_save);
  g_test_add_func("/document-file/drafts", test_drafts);
  g_test_add_func("/document-file/an-edit-during-a-save-stays-unsaved",
                  test_an_edit_during_a_save_stays_unsaved);
  g_test_add_func("/document-file/a-save-follows-a-save-as", test_a_save_follows_a_save_as);
  g_test_add_func("/document-file/a-failed-save-as-spares-the-old-file",
                  test_a_failed_save_as_spares_the_old_file);
  g_test_add_func("/document-file/letting-go-finishes-the-writing",
                  test_letting_go_finishes_the_writing);
  g_test_add_func("/document-file/prefab-names-are-text", test_prefab_names_are_text);
  g_test_add_func("/document-file/state-changes-after-the-selection",
                  test_state_changes_after_the_selection);
  return g_test_run();
}
