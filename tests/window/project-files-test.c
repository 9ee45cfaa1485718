/* A project in the window: opening it, its tabs, and that none of its work is lost. */
#include "app/page/saving.h"
#include "edit/project-commands.h"
#include "io/disk.h"
#include "window/driver.h"

#define YARD "levels/yard.prowl.json"
#define CELLAR "levels/cellar.prowl.json"
#define ONE_GUARD(name)                                                                            \
  "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': ["                        \
  "{'id': 3, 'type': 'clerk', 'position': [1, 1], 'name': '" name "'}]}"

enum { GUARD = 3 };

static const char *shown_path(Driver *driver) {
  ProwlPage *page = prowl_window_get_page(driver->window);
  return page ? prowl_page_get_path(page) : NULL;
}

static const char *guard_name(Driver *driver) {
  return driver_entity(driver, GUARD) ? ((const Entity *)driver_entity(driver, GUARD))->name : NULL;
}

static guint count_windows(Driver *driver) {
  return g_list_length(gtk_application_get_windows(GTK_APPLICATION(driver->application)));
}

static void open_path(Driver *driver, GFile *folder, const char *path) {
  g_autoptr(GFile) file = test_project_file(folder, path);
  prowl_window_open(driver->window, file);
  settle();
}

static void empty_level(Driver *driver, const char *path) {
  driver_open_document(driver, path);
  driver_key(driver, "ctrl+a Delete");
  g_assert_null(driver_entity(driver, GUARD));
}

static gboolean file_has(GFile *folder, const char *path, const char *part) {
  g_autofree char *text = test_project_read(folder, path);
  return text && strstr(text, part);
}

static void test_one_window(Driver *driver) {
  g_autoptr(GFile) folder = test_project("one", "");
  test_project_write(folder, "spare.prowl.json", ONE_GUARD("Spare"));
  driver_open_welcome(driver);
  open_path(driver, folder, YARD);
  g_assert_cmpstr(guard_name(driver), ==, "Otto");
  open_path(driver, folder, CELLAR);
  open_path(driver, folder, PROJECT_FILE_NAME);
  open_path(driver, folder, ".");
  g_assert_cmpstr(guard_name(driver), ==, "Uwe");

  open_path(driver, folder, "spare.prowl.json");
  g_assert_cmpuint(count_windows(driver), ==, 1);
  g_assert_cmpstr(((const Entity *)driver_entity(driver, GUARD))->kind->name, ==, "guard");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Add to Project"));
  g_assert_cmpint(project_index_of(driver_project(driver), "spare.prowl.json"), ==, 2);
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Add to Project"));
  driver_key(driver, "ctrl+z");
  driver_find(driver, GTK_TYPE_BUTTON, "Add to Project");
}

static void test_tabs(Driver *driver) {
  g_autoptr(GFile) folder = test_project("tabs", "");
  driver_open_project(driver, folder);
  driver_open_document(driver, CELLAR);
  empty_level(driver, YARD);
  driver_find(driver, GTK_TYPE_LABEL, "• Yard");
  await_title("• Night Work");
  driver_key(driver, "ctrl+Tab");
  g_assert_null(shown_path(driver));
  driver_key(driver, "ctrl+Next");
  g_assert_cmpstr(shown_path(driver), ==, CELLAR);
  driver_key(driver, "ctrl+shift+Tab ctrl+Prior");
  g_assert_cmpstr(shown_path(driver), ==, YARD);
  driver_key(driver, "alt+2 alt+9");
  g_assert_cmpstr(shown_path(driver), ==, CELLAR);
  driver_key(driver, "alt+3");
  g_assert_cmpstr(shown_path(driver), ==, YARD);

  /* With a question and a proof under way. */
  gpointer page = prowl_window_get_page(driver->window);
  g_object_add_weak_pointer(page, &page);
  prowl_prover_start(prowl_page_get_prover(page));
  page_ask_about_file(page, "changed", "%s", (AlertFunc)abort);
  driver_await_dialog(driver);
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.close-tab", NULL);
  wait_until(!page);
  driver_await_no_dialog(driver);
  driver_key(driver, "ctrl+w");
  g_assert_null(shown_path(driver));

  driver_open_document(driver, YARD);
  g_assert_null(guard_name(driver));
  driver_key(driver, "ctrl+z");
  g_assert_cmpstr(guard_name(driver), ==, "Otto");
  await_title("Night Work");
}

