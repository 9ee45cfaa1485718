/* prowl-cli merge as git's merge driver, set up as the manual says. */
#include <sys/wait.h>

#include "support/projects.h"

#define LEVEL "game/levels/a.prowl.json"
#define PROJECT "game/" PROJECT_FILE_NAME
#define PLAYER_AT(x) "{'id': 1, 'kind': 'player', 'position': [" #x ", 0]}"
#define LISTING(levels)                                                                            \
  PROJECT_WITH(                                                                                    \
      "'levels': [" levels                                                                         \
      "], 'types': {'sign': {'kind': 'marker', 'fields': [{'name': 'to', 'type': 'link'}]}}")

/* In the script, $0 is the program. Returns what it printed. */
static char *run(GFile *folder, const char *script, int expected_status) {
  g_autofree char *program =
      g_canonicalize_filename("../src/prowl-cli", g_test_get_dir(G_TEST_BUILT));
  g_autofree char *whole = g_strconcat("exec 2>&1; unset $(git rev-parse --local-env-vars); export "
                                       "GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1; ",
                                       script, NULL);
  char *out = NULL;
  int status = 0;
  g_assert_true(g_spawn_sync(g_file_peek_path(folder),
                             (char *[]){"/bin/sh", "-ec", whole, program, NULL}, NULL,
                             G_SPAWN_DEFAULT, NULL, NULL, &out, NULL, &status, NULL));
  g_test_message("%s", out);
  g_assert_cmpint(WEXITSTATUS(status), ==, expected_status);
  return out;
}

static GFile *branch_out(const char *ours, const char *theirs) {
  GFile *folder = test_folder_with((const char *[]){
      ".gitattributes", "*.prowl.json merge=prowl\nprowl-project.json merge=prowl\n", PROJECT,
      LISTING("'levels/a.prowl.json'"), LEVEL, LEVEL_WITH(PLAYER_AT(0)), NULL});
  g_free(run(
      folder,
      "git init -q -b ours; git config user.name Test; git config user.email test@example.invalid; "
      "git config merge.prowl.driver \"'$0' merge %O %A %B -o %A --path %P\"; "
      "git add -A; git commit -qm base; git checkout -qb theirs",
      0));
  test_folder_put(folder, LEVEL, theirs);
  test_folder_put(folder, PROJECT, LISTING("'levels/a.prowl.json', 'c'"));
  g_free(run(folder, "git commit -qam theirs; git checkout -q ours", 0));
  test_folder_put(folder, LEVEL, ours);
  test_folder_put(folder, PROJECT, LISTING("'levels/a.prowl.json', 'b'"));
  g_free(run(folder, "git commit -qam ours", 0));
  return folder;
}

static void test_both_add(void) {
  GFile *folder = branch_out(
      LEVEL_WITH(PLAYER_AT(1) ", {'id': 2, 'kind': 'treasure', 'position': [5, 0]}"),
      LEVEL_WITH(PLAYER_AT(0) ", {'id': 2, 'kind': 'key', 'position': [2, 0]}, "
                              "{'id': 3, 'kind': 'door', 'points': [[3, 1], [3, 2]], 'key': 2}, "
                              "{'id': 4, 'kind': 'marker', 'type': 'sign', 'position': [0, 0], "
                              "'properties': {'to': 2}}"));
  assert_text(run(folder,
                  "git merge -q --no-edit theirs >/dev/null 2>&1; git status --short; git log "
                  "--merges --format=%s",
                  0),
              "Merge branch 'theirs' into ours\n");
  g_autofree char *level = test_folder_get(folder, LEVEL);
  assert_contains(
      level, PLAYER_AT(1) ",\n    {'id': 2, 'kind': 'treasure', 'position': [5, 0]},\n"
                          "    {'id': 3, 'kind': 'door', 'points': [[3, 1], [3, 2]], 'key': 5},\n"
                          "    {'id': 4, 'kind': 'marker', 'type': 'sign', 'position': [0, 0], "
                          "'properties': {'to': 5}},\n"
                          "    {'id': 5, 'kind': 'key', 'position': [2, 0]}\n");
  g_autofree char *project = test_folder_get(folder, PROJECT);
  assert_contains(project, "'levels/a.prowl.json',\n    'b',\n    'c'\n");
  test_folder_delete(folder);
}

static void test_conflict(void) {
  GFile *folder = branch_out(LEVEL_WITH(PLAYER_AT(1)), LEVEL_WITH(PLAYER_AT(2)));
  g_autofree char *out = run(folder, "git merge --no-edit theirs", 1);
  assert_contains(
      out,
      LEVEL ": conflict: entity 1 (player): “position” is [1, 0] in ours and [2, 0] in theirs\n");
  assert_text(run(folder, "git diff --name-only --diff-filter=U", 0), LEVEL "\n");
  test_folder_delete(folder);
}

static void test_damaged_input(void) {
  GFile *folder = branch_out(LEVEL_WITH(PLAYER_AT(1)), "{\n[");
  g_autofree char *out = run(
      folder,
      "git show theirs:" LEVEL " >other; : >none; \"$0\" merge none " LEVEL " other -o " LEVEL, 2);
  assert_contains(out, "other: line 2");
  assert_text(test_folder_get(folder, LEVEL), LEVEL_WITH(PLAYER_AT(1)));
  test_folder_delete(folder);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/git/both-add", test_both_add);
  g_test_add_func("/git/conflict", test_conflict);
  g_test_add_func("/git/damaged-input", test_damaged_input);
  return g_test_run();
}
