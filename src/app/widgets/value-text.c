#include "app/widgets/value-text.h"

#include "app/widgets/widgets.h"

struct _ProwlValueText {
  GtkTextView parent_instance;
};

G_DEFINE_FINAL_TYPE(ProwlValueText, prowl_value_text, GTK_TYPE_TEXT_VIEW)

static GtkTextBuffer *buffer_of(ProwlValueText *self) {
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
}

char *prowl_value_text_dup_typed(ProwlValueText *self) {
  g_return_val_if_fail(PROWL_IS_VALUE_TEXT(self), NULL);
  char *text = NULL;
  g_object_get(buffer_of(self), "text", &text, NULL);
  return text;
}

void prowl_value_text_show(ProwlValueText *self, const char *text) {
  g_return_if_fail(PROWL_IS_VALUE_TEXT(self));
  g_autofree char *typed = prowl_value_text_dup_typed(self);
  if (g_strcmp0(typed, text) != 0)
    gtk_text_buffer_set_text(buffer_of(self), text ? text : "", -1);
  gtk_text_buffer_set_modified(buffer_of(self), FALSE);
}

void prowl_value_text_commit(ProwlValueText *self) {
  g_return_if_fail(PROWL_IS_VALUE_TEXT(self));
  if (!gtk_text_buffer_get_modified(buffer_of(self)))
    return;
  gtk_text_buffer_set_modified(buffer_of(self), FALSE);
  g_signal_emit_by_name(self, "committed");
}

static gboolean on_key(ProwlValueText *self, guint key, guint keycode, GdkModifierType modifiers) {
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (key != GDK_KEY_Escape && !(is_enter && modifiers & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  widget_activate_action(self, "win.focus-view");
  return GDK_EVENT_STOP;
}

static void prowl_value_text_class_init(ProwlValueTextClass *class) {
  g_signal_new("committed", PROWL_TYPE_VALUE_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void prowl_value_text_init(ProwlValueText *self) {
  GtkEventController *keys = widget_add_controller(self, gtk_event_controller_key_new());
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  connect_method(keys, "key-pressed", on_key, self);
  connect_method(widget_add_controller(self, gtk_event_controller_focus_new()), "leave",
                 prowl_value_text_commit, self);
  gtk_widget_add_css_class(GTK_WIDGET(self), "value-text");
}

GtkWidget *prowl_value_text_new(void) {
  ProwlValueText *self = g_object_new(PROWL_TYPE_VALUE_TEXT, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                      "accepts-tab", FALSE, NULL);
  /* Without an undo of its own, Ctrl+Z reaches the level. */
  gtk_text_buffer_set_enable_undo(buffer_of(self), FALSE);
  return GTK_WIDGET(self);
}
