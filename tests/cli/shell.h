/* prowl-cli, as a script sees it. Each test has a folder of its own, which holds its cache too. */
#pragma once

#include "support/levels.h"

typedef struct {
  char *folder;
  char *out, *err;
} Shell;

void shell_set_up(Shell *shell, gconstpointer data);
void shell_tear_down(Shell *shell, gconstpointer data);
#define ADD(path, test) g_test_add("/cli/" path, Shell, NULL, shell_set_up, test, shell_tear_down)

void put(const Shell *shell, const char *name, const char *text);
char *get(const char *folder, const char *name);

/* In a script, $0 is the program. */
int run_script(Shell *shell, const char *script);
int run(Shell *shell, const char *arguments);

void expect_script(Shell *shell, const char *script);
/* It succeeds without a message, and its output starts with this, or is empty if this is. */
void expect_output(Shell *shell, const char *arguments, const char *start);
void expect_failure(Shell *shell, const char *arguments, int status, const char *message);
