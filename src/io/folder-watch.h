/* Notices changes in a folder, and in those below it that hold certain files. */
#pragma once

#include <gio/gio.h>

typedef struct FolderWatch FolderWatch;
typedef void (*FolderWatchFunc)(gpointer data);

/* `changed` is called in the main loop once the changes have stopped for a moment, since a checkout
 * writes many files. It says nothing of which changed, or whether any did. */
FolderWatch *folder_watch_new(GFile *folder, FolderWatchFunc changed, gpointer data);
void folder_watch_free(FolderWatch *watch);

/* Paths of files, relative to the folder. Neither they nor their folders need exist yet. */
void folder_watch_add(FolderWatch *watch, const GPtrArray *paths);