static void test_tab_dragged_out(Driver *driver) {
  g_autoptr(GFile) folder = test_project("dragged", "");
  driver_open_project(driver, folder);
  driver_open_document(driver, YARD);
  AdwTabView *view = adw_tab_bar_get_view(driver_find(driver, ADW_TYPE_TAB_BAR, NULL));
  AdwTabView *outside = NULL;
  g_signal_emit_by_name(view, "create-window", &outside);
  adw_tab_view_transfer_page(view, adw_tab_view_get_selected_page(view), outside, 0);
  wait_until(adw_tab_view_get_n_pages(view) == 2);
  g_assert_cmpstr(shown_path(driver), ==, YARD);
}

static void test_prefab(Driver *driver) {
  g_autoptr(GFile) folder = test_project("prefab", "");
  driver_open_project(driver, folder);
  driver_open_document(driver, "prefabs/post.prowl.json");
  driver_find(driver, GTK_TYPE_LABEL, "This is a prefab*");
  ProwlChecker *checker = prowl_page_get_checker(prowl_window_get_page(driver->window));
  wait_until(prowl_checker_get_marks(checker).checked);
  g_assert_cmpuint(prowl_checker_count(checker), ==, 0);
  g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(driver->window), "play"));
}

static void test_closing(Driver *driver) {
  g_autoptr(GFile) folder =
      test_project("closing", "'exports': [{'format': 'baked', 'to': 'game/{name}.json'}],");
  driver_open_project(driver, folder);
  for (int i = 0; i < 2; i++) {
    driver_open_document(driver, i ? CELLAR : YARD);
    driver_click_at(driver, vec2(10, 14));
    driver_fill(driver, "Name", i ? "Berta" : "Anna");
    driver_key(driver, "ctrl+w");
  }
  driver_key(driver, "ctrl+w");
  driver_answer(driver, "Cancel");
  g_assert_true(file_has(folder, YARD, "Otto"));
  driver_key(driver, "ctrl+w");
  driver_click(driver, widget_await(driver_await_dialog(driver), GTK_TYPE_BUTTON, "Save"));
  wait_until(count_windows(driver) == 0);
  g_assert_true(file_has(folder, YARD, "Anna") && file_has(folder, CELLAR, "Berta"));
  g_assert_true(file_has(folder, "game/yard.json", "Anna"));
  g_assert_true(file_has(folder, "game/cellar.json", "Berta"));
}

static void test_removed_before_saving(Driver *driver) {
  g_autoptr(GFile) folder = test_project("removed", "");
  driver_open_project(driver, folder);
  ProwlProject *project = driver_project(driver);
  const Level *yard = prowl_document_get_level(project_find_document(project, YARD));
  g_autofree char *untouched = project_add_new_level(project, yard, "Shed", NULL);
  g_autofree char *path = project_add_new_level(project, yard, "Roof", NULL);
  driver_open_document(driver, path);
  driver_click_at(driver, vec2(10, 14));
  driver_fill(driver, "Name", "Anna");
  project_remove_level(project, untouched);
  project_remove_level(project, path);
  driver_key(driver, "ctrl+w");
  driver_answer(driver, "Add to Project");
  driver_key(driver, "ctrl+w");
  driver_click(driver, widget_await(driver_await_dialog(driver), GTK_TYPE_BUTTON, "Save"));
  wait_until(count_windows(driver) == 0);
  g_assert_true(file_has(folder, path, "Anna") && file_has(folder, PROJECT_FILE_NAME, path));
  g_assert_false(file_has(folder, untouched, "Otto"));
}

/* As by a checkout of a branch that lacks the cellar. */
static void delete_cellar(Driver *driver, GFile *folder) {
  g_autoptr(GFile) file = test_project_file(folder, CELLAR);
  test_project_write(folder, PROJECT_FILE_NAME,
                     "{'format': 'prowl-project', 'version': 1, 'name': 'Night Work',"
                     "'levels': ['" YARD "'], 'types': {'clerk': {'kind': 'guard'}}}");
  g_assert_true(g_file_delete(file, NULL, NULL));
  widget_await(driver->window, GTK_TYPE_LABEL, "This level’s file was deleted*");
}

