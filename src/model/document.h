/* A level being edited, and its undo history.
 *
 * Every edit is a transaction that copies each entity on first touch. Undo and redo swap the
 * copies back. Two signals carry a GArray of the slots that were touched:
 *
 *   "changed"    once for each commit, undo and redo, and when its instances inherit other values;
 *   "previewed"  for a transaction that is still open, and for one that left no trace. */
#pragma once

#include <glib-object.h>

#include "model/level.h"

#define PROWL_TYPE_DOCUMENT (prowl_document_get_type())
G_DECLARE_FINAL_TYPE(ProwlDocument, prowl_document, PROWL, DOCUMENT, GObject)

ProwlDocument *prowl_document_new(const Level *level);
const Level *prowl_document_get_level(ProwlDocument *self);

/* The first slot whose entity has this id, or NO_SLOT. */
int prowl_document_find(ProwlDocument *self, gint32 id);

/* Appends the slots that may link to an id, some of them twice, to an array of int. */
void prowl_document_list_linkers(ProwlDocument *self, gint32 id, GArray *slots);

/* From now on its new entities get ids from a random start. Other files refer to a prefab's ids, so
 * neither a later session nor another branch may give one out again. */
void prowl_document_scatter_ids(ProwlDocument *self);

/* `name` is what Undo and Redo will call the step. */
void prowl_document_begin(ProwlDocument *self, const char *name);
gboolean prowl_document_is_editing(ProwlDocument *self);

/* The slot's entity, or its dormant part, to be changed until the transaction ends. Its id must
 * stay. */
gpointer prowl_document_edit(ProwlDocument *self, int slot);
/* Takes over the entity and gives it a new id. Returns its slot. */
int prowl_document_add(ProwlDocument *self, Entity *entity);
/* Takes over an entity, which may be of another kind, in place of the one with its id. */
void prowl_document_put(ProwlDocument *self, int slot, Entity *entity);
/* Points each link to one entity at another. */
void prowl_document_redirect_links(ProwlDocument *self, gint32 from, gint32 to);
/* Links to a removed entity are cleared by the commit. */
void prowl_document_remove(ProwlDocument *self, int slot);

/* Takes back the edits so far and stays open, so that a drag can start from the original. */
void prowl_document_revert(ProwlDocument *self);
void prowl_document_preview(ProwlDocument *self);
void prowl_document_cancel(ProwlDocument *self);
/* FALSE if nothing differs, in which case no step is added. */
gboolean prowl_document_commit(ProwlDocument *self);

/* Makes the document another level of the same mode, in one step. */
void prowl_document_replace(ProwlDocument *self, const Level *level, const char *name);

/* NULL when there is nothing to undo or redo. */
const char *prowl_document_get_undo_name(ProwlDocument *self);
const char *prowl_document_get_redo_name(ProwlDocument *self);
void prowl_document_undo(ProwlDocument *self);
void prowl_document_redo(ProwlDocument *self);

/* Resolves its instances against other types and prefabs, with no step: its file stays the same,
 * unless copies gained or lost parts, which it returns. An open transaction puts that off. */
gboolean prowl_document_set_library(ProwlDocument *self, Library library);

/* The same, but as a part of the next commit, cancel, undo or redo, which needs that library. */
void prowl_document_offer_library(ProwlDocument *self, Library library);

/* Each step has a stamp of its own, which is later than those of all earlier steps. These give 0 if
 * there is nothing to undo, or to redo. */
gint64 prowl_document_get_undo_stamp(ProwlDocument *self);
gint64 prowl_document_get_redo_stamp(ProwlDocument *self);
/* Whether the step with this stamp is among those that were undone. */
gboolean prowl_document_can_redo(ProwlDocument *self, gint64 stamp);
/* If it is, forgets it and all that follow. */
void prowl_document_forget_redo(ProwlDocument *self, gint64 stamp);
/* An entity that the next redo would bring back with a type that has gone since, or NULL. */
const Entity *prowl_document_find_stale_redo(ProwlDocument *self);
/* For a step in any history. */
gint64 history_new_stamp(void);

/* Names what the level now holds. Undo and redo bring earlier numbers back. */
guint prowl_document_get_revision(ProwlDocument *self);

/* A snapshot without the edits of an open transaction. */
Level *prowl_document_snapshot(ProwlDocument *self);
