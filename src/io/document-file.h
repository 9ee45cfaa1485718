/* Ties a document to its file, and sees that no work is lost: it knows whether the document is
 * modified, drafts it soon after an edit, and notices when another program changes the file.
 * Drafts and saves are written off the main loop, in order. Releasing it waits for them.
 *
 *   "state-changed"    the file, the modified flag or the saving flag may have changed;
 *   "saved"            with NULL or a GError, when a save has ended;
 *   "changed-on-disk"  once for each version of the file that Prowl did not write;
 *   "draft-failed"     with a message, when drafts stop working. */
#pragma once

#include "io/draft.h"
#include "model/document.h"

/* What a file held at one moment. */
typedef struct {
  Level *level;
  char *stamp;
} FileVersion;

/* For any thread. It reads as project_load_level() does. */
FileVersion *file_version_read(GFile *file, GCancellable *cancellable, int *progress,
                               GError **error);
void file_version_free(FileVersion *version);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileVersion, file_version_free)

#define PROWL_TYPE_DOCUMENT_FILE (prowl_document_file_get_type())
G_DECLARE_FINAL_TYPE(ProwlDocumentFile, prowl_document_file, PROWL, DOCUMENT_FILE, GObject)

ProwlDocumentFile *prowl_document_file_new(const Level *level);
ProwlDocumentFile *prowl_document_file_open(GFile *file, const FileVersion *version);
/* Takes over the draft. `level` is what its file holds. */
ProwlDocumentFile *prowl_document_file_recover(Draft *draft, const Level *level);

ProwlDocument *prowl_document_file_get_document(ProwlDocumentFile *self);
/* NULL until it is saved. */
GFile *prowl_document_file_get_file(ProwlDocumentFile *self);
gboolean prowl_document_file_is_modified(ProwlDocumentFile *self);
/* The document is the only good copy, so it counts as modified until it is saved. */
void prowl_document_file_mark_unsaved(ProwlDocumentFile *self);

/* A file that the level was imported from. */
void prowl_document_file_add_source(ProwlDocumentFile *self, GFile *file);
/* Whether this is its own file, under any name. */
gboolean prowl_document_file_has_file(ProwlDocumentFile *self, GFile *file);
/* Fails if writing to `output` would replace its own file or a source. */
gboolean prowl_document_file_check_output(ProwlDocumentFile *self, GFile *output, GError **error);

/* To its own file. That fails with G_IO_ERROR_WRONG_ETAG if the file has changed on disk. */
void prowl_document_file_save(ProwlDocumentFile *self);
/* Over whatever is there. */
void prowl_document_file_save_as(ProwlDocumentFile *self, GFile *file);
gboolean prowl_document_file_is_saving(ProwlDocumentFile *self);

/* Takes in a later version of its file, as one step that can be undone. */
gboolean prowl_document_file_reload(ProwlDocumentFile *self, const FileVersion *version,
                                    GError **error);

/* Looks at the file now. File monitors stay silent behind a portal, so windows call this on focus.
 */
void prowl_document_file_check(ProwlDocumentFile *self);

/* The user has given up the unsaved work. */
void prowl_document_file_discard(ProwlDocumentFile *self);

/* For a project, which saves and watches its files itself. Such a member only keeps its own drafts.
 */
ProwlDocumentFile *prowl_document_file_new_member(GFile *file, const FileVersion *version);
/* Of the version on disk that the document came from, or NULL. */
const char *prowl_document_file_get_stamp(ProwlDocumentFile *self);
/* Names the document's present state, for the next function. */
typedef struct {
  gint64 step;
  guint unsaved_marks;
} SavePoint;
SavePoint prowl_document_file_get_save_point(ProwlDocumentFile *self);
void prowl_document_file_note_saved(ProwlDocumentFile *self, GFile *file, const char *stamp,
                                    SavePoint point);
/* Takes over the draft, and becomes what it holds as one step. */
void prowl_document_file_take_draft(ProwlDocumentFile *self, Draft *draft, const Level *level);
