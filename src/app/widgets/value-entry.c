#include "app/widgets/value-entry.h"

#include "app/widgets/value-text.h"
#include "app/widgets/widgets.h"
#include "io/locale.h"
#include "model/transform.h"

struct _ProwlValueEntry {
  GtkEntry parent_instance;
  char *shown;
  double step;
};

G_DEFINE_FINAL_TYPE(ProwlValueEntry, prowl_value_entry, GTK_TYPE_ENTRY)

static const char *typed(ProwlValueEntry *self) {
  return gtk_editable_get_text(GTK_EDITABLE(self));
}

static void revert(ProwlValueEntry *self) {
  if (!g_str_equal(typed(self), self->shown))
    gtk_editable_set_text(GTK_EDITABLE(self), self->shown);
}

double prowl_value_entry_get_number(ProwlValueEntry *self) {
  g_return_val_if_fail(PROWL_IS_VALUE_ENTRY(self), 0);
  double value = 0;
  return locale_parse_number(typed(self), &value) ? value : NAN;
}

static gboolean is_valid(ProwlValueEntry *self) {
  return self->step == 0 || !*typed(self) || !isnan(prowl_value_entry_get_number(self));
}

static void commit(ProwlValueEntry *self) {
  if (!is_valid(self))
    gtk_widget_error_bell(GTK_WIDGET(self));
  else if (!g_str_equal(typed(self), self->shown))
    g_signal_emit_by_name(self, "committed");
  /* The owner has shown whatever it made of the value, or else has refused it. */
  revert(self);
}

static gboolean on_key(ProwlValueEntry *self, guint key) {
  double value = prowl_value_entry_get_number(self);
  if (key == GDK_KEY_Escape && !g_str_equal(typed(self), self->shown)) {
    revert(self);
    return GDK_EVENT_STOP;
  }
  if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || self->step == 0 || isnan(value))
    return GDK_EVENT_PROPAGATE;
  g_autofree char *text =
      locale_format_number(tidy(value + (key == GDK_KEY_Up ? self->step : -self->step)));
  gtk_editable_set_text(GTK_EDITABLE(self), text);
  commit(self);
  return GDK_EVENT_STOP;
}

static void mark_validity(ProwlValueEntry *self) {
  widget_set_class(self, "error", !is_valid(self));
}

static void finalize(GObject *object) {
  g_free(PROWL_VALUE_ENTRY(object)->shown);
  G_OBJECT_CLASS(prowl_value_entry_parent_class)->finalize(object);
}

static void prowl_value_entry_class_init(ProwlValueEntryClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("committed", PROWL_TYPE_VALUE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void prowl_value_entry_init(ProwlValueEntry *self) {
  GtkEventController *keys = widget_add_controller(self, gtk_event_controller_key_new());
  self->shown = g_strdup("");
  /* Without an undo of its own, Ctrl+Z reaches the level. */
  g_object_set(self, "enable-undo", FALSE, "valign", GTK_ALIGN_CENTER, "width-chars", 15,
               "max-width-chars", 15, NULL);
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  connect_method(keys, "key-pressed", on_key, self);
  connect_method(widget_add_controller(self, gtk_event_controller_focus_new()), "leave", commit,
                 self);
  g_signal_connect(self, "activate", G_CALLBACK(commit), NULL);
  g_signal_connect(self, "changed", G_CALLBACK(mark_validity), NULL);
}

void prowl_value_entry_set_step(ProwlValueEntry *self, double step) {
  g_return_if_fail(PROWL_IS_VALUE_ENTRY(self));
  self->step = step;
  g_object_set(self, "width-chars", 5, "max-width-chars", 5, "xalign", 1.0, "input-purpose",
               GTK_INPUT_PURPOSE_NUMBER, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "numeric");
}

GtkWidget *prowl_value_entry_new(const char *title, double step) {
  ProwlValueEntry *self = g_object_new(PROWL_TYPE_VALUE_ENTRY, NULL);
  widget_set_title(self, title);
  if (step > 0)
    prowl_value_entry_set_step(self, step);
  return GTK_WIDGET(self);
}

static void show(ProwlValueEntry *self, const char *text, const char *placeholder) {
  char *copy = g_strdup(text);
  g_free(self->shown);
  self->shown = copy;
  if (g_strcmp0(placeholder, gtk_entry_get_placeholder_text(GTK_ENTRY(self))) != 0)
    gtk_entry_set_placeholder_text(GTK_ENTRY(self), placeholder);
  revert(self);
}

void prowl_value_entry_show_text(ProwlValueEntry *self, const char *text) {
  g_return_if_fail(PROWL_IS_VALUE_ENTRY(self));
  show(self, text ? text : "", text ? "" : _("Mixed"));
}

void prowl_value_entry_show_number(ProwlValueEntry *self, double value, gboolean is_mixed) {
  g_return_if_fail(PROWL_IS_VALUE_ENTRY(self));
  g_autofree char *text = is_mixed || isnan(value) ? g_strdup("") : locale_format_number(value);
  show(self, text, is_mixed ? _("Mixed") : _("Auto"));
}

void prowl_value_entry_commit_focused(GtkRoot *root) {
  GtkWidget *focus = gtk_root_get_focus(root);
  GtkWidget *entry = focus ? gtk_widget_get_ancestor(focus, PROWL_TYPE_VALUE_ENTRY) : NULL;
  if (entry)
    commit(PROWL_VALUE_ENTRY(entry));
  else if (PROWL_IS_VALUE_TEXT(focus))
    prowl_value_text_commit(PROWL_VALUE_TEXT(focus));
}

GtkWidget *choice_menu_new(const Field *field) {
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (const Choice *choice = field->choices; choice->name; choice++)
    gtk_string_list_append(labels, _(choice->label));
  GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  widget_set_title(menu, _(field->label));
  return menu;
}
