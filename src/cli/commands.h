/* The commands of prowl-cli. Each takes its own arguments and returns the exit status. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"

enum { STATUS_FINE = 0, STATUS_LEVEL_FAULT = 1, STATUS_TROUBLE = 2 };

/* As a file count: one or more, and none or one. */
enum { SOME_FILES = -1, OPTIONAL_FOLDER = -2 };

/* In seconds, for one search. */
#define DEFAULT_TIME_LIMIT 60.0

typedef struct Command Command;

struct Command {
  const char *name;
  const char *parameters, *summary; /* marked for translation */
  int (*run)(const Command *command, GStrv *arguments);
};

int command_new(const Command *command, GStrv *arguments);
int command_format(const Command *command, GStrv *arguments);
int command_check(const Command *command, GStrv *arguments);
int command_solve(const Command *command, GStrv *arguments);
int command_playtest(const Command *command, GStrv *arguments);
int command_tune(const Command *command, GStrv *arguments);
int command_export(const Command *command, GStrv *arguments);
int command_import(const Command *command, GStrv *arguments);
int command_merge(const Command *command, GStrv *arguments);
int command_simulate(const Command *command, GStrv *arguments);
int command_test(const Command *command, GStrv *arguments);
int command_build(const Command *command, GStrv *arguments);

/* Parses the options, leaving the command's name and exactly `file_count` files in `arguments`.
 * Says what is wrong if it can't. */
gboolean command_parse(const Command *command, const GOptionEntry *options, int file_count,
                       GStrv *arguments);

/* Reads an option's whole number into `value`, unless `text` is NULL. */
gboolean command_read_number(const char *option, const char *text, double min, double max,
                             double *value);

/* The same for --time-limit. */
gboolean command_read_time_limit(const char *text, double *seconds);

/* Prints a message on standard error and returns STATUS_TROUBLE. */
int command_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* NULL, after saying why, if it can't be read. */
Level *command_load_level(const char *path);

/* FALSE, after saying why, if it lacks a type or a prefab. */
gboolean command_check_resolved(const Level *level, const char *path);

/* The folder of the project that DIR names, or of the nearest one if that is NULL. NULL, after
 * saying why, if there is none. */
GFile *command_find_project(const char *path);
/* Prints what project_describe_unknown() gave, on standard error. */
void command_warn_of_unknown(const GPtrArray *sentences);

/* The file that an argument names. */
GFile *command_file(const char *path);

/* Whether -o means standard output: it is NULL, "-" or a name such as /dev/stdout. */
gboolean command_is_stdout(const char *path);

/* FALSE, after saying why, if -o names one of the inputs under any name. */
gboolean command_check_output(const char *path, GFile *const *inputs, guint count);

/* The same for the file of a level's project, and for the prefabs that were read with the level. */
gboolean command_check_project_output(const char *path, const Level *level, GFile *source);

/* Both write to what -o names, and return the exit status. */
int command_write(const char *contents, gsize length, const char *path);
int command_write_level(const Level *level, const char *path);
