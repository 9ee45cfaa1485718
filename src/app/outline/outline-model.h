/* The outline's rows: a heading for each section, and under it the entities that match the search.
 * Listed by room or by group, whatever is in none follows by kind. A room is its own heading.
 * Its selection is the editor's.
 *
 *   "rows-changed"  what a row should say may have changed. */
#pragma once

#include <gtk/gtk.h>

#include "edit/editor.h"

#define PROWL_TYPE_OUTLINE_MODEL (prowl_outline_model_get_type())
G_DECLARE_FINAL_TYPE(ProwlOutlineModel, prowl_outline_model, PROWL, OUTLINE_MODEL, GObject)

typedef struct {
  Section section;
  int rank;  /* of its kind, which orders a section */
  int slot;  /* NO_SLOT for a heading */
  int count; /* of the matches under a heading */
} OutlineEntry;

ProwlOutlineModel *prowl_outline_model_new(ProwlEditor *editor, SectionType listing);
ProwlEditor *prowl_outline_model_get_editor(ProwlOutlineModel *self);

/* NULL past the end. */
const OutlineEntry *prowl_outline_model_get_entry(ProwlOutlineModel *self, guint position);

/* GTK_INVALID_LIST_POSITION if it has no row. */
guint prowl_outline_model_find(ProwlOutlineModel *self, int slot);

SectionType prowl_outline_model_get_listing(ProwlOutlineModel *self);
void prowl_outline_model_set_listing(ProwlOutlineModel *self, SectionType listing);
void prowl_outline_model_search(ProwlOutlineModel *self, const char *query);
gboolean prowl_outline_model_is_folded(ProwlOutlineModel *self, Section section);
void prowl_outline_model_toggle_fold(ProwlOutlineModel *self, Section section);
