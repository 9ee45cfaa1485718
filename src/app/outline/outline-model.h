/* The outline's rows: a heading for each kind, and under it the entities that match the search.
 * Its selection is the editor's.
 *
 *   "rows-changed"  what a row should say may have changed. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editor.h"

#define PROWL_TYPE_OUTLINE_MODEL (prowl_outline_model_get_type())
G_DECLARE_FINAL_TYPE(ProwlOutlineModel, prowl_outline_model, PROWL, OUTLINE_MODEL, GObject)

typedef struct {
  const Kind *kind;
  int slot;  /* NO_SLOT for a heading */
  int count; /* of a heading's matches */
} OutlineEntry;

ProwlOutlineModel *prowl_outline_model_new(ProwlEditor *editor);
ProwlEditor *prowl_outline_model_get_editor(ProwlOutlineModel *self);

/* NULL past the end. */
const OutlineEntry *prowl_outline_model_get_entry(ProwlOutlineModel *self, guint position);

/* GTK_INVALID_LIST_POSITION if it has no row. NO_SLOT finds the kind's heading. */
guint prowl_outline_model_find(ProwlOutlineModel *self, const Kind *kind, int slot);

void prowl_outline_model_search(ProwlOutlineModel *self, const char *query);
gboolean prowl_outline_model_is_folded(ProwlOutlineModel *self, const Kind *kind);
void prowl_outline_model_toggle_fold(ProwlOutlineModel *self, const Kind *kind);
