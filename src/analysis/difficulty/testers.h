/* The runs of real testers, from a folder of replays. */
#pragma once

#include "analysis/difficulty/report.h"

enum { MAX_TESTER_FILES = 10000 };

/* A replay that is in no figure. */
typedef struct {
  char *name;
  char *reason;        /* translated plain text */
  gboolean is_damaged; /* and not just of another version of the level, or played with an aid */
} SetAside;

typedef struct {
  DifficultyReport *report; /* with its details; its runs are in order of name */
  GArray *set_aside;        /* SetAside */
} Testers;

/* Reads each .json file in the folder, but for levels and projects. It only reads, so any thread
 * may call it. It fails only if the folder or the level is of no use, or if it is cancelled. */
Testers *testers_load(const Level *level, GFile *folder, GCancellable *cancellable, GError **error);
void testers_free(Testers *testers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Testers, testers_free)
