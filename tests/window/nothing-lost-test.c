/* Crashes, closing, and files that change behind the editor's back. */
#include <signal.h>
#include <sys/resource.h>

#include "app/page/page.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"
#define THEIRS PLAYER ", {'id': 2, 'kind': 'key', 'position': [9, 9]}"
#define TREASURE "\"kind\": \"treasure\""

enum { LAST_FREE_BYTES = 50 };

static void write_level(GFile *file, const char *entities) {
  g_autoptr(Level) level = test_level("", entities);
  g_assert_true(level_save(level, file, NULL));
}

static gboolean file_has(GFile *file, const char *part) {
  g_autofree char *text = test_file_contents(file);
  return strstr(text, part) != NULL;
}

static gboolean some_draft_has(const char *part) {
  g_autofree char *path = g_build_filename(g_get_user_data_dir(), "prowl", "drafts", NULL);
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
    g_autoptr(GFile) file = g_file_new_build_filename(path, name, NULL);
    if (g_str_has_suffix(name, LEVEL_SUFFIX) && file_has(file, part))
      return TRUE;
  }
  return FALSE;
}

static void add_treasure(Driver *driver) {
  driver_key(driver, "t");
  driver_click_at(driver, vec2(20, 20));
  g_assert_cmpint(driver_count(driver, &treasure_kind), ==, 1);
}

/* A question that is inside its window can't be seen from another process, but until it is there
 * this key does nothing. */
static gboolean presses_recover(const char *title) {
  xdotool("key alt+r sleep 0.2");
  return has_title(title);
}

static void duplicate_everything(const char *title) {
  xdotool("key ctrl+a ctrl+d");
  await_title(title);
}

static void test_killed(Driver *driver) {
  g_autoptr(GFile) file = test_file("killed.prowl.json", NULL);
  write_level(file, PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [9, 9]}");
  g_autofree char *original = test_file_contents(file);
  g_autoptr(GSubprocess) first = program_start(file, NULL);
  await_title("killed.prowl.json");
  duplicate_everything("• killed.prowl.json");
  wait_until(some_draft_has("\"id\": 3"));
  program_kill(first);

  g_autoptr(GSubprocess) second = program_start(NULL, NULL);
  wait_until(presses_recover("• killed.prowl.json"));
  g_autofree char *untouched = test_file_contents(file);
  g_assert_cmpstr(untouched, ==, original);

  xdotool("key ctrl+s");
  await_title("killed.prowl.json");
  program_kill(second);
  g_assert_true(file_has(file, "\"id\": 3, " TREASURE));
  g_assert_false(some_draft_has("\"id\": 3"));
}

/* A process that writes past its limit on file size is killed in that very write. */
static void test_killed_while_saving(Driver *driver) {
  g_autoptr(GFile) file = test_file("cut-short.prowl.json", NULL);
  write_level(file, PLAYER ", {'id': 2, 'kind': 'treasure', 'position': [9, 9]}");
  g_autofree char *original = test_file_contents(file);
  g_autoptr(GSubprocess) program = program_start(file, NULL);
  await_title("cut-short.prowl.json");
  duplicate_everything("• cut-short.prowl.json");
  wait_until(some_draft_has("\"id\": 3"));

  g_free(run_command_line("prlimit --pid %s --core=0 --fsize=%d",
                          g_subprocess_get_identifier(program), LAST_FREE_BYTES));
  xdotool("key ctrl+s");
  wait_until(!g_subprocess_get_identifier(program));
  g_assert_true(g_subprocess_wait(program, NULL, NULL));
  g_assert_cmpint(g_subprocess_get_term_sig(program), ==, SIGXFSZ);
  g_autofree char *after = test_file_contents(file);
  g_assert_cmpstr(after, ==, original);
  g_assert_true(some_draft_has("\"id\": 3"));
}

static void test_full_disk(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "full.prowl.json", PLAYER);
  g_autofree char *original = test_file_contents(file);
  add_treasure(driver);
  wait_until(some_draft_has(TREASURE));

  /* Even a save on the way out leaves the window open if it fails. */
  struct rlimit limit;
  getrlimit(RLIMIT_FSIZE, &limit);
  driver_key(driver, "ctrl+w");
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){LAST_FREE_BYTES, limit.rlim_max});
  driver_answer(driver, "Save");
  setrlimit(RLIMIT_FSIZE, &limit);
  signal(SIGXFSZ, SIG_DFL);

  g_assert_nonnull(driver->window);
  g_autofree char *body = NULL;
  g_object_get(driver_await_dialog(driver), "body", &body, NULL);
  assert_contains(body, "full.prowl.json: ");
  driver_answer(driver, "Close");
  g_autofree char *after = test_file_contents(file);
  g_assert_cmpstr(after, ==, original);
  await_title("• full.prowl.json");

  driver_key(driver, "ctrl+s");
  await_title("full.prowl.json");
  g_assert_true(file_has(file, TREASURE));
}

