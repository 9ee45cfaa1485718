/* Ties a document to its file, and sees that no work is lost: it knows whether the document is
 * modified, drafts it soon after an edit, and notices when another program changes the file.
 *
 *   "state-changed"    the file or the modified flag may have changed;
 *   "changed-on-disk"  once for each version of the file that Prowl did not write;
 *   "draft-failed"     with a message, when drafts stop working. */
#pragma once

#include "io/draft.h"
#include "model/document.h"

#define PROWL_TYPE_FILE_KEEPER (prowl_file_keeper_get_type())
G_DECLARE_FINAL_TYPE(ProwlFileKeeper, prowl_file_keeper, PROWL, FILE_KEEPER, GObject)

ProwlFileKeeper *prowl_file_keeper_new(const Level *level);
ProwlFileKeeper *prowl_file_keeper_open(GFile *file, GError **error);
/* Takes over the draft if it succeeds. */
ProwlFileKeeper *prowl_file_keeper_recover(Draft *draft, GError **error);

ProwlDocument *prowl_file_keeper_get_document(ProwlFileKeeper *self);
/* NULL until it is saved. */
GFile *prowl_file_keeper_get_file(ProwlFileKeeper *self);
gboolean prowl_file_keeper_is_modified(ProwlFileKeeper *self);

/* Fails with G_IO_ERROR_WRONG_ETAG if `file` is its own, has changed on disk, and `overwrite` is
 * FALSE. */
gboolean prowl_file_keeper_save(ProwlFileKeeper *self, GFile *file, gboolean overwrite,
                                GError **error);

/* Takes in what the file holds now, as one step that can be undone. */
gboolean prowl_file_keeper_reload(ProwlFileKeeper *self, GError **error);

/* Looks at the file now. File monitors stay silent behind a portal, so windows call this on focus.
 */
void prowl_file_keeper_check(ProwlFileKeeper *self);

/* The user has given up the unsaved work. */
void prowl_file_keeper_discard(ProwlFileKeeper *self);
