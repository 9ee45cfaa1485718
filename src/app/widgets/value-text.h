/* A field for a text of several lines. What is typed counts when the focus leaves, which Escape and
 * Ctrl+Enter make it do.
 *
 *   "committed"  the user has given it another text. */
#pragma once

#include <gtk/gtk.h>

#define PROWL_TYPE_VALUE_TEXT (prowl_value_text_get_type())
G_DECLARE_FINAL_TYPE(ProwlValueText, prowl_value_text, PROWL, VALUE_TEXT, GtkTextView)

GtkWidget *prowl_value_text_new(void);

/* NULL says that the things it stands for disagree. */
void prowl_value_text_show(ProwlValueText *self, const char *text);
char *prowl_value_text_dup_typed(ProwlValueText *self);
void prowl_value_text_commit(ProwlValueText *self);
