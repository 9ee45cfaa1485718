/* A build redoes just the levels that need it, and ends with what a first build would write. */
#include "formats/build.h"

#include <utime.h>

#include "exports.h"

#define HEADER "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': ["
#define PLAYER "{'id': 1, 'kind': 'player', 'position': [0, 0]}"

static const char *const names[] = {"plain", "typed", "placed"};

static GFile *game_file(const char *name) {
  return g_file_new_build_filename(g_get_user_data_dir(), "game", name, NULL);
}

/* Every file has one time, so that only its contents can tell. */
static void put(const char *name, const char *text) {
  g_autoptr(GFile) file = game_file(name);
  g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
  g_autofree char *json = json_quotes(text);
  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(g_file_peek_path(file), json, -1, NULL));
  g_assert_cmpint(utime(g_file_peek_path(file), &(struct utimbuf){1000, 1000}), ==, 0);
}

static char *get(const char *name) {
  g_autoptr(GFile) file = game_file(name);
  return test_file_contents(file);
}

static void edit(const char *name, const char *old, const char *new) {
  g_autofree char *text = get(name);
  g_autoptr(GString) changed = g_string_new(text);
  g_assert_cmpuint(g_string_replace(changed, old, new, 1), ==, 1);
  put(name, changed->str);
}

static BuildReport *build(void) {
  g_autoptr(GFile) folder = game_file(NULL);
  g_autoptr(GError) error = NULL;
  BuildReport *report = project_build(folder, NULL, NULL, &error);
  g_assert_no_error(error);
  return report;
}

static void expect_build(int redone, const char *paths) {
  g_autoptr(BuildReport) report = build();
  g_ptr_array_add(report->paths, NULL);
  g_autofree char *written = g_strjoinv(" ", (char **)report->paths->pdata);
  g_assert_cmpuint(report->failures->len, ==, 0);
  g_assert_cmpstr(written, ==, paths);
  g_assert_cmpint(report->redone, ==, redone);
  g_assert_cmpint(report->written + report->unchanged, ==, COUNT_OF(names));
}

static void start_game(void) {
  put("prowl-project.json",
      "{'format': 'prowl-project', 'version': 1, "
      "'levels': ['plain.prowl.json', 'typed.prowl.json', 'placed.prowl.json'], "
      "'types': {'clerk': {'kind': 'guard', 'speed': 1.5, 'look': {'colour': 'blue'}}, "
      " 'sign': {'kind': 'marker', 'properties': {'says': 'Stop'}}, 'spare': {'kind': 'key', "
      "'radius': 0.7}}, "
      "'prefabs': [{'name': 'outer', 'file': 'outer.json'}, {'name': 'inner', 'file': "
      "'inner.json'}], "
      "'exports': [{'format': 'baked', 'to': '{name}.out'}, {'format': 'godot', 'to': "
      "'{name}.tscn', 'godot_3': false}]}");
  put("plain.prowl.json", HEADER PLAYER "]}");
  put("typed.prowl.json", HEADER PLAYER ", {'id': 2, 'type': 'clerk', 'position': [8, 0]}]}");
  put("placed.prowl.json",
      HEADER PLAYER ", {'id': 2, 'kind': 'prefab', 'prefab': 'outer', 'position': [8, 0]}]}");
  put("outer.json", HEADER "{'id': 1, 'kind': 'prefab', 'prefab': 'inner', 'position': [0, 0]}]}");
  put("inner.json", HEADER "{'id': 1, 'type': 'sign', 'name': 'Ann', 'position': [0, 0]}]}");
  expect_build(3, "plain.out plain.tscn typed.out typed.tscn placed.out placed.tscn");
  expect_build(0, "");
}

static void test_inputs(void) {
  start_game();
  edit("plain.prowl.json", "[0, 0]", "[1, 0]");
  expect_build(1, "plain.out plain.tscn");
  edit("plain.prowl.json", "[1, 0]", "[1,0 ]");
  expect_build(1, "");
  edit("prowl-project.json", "1.5", "2.5");
  expect_build(1, "typed.out typed.tscn");
  edit("prowl-project.json", "blue", "teal");
  expect_build(1, "typed.out");
  edit("prowl-project.json", "0.7", "0.8");
  expect_build(0, "");
  edit("prowl-project.json", "Stop", "Halt");
  expect_build(1, "placed.out placed.tscn");
  edit("inner.json", "Ann", "Bob");
  expect_build(1, "placed.out placed.tscn");
  edit("prowl-project.json", "false", "true ");
  expect_build(3, "plain.tscn typed.tscn placed.tscn");
}

static void test_outputs(void) {
  start_game();
  g_autofree char *right = get("typed.out");
  edit("typed.out", "1.5", "9.5");
  g_autoptr(GFile) gone = game_file("plain.tscn");
  g_assert_true(g_file_delete(gone, NULL, NULL));
  expect_build(2, "plain.tscn typed.out");
  g_autofree char *again = get("typed.out");
  g_assert_cmpstr(again, ==, right);
}

static void test_lost_prefab(void) {
  start_game();
  edit("prowl-project.json", "\"outer\"", "\"other\"");
  g_autoptr(BuildReport) report = build();
  g_assert_cmpuint(report->failures->len, ==, 1);
  assert_contains(report->failures->pdata[0], "placed.prowl.json: The level has 1 error");
  g_assert_false(report->has_trouble);
  g_autofree char *kept = get("placed.out");
  assert_contains(kept, "Ann");
}

static void test_cancelled(void) {
  start_game();
  edit("plain.prowl.json", "[0, 0]", "[1, 0]");
  g_autoptr(GFile) folder = game_file(NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GError) error = NULL;
  g_cancellable_cancel(cancellable);
  g_assert_null(project_build(folder, cancellable, NULL, &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  expect_build(1, "plain.out plain.tscn");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/build/inputs", test_inputs);
  g_test_add_func("/build/outputs", test_outputs);
  g_test_add_func("/build/lost-prefab", test_lost_prefab);
  g_test_add_func("/build/cancelled", test_cancelled);
  return g_test_run();
}