static void save(Driver *driver) {
  driver_key(driver, "ctrl+s");
  await_title("Night Work");
}

static void test_deleted_on_disk(Driver *driver) {
  g_autoptr(GFile) folder = test_project("deleted", "");
  driver_open_project(driver, folder);
  ProwlProject *project = driver_project(driver);
  driver_open_document(driver, CELLAR);
  delete_cellar(driver, folder);
  ProwlDocument *cellar = project_find_document(project, CELLAR);
  prowl_project_begin(project, "Change Every Level");
  prowl_project_join(project, cellar);
  ((Settings *)prowl_document_edit(cellar, SETTINGS_SLOT))->seed++;
  prowl_project_commit(project);
  save(driver);
  g_assert_false(file_has(folder, CELLAR, "Uwe"));

  test_project_write(folder, CELLAR, ONE_GUARD("Back"));
  wait_until(g_strcmp0(guard_name(driver), "Back") == 0);
  delete_cellar(driver, folder);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Add to Project"));
  save(driver);
  g_assert_true(file_has(folder, CELLAR, "Back"));

  delete_cellar(driver, folder);
  driver_key(driver, "ctrl+a Delete");
  await_title("• Night Work");
  save(driver);
  g_assert_true(file_has(folder, CELLAR, "prowl-level"));
}

static void test_failed_export(Driver *driver) {
  g_autoptr(GFile) folder =
      test_project("failing", "'exports': [{'format': 'vellum', 'to': 'game/{name}.json'}],");
  driver_open_project(driver, folder);
  empty_level(driver, YARD);
  driver_key(driver, "ctrl+s");
  widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL, "Saved, but Couldn’t Export");
  g_assert_false(file_has(folder, YARD, "Otto"));
}

static void test_changed_on_disk(Driver *driver) {
  g_autoptr(GFile) folder = test_project("changed", "");
  driver_open_project(driver, folder);
  driver_open_document(driver, YARD);
  test_project_write(folder, YARD, ONE_GUARD("Pulled"));
  wait_until(g_strcmp0(guard_name(driver), "Pulled") == 0);

  empty_level(driver, YARD);
  test_project_write(folder, YARD, ONE_GUARD("Theirs"));
  driver_answer(driver, "Keep Mine");
  g_assert_null(guard_name(driver));
  driver_key(driver, "ctrl+s");
  driver_answer(driver, "Reload");
  wait_until(g_strcmp0(guard_name(driver), "Theirs") == 0);

  empty_level(driver, YARD);
  test_project_write(folder, YARD, ONE_GUARD("Again"));
  driver_answer(driver, "Keep Mine");
  driver_key(driver, "ctrl+s");
  driver_answer(driver, "Overwrite");
  await_title("Night Work");
  g_assert_false(file_has(folder, YARD, "Again"));
}

static guint count_drafts(void) {
  g_autoptr(GFile) folder = disk_data_folder("drafts");
  g_autoptr(GPtrArray) files = disk_list(folder, LEVEL_SUFFIX);
  return files->len;
}

static void test_drafts(Driver *driver) {
  g_autoptr(GFile) folder = test_project("drafts", "");
  driver_open_project(driver, folder);
  empty_level(driver, YARD);
  project_rename_level(driver_project(driver), CELLAR, "Vault");
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_free(project_add_new_level(driver_project(driver), level, "Roof", NULL));
  wait_until(count_drafts() == 4);
  project_remove_level(driver_project(driver), "levels/roof.prowl.json");
  wait_until(count_drafts() == 3);
  g_assert_true(prowl_project_take_step(driver_project(driver), NULL, HISTORY_UNDO, NULL));
  wait_until(count_drafts() == 4);
  gtk_window_destroy(GTK_WINDOW(driver->window));
  settle();

  driver_open_welcome(driver);
  prowl_window_offer_drafts(driver->window);
  driver_answer(driver, "Recover");
  await_title("• Night Work");
  g_assert_cmpuint(count_windows(driver), ==, 1);
  g_assert_true(file_has(folder, YARD, "Otto"));
  driver_key(driver, "ctrl+s");
  await_title("Night Work");
  g_assert_false(file_has(folder, YARD, "Otto") || file_has(folder, CELLAR, "Uwe"));
  g_assert_true(file_has(folder, "levels/vault.prowl.json", "Uwe"));
  g_assert_true(file_has(folder, "levels/roof.prowl.json", "player"));
  g_assert_true(file_has(folder, PROJECT_FILE_NAME, "levels/roof.prowl.json"));
  wait_until(count_drafts() == 0);
}