static void test_closing_asks(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "closing.prowl.json", PLAYER);
  add_treasure(driver);
  driver_key(driver, "ctrl+w");
  driver_answer(driver, "Cancel");
  g_assert_nonnull(driver->window);
  wait_until(some_draft_has(TREASURE));

  driver_key(driver, "ctrl+w");
  driver_answer(driver, "Discard");
  g_assert_null(driver->window);
  g_assert_false(file_has(file, TREASURE));
  g_assert_false(some_draft_has(TREASURE));

  driver_open_file(driver, file);
  add_treasure(driver);
  driver_key(driver, "ctrl+w");
  driver_answer(driver, "Save");
  g_assert_null(driver->window);
  g_assert_true(file_has(file, TREASURE));
}

static void test_question_keeps_the_keys(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "asked.prowl.json", PLAYER);
  add_treasure(driver);
  driver_key(driver, "ctrl+w");
  driver_await_dialog(driver);
  driver_key(driver, "ctrl+z Delete F5");
  driver_key(driver, "Escape");
  driver_await_no_dialog(driver);
  g_assert_cmpint(driver_count(driver, &treasure_kind), ==, 1);
  g_assert_null(driver_session(driver));

  /* The keys are the canvas's again. */
  driver_key(driver, "Right");
  g_assert_cmpfloat(((const Entity *)driver_entity(driver, 2))->position.x, >, 20);
}

static void test_changed_on_disk(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "shared.prowl.json", PLAYER);
  write_level(file, THEIRS);
  wait_until(driver_count(driver, &key_kind) == 1);

  add_treasure(driver);
  write_level(file, PLAYER);
  driver_answer(driver, "Reload");
  g_assert_cmpint(driver_count(driver, NULL), ==, 1);
  driver_key(driver, "ctrl+z");
  g_assert_cmpint(driver_count(driver, &treasure_kind), ==, 1);
}

static void test_overwriting_asks(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "contested.prowl.json", PLAYER);
  add_treasure(driver);
  write_level(file, THEIRS);
  driver_answer(driver, "Keep Mine");
  g_assert_cmpint(driver_count(driver, &key_kind), ==, 0);

  driver_key(driver, "ctrl+s");
  driver_await_dialog(driver);
  g_assert_false(file_has(file, TREASURE));
  driver_answer(driver, "Overwrite");
  g_assert_true(file_has(file, TREASURE));
}

/* The document file looks at once, where its monitor would wait for the disk to settle. */
static void change_on_disk(Driver *driver, GFile *file, const char *text) {
  g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
  prowl_document_file_check(prowl_page_get_document_file(prowl_window_get_page(driver->window)));
  settle();
}

static void test_changes_are_asked_about_once(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "busy.prowl.json", PLAYER);
  g_autoptr(Level) theirs = test_level("", THEIRS);
  g_autofree char *original = test_file_contents(file);
  g_autofree char *last = level_to_text(theirs);
  change_on_disk(driver, file, "{");
  widget_await(driver_await_dialog(driver), GTK_TYPE_LABEL, "Can’t Reload the Changed File");
  change_on_disk(driver, file, "{{");
  change_on_disk(driver, file, original);
  change_on_disk(driver, file, last);
  driver_answer(driver, "Reload");
  g_assert_null(driver_search_dialog(driver));
  g_assert_cmpint(driver_count(driver, &key_kind), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/nothing-lost/killed", test_killed);
  driver_add_test(driver, "/nothing-lost/killed-while-saving", test_killed_while_saving);
  driver_add_test(driver, "/nothing-lost/full-disk", test_full_disk);
  driver_add_test(driver, "/nothing-lost/closing-asks", test_closing_asks);
  driver_add_test(driver, "/nothing-lost/question-keeps-the-keys", test_question_keeps_the_keys);
  driver_add_test(driver, "/nothing-lost/changed-on-disk", test_changed_on_disk);
  driver_add_test(driver, "/nothing-lost/overwriting-asks", test_overwriting_asks);
  driver_add_test(driver, "/nothing-lost/changes-are-asked-about-once",
                  test_changes_are_asked_about_once);
  return g_test_run();
}
