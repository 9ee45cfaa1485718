/* Changing several files in a folder, all or none. */
#pragma once

#include <gio/gio.h>

#define JOURNAL_NAME ".prowl-journal"

typedef struct {
  char *path; /* see io/inner-path.h; it ends with ".json" */
  char *text; /* NULL to delete the file */
} FileChange;

/* An empty array of FileChange, which frees their parts. */
GArray *journal_new_changes(void);
/* Takes over the text. */
void journal_add_change(GArray *changes, const char *path, char *text);

/* Makes any folders that are needed. After a failure every file is as it was. After a crash, they
 * all are new once journal_recover() has run. */
gboolean journal_commit(GFile *folder, const GArray *changes, GError **error);

/* Finishes a commit that was cut short, or waits for one that is under way. It fails, and writes
 * nothing, if another program has changed one of the files since. */
gboolean journal_recover(GFile *folder, GError **error);