static void test_bad_project_file(Driver *driver) {
  static const char *const texts[] = {
      "{'format': 'prowl-pro", "{'format': 'prowl-project', 'version': 99}",
      "{'format': 'prowl-project', 'version': 1, 'levels': ['../a.prowl.json']}"};
  g_autoptr(GFile) folder = test_project("bad", "");
  driver_open_welcome(driver);
  for (int i = 0; i < COUNT_OF(texts); i++) {
    test_project_write(folder, PROJECT_FILE_NAME, texts[i]);
    g_autofree char *before = test_project_read(folder, PROJECT_FILE_NAME);
    open_path(driver, folder, i ? YARD : ".");
    widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL, "Can’t Open the Project");
    driver_answer(driver, "Close");
    g_assert_null(driver_project(driver));
    g_autofree char *after = test_project_read(folder, PROJECT_FILE_NAME);
    g_assert_cmpstr(after, ==, before);
  }
  open_path(driver, folder, "levels");
  widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL, "Can’t Open the Project");
}

static void test_outputs_spare_it(Driver *driver) {
  static const char *const paths[] = {CELLAR, PROJECT_FILE_NAME, "prefabs/post.prowl.json"};
  g_autoptr(GFile) folder = test_project("spared", "");
  driver_open_project(driver, folder);
  driver_open_template(driver, "");
  ProwlPage *page = prowl_window_get_page(driver->window);
  for (int i = 0; i < COUNT_OF(paths); i++) {
    g_autoptr(GFile) file = test_project_file(folder, paths[i]);
    g_assert_false(window_check_output(prowl_page_get_window(page), file, "No"));
    driver_answer(driver, "Close");
  }
  g_autoptr(GFile) other = test_project_file(folder, "levels/other.prowl.json");
  g_assert_true(window_check_output(prowl_page_get_window(page), other, "No"));
}

/* Folders like the document portal's: one with the level alone, and one with the whole project. */
static void test_portal(Driver *driver) {
  g_autoptr(GFile) mount = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
  g_autoptr(GFile) folder = test_project("portal", "");
  test_project_write(mount, "1a/cellar.prowl.json", ONE_GUARD("Alone"));
  driver_open_welcome(driver);
  open_path(driver, mount, "1a/cellar.prowl.json");
  driver_answer(driver, "Choose Folder…");
  driver_choose_file(driver, folder);
  wait_until(shown_path(driver));
  g_assert_cmpstr(shown_path(driver), ==, CELLAR);
  g_assert_cmpstr(guard_name(driver), ==, "Uwe");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/project-files/tabs", test_tabs);
  driver_add_test(driver, "/project-files/tab-dragged-out", test_tab_dragged_out);
  driver_add_test(driver, "/project-files/prefab", test_prefab);
  driver_add_test(driver, "/project-files/closing", test_closing);
  driver_add_test(driver, "/project-files/removed-before-saving", test_removed_before_saving);
  driver_add_test(driver, "/project-files/deleted-on-disk", test_deleted_on_disk);
  driver_add_test(driver, "/project-files/failed-export", test_failed_export);
  driver_add_test(driver, "/project-files/changed-on-disk", test_changed_on_disk);
  driver_add_test(driver, "/project-files/drafts", test_drafts);
  driver_add_test(driver, "/project-files/bad-project-file", test_bad_project_file);
  driver_add_test(driver, "/project-files/outputs-spare-it", test_outputs_spare_it);
  driver_add_test(driver, "/project-files/one-window", test_one_window);
  driver_add_test(driver, "/project-files/portal", test_portal);
  return g_test_run();
}
