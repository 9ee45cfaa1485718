/* Processor time and peak memory, which mean the same on a busy machine as on a quiet one. */
#pragma once

#include <glib.h>

typedef struct {
  double seconds, mebibytes;
} Cost;

/* The processor time that this thread has used. */
double measure_milliseconds(void);

/* Runs a command, which must succeed, in a folder. It hides what the command prints. */
Cost measure_command(const char *folder, const char *const *arguments);
#define MEASURE(folder, ...) measure_command((folder), (const char *const[]){__VA_ARGS__, NULL})

/* The same for a command that may fail. `message` is given what it printed. */
Cost measure_attempt(const char *folder, const char *const *arguments, char **message);

/* Sorts the values, and gives the one that this share of them lies below. */
double measure_quantile(double *values, int count, double share);

const char *measure_verdict(gboolean is_met);

/* A new folder for a benchmark's files, and its removal with them. */
typedef char Scratch;
Scratch *scratch_new(void);
void scratch_free(Scratch *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* Frees the text. */
void scratch_write(const Scratch *folder, const char *name, char *text);
double scratch_megabytes(const Scratch *folder, const char *name);
