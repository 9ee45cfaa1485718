#include "cli/shell.h"

#include <sys/wait.h>

void shell_set_up(Shell *shell, gconstpointer data) {
  shell->folder = g_dir_make_tmp("prowl-cli-XXXXXX", NULL);
}

void shell_tear_down(Shell *shell, gconstpointer data) {
  g_assert_true(g_spawn_sync(NULL, (char *[]){"rm", "-r", shell->folder, NULL}, NULL,
                             G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
  g_free(shell->folder);
  g_free(shell->out);
  g_free(shell->err);
}

void put(const Shell *shell, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(shell->folder, name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *json = json_quotes(text);
  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(path, json, -1, NULL));
}

char *get(const char *folder, const char *name) {
  g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
  return test_file_contents(file);
}

int run_script(Shell *shell, const char *script) {
  g_autofree char *program =
      g_canonicalize_filename("../src/prowl-cli", g_test_get_dir(G_TEST_BUILT));
  const char *words[] = {"/bin/sh", "-ec", script, program, NULL};
  g_clear_pointer(&shell->out, g_free);
  g_clear_pointer(&shell->err, g_free);
  g_autofree char *cache = g_build_filename(shell->folder, ".cache", NULL);
  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "XDG_CACHE_HOME", cache, TRUE);
  int status = 0;
  g_assert_true(g_spawn_sync(shell->folder, (char **)words, environment, G_SPAWN_DEFAULT, NULL,
                             NULL, &shell->out, &shell->err, &status, NULL));
  g_assert_true(WIFEXITED(status));
  return WEXITSTATUS(status);
}

int run(Shell *shell, const char *arguments) {
  g_autofree char *script = g_strconcat("exec \"$0\" ", arguments, NULL);
  return run_script(shell, script);
}

void expect_script(Shell *shell, const char *script) {
  if (run_script(shell, script) != 0)
    g_error("%s: %s%s", script, shell->out, shell->err);
}

void expect_output(Shell *shell, const char *arguments, const char *start) {
  int status = run(shell, arguments);
  g_assert_cmpstr(shell->err, ==, "");
  g_assert_cmpint(status, ==, 0);
  g_autofree char *expected = json_quotes(start);
  g_autofree char *found = g_strndup(shell->out, strlen(*expected ? expected : shell->out));
  g_assert_cmpstr(found, ==, expected);
}

void expect_failure(Shell *shell, const char *arguments, int status, const char *message) {
  g_assert_cmpint(run(shell, arguments), ==, status);
  g_assert_cmpstr(shell->out, ==, "");
  assert_contains(shell->err, message);
}
