/* A field for a number or a text. What is typed counts on Enter or when the focus leaves, and
 * Escape takes it back. Up and Down step a number.
 *
 *   "committed"  the user has given it another value. */
#pragma once

#include <gtk/gtk.h>

#include "model/field.h"

#define PROWL_TYPE_VALUE_ENTRY (prowl_value_entry_get_type())
G_DECLARE_FINAL_TYPE(ProwlValueEntry, prowl_value_entry, PROWL, VALUE_ENTRY, GtkEntry)

/* A step of zero makes it a text field. */
GtkWidget *prowl_value_entry_new(const char *title, double step);
void prowl_value_entry_set_step(ProwlValueEntry *self, double step);

/* NULL and `is_mixed` say that the things it stands for disagree. NAN is no number. */
void prowl_value_entry_show_text(ProwlValueEntry *self, const char *text);
void prowl_value_entry_show_number(ProwlValueEntry *self, double value, gboolean is_mixed);
double prowl_value_entry_get_number(ProwlValueEntry *self);

/* Commits what is being typed anywhere in a window, before something else acts on the level. */
void prowl_value_entry_commit_focused(GtkRoot *root);

/* A drop-down of a field's choices. */
GtkWidget *choice_menu_new(const Field *field);
