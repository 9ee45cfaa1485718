/* Building: writing a project's exports, from its files as they are on disk. */
#pragma once

#include <gio/gio.h>

typedef struct {
  int written, unchanged; /* levels whose exports were written, and were up to date */
  GPtrArray *failures;    /* a sentence for each level that was left with its old exports */
  gboolean has_trouble;   /* one of those is no fault of its level's, such as a full disk */
  int redone;             /* levels that were exported again, whatever came of it */
  GPtrArray *paths;       /* of the files that were written */
  GPtrArray *current;     /* the same, and of those that were up to date */
  GPtrArray *notes;    /* a line for each error of those levels, and for what a format left out */
  GPtrArray *warnings; /* a sentence for each unknown member of the project file */
  gboolean has_exports;
} BuildReport;

/* Only what has changed is exported again. Any thread may call it. It fails, with nothing written,
 * for a project that can't be read whole or names a path that it may not. `progress` is as for
 * loading a level; it and `cancellable` may be NULL. */
BuildReport *project_build(GFile *folder, GCancellable *cancellable, int *progress, GError **error);
void build_report_free(BuildReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BuildReport, build_report_free)
