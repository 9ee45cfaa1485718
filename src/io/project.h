/* A project as somebody edits it: its file, and a document for each of its levels and prefabs,
 * which it keeps resolved. It is one piece of work with many files: they are saved together, by a
 * ProwlProjectStore.
 *
 *   "about-to-change"   editors must cancel what they have under way;
 *   "changed"           its definition, its library, or which of its files could be read;
 *   "document-changed"  with the ProwlDocumentFile of a level or a prefab, after that has changed;
 *   "state-changed"     whether anything is modified may have changed. */
#pragma once

#include "io/project-disk.h"
#include "model/shared-history.h"

#define PROWL_TYPE_PROJECT (prowl_project_get_type())
G_DECLARE_FINAL_TYPE(ProwlProject, prowl_project, PROWL, PROJECT, GObject)

/* From project_read(). */
ProwlProject *prowl_project_new(const ProjectReading *reading);

GFile *prowl_project_get_folder(ProwlProject *self);
const ProjectDef *prowl_project_get_def(ProwlProject *self);

/* By a path in its definition. NULL if that file could never be read. It lives as long as the
 * project. */
ProwlDocumentFile *prowl_project_get_document_file(ProwlProject *self, const char *path);
/* Why the file can't be read or the prefab can't be used, or NULL. */
const char *prowl_project_get_fault(ProwlProject *self, const char *path);
/* Where a document is saved, or NULL if it isn't one of the project's. */
const char *prowl_project_get_path(ProwlProject *self, ProwlDocument *document);
/* The prefab that a document holds, or NULL. */
const ProjectPrefab *prowl_project_get_prefab(ProwlProject *self, ProwlDocument *document);
/* Every ProwlDocumentFile, listed or not, borrowed. */
GPtrArray *prowl_project_list_document_files(ProwlProject *self);
/* Its file has gone from the disk, as by a checkout, and nobody has unsaved edits in it. Whatever
 * else changes it must not bring that file back. */
gboolean prowl_project_has_lost_file(ProwlProject *self, ProwlDocumentFile *document_file);
/* Fails if a listed file can't be read, as a change to all of them must. */
gboolean prowl_project_check_whole(ProwlProject *self, GError **error);
/* Fails if a copy of that prefab in the document would make a prefab contain itself. */
gboolean prowl_project_check_placing(ProwlProject *self, ProwlDocument *document,
                                     const char *prefab, GError **error);

/* "FOLDER/TITLE.prowl.json" in plain letters, with a number if need be so that no file has it, on
 * disk or here. `own` is NULL, or a document whose former paths count as free. */
char *prowl_project_invent_path(ProwlProject *self, const char *folder, const char *title,
                                const char *suffix, ProwlDocument *own);
/* Holds a level under a path that it doesn't have yet. With no stamp it is new, and is saved only
 * while the definition lists it. With one it is a file in the folder, which need not be listed. */
ProwlDocumentFile *prowl_project_add_document(ProwlProject *self, const char *path,
                                              const FileVersion *version);
/* Gives a document another path. Its file moves when a definition that lists that one is saved. */
void prowl_project_add_path(ProwlProject *self, ProwlDocument *document, const char *path);

/* Starts a step, and returns a definition to change. */
ProjectDef *prowl_project_begin(ProwlProject *self, const char *name);
/* Opens a transaction in one of its documents, if need be, that is a part of the step. */
void prowl_project_join(ProwlProject *self, ProwlDocument *document);
void prowl_project_commit(ProwlProject *self);

/* For whoever edits `document`, which may be NULL: the next step of its own or the project's, or
 * NULL. */
const char *prowl_project_get_step_name(ProwlProject *self, ProwlDocument *document,
                                        HistoryDirection direction);
/* Undoes or redoes that. It fails if the step changed another level that has steps in the way. */
gboolean prowl_project_take_step(ProwlProject *self, ProwlDocument *document,
                                 HistoryDirection direction, GError **error);

/* The rest is for the store. */

/* Takes in files that were read, and the definition unless that is NULL, with no mark of unsaved
 * work. */
void prowl_project_take_reading(ProwlProject *self, const GPtrArray *files, const ProjectDef *def);
/* Where on disk the document with a path is, or NULL if it has no document. */
char *prowl_project_dup_disk_path(ProwlProject *self, const char *path);
/* The file is whole again, whatever was wrong with it. */
void prowl_project_note_written(ProwlProject *self, const char *path);
