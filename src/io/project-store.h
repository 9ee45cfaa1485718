/* Ties a project to its folder, as ProwlDocumentFile does a level to its file. It saves every
 * modified file together, drafts the project file, and takes in what other programs change. Files
 * are read and written off the main loop, in order. Releasing it waits for them.
 *
 *   "state-changed"  whether it is modified or saving may have changed;
 *   "saved"          with NULL or a GError, when a save has ended;
 *   "reloaded"       files that had no unsaved work have changed on disk, and were taken in;
 *   "conflict"       with a line for each file that has changed both here and on disk, once for
 * each version; "failed"         with a message, if the project file on disk can't be read, or a
 * draft can't be kept. */
#pragma once

#include "io/project.h"

#define PROWL_TYPE_PROJECT_STORE (prowl_project_store_get_type())
G_DECLARE_FINAL_TYPE(ProwlProjectStore, prowl_project_store, PROWL, PROJECT_STORE, GObject)

/* From project_read(). */
ProwlProjectStore *prowl_project_store_new(const ProjectReading *reading);
ProwlProject *prowl_project_store_get_project(ProwlProjectStore *self);

gboolean prowl_project_store_is_modified(ProwlProjectStore *self);
gboolean prowl_project_store_is_saving(ProwlProjectStore *self);
/* The paths of the levels that were worked on, and taken off the list before they were ever saved.
 * No save writes them. */
GPtrArray *prowl_project_store_list_stranded(ProwlProjectStore *self);
/* Unless it overwrites, it fails with G_IO_ERROR_WRONG_ETAG if one of the files has changed on
 * disk. */
void prowl_project_store_save(ProwlProjectStore *self, gboolean overwrites);

/* Looks at the folder now. File monitors stay silent behind a portal, so windows call this on
 * focus. */
void prowl_project_store_check(ProwlProjectStore *self);
/* Ends conflicts in favour of the disk, by steps that can be undone. */
void prowl_project_store_reload(ProwlProjectStore *self);

/* The user has given up the unsaved work. */
void prowl_project_store_discard(ProwlProjectStore *self);
/* Takes over a draft of the project file or of a file in its folder, unless it fails. */
gboolean prowl_project_store_recover(ProwlProjectStore *self, Draft *draft, GError **error);
