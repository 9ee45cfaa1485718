/* Finding widgets by what a person reads on them. */
#include "app/widgets/tooltip.h"
#include "window/driver.h"

static gboolean text_matches(const char *text, const char *wanted) {
  if (text && g_str_has_suffix(wanted, "*"))
    return strncmp(text, wanted, strlen(wanted) - 1) == 0;
  return g_strcmp0(text, wanted) == 0;
}

static gboolean has_text(GtkWidget *widget, const char *text) {
  if (text_matches(tooltip_get(widget), text))
    return TRUE;
  if (GTK_IS_LABEL(widget))
    return text_matches(gtk_label_get_text(GTK_LABEL(widget)), text);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (widget_search(child, GTK_TYPE_LABEL, text))
      return TRUE;
  return FALSE;
}

gpointer widget_search(gpointer root, GType type, const char *text) {
  /* Whether a tooltip is up depends on how long the pointer has rested. */
  if (!gtk_widget_get_mapped(root) || gtk_widget_get_opacity(root) == 0 ||
      g_str_equal(G_OBJECT_TYPE_NAME(root), "GtkTooltipWindow"))
    return NULL;
  if (g_type_is_a(G_OBJECT_TYPE(root), type) && (!text || has_text(root, text)))
    return root;
  gpointer found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = widget_search(child, type, text);
  return found;
}

gpointer widget_await(gpointer root, GType type, const char *text) {
  g_autofree char *awaited = g_strdup_printf("a %s “%s”", g_type_name(type), text ? text : "");
  gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;
  GtkWidget *found = NULL;
  while (!(found = widget_search(root, type, text)) || gtk_widget_get_width(found) == 0)
    test_spin(deadline, awaited);
  return found;
}

gpointer driver_find(Driver *self, GType type, const char *text) {
  return widget_await(self->window, type, text);
}

static gpointer control_after(GtkWidget *label) {
  const GType controls[] = {GTK_TYPE_ENTRY, GTK_TYPE_SWITCH, GTK_TYPE_DROP_DOWN};
  for (GtkWidget *next = label; next; next = gtk_widget_get_next_sibling(next))
    for (int i = 0; i < COUNT_OF(controls); i++)
      if (widget_search(next, controls[i], NULL))
        return widget_search(next, controls[i], NULL);
  return NULL;
}

static gpointer search_field(Driver *self, const char *text) {
  static const char *const holders[] = {"ProwlToolOptions", "ProwlFieldRow", "ProwlDerivedRow"};
  for (int i = 0; i < COUNT_OF(holders); i++) {
    GtkWidget *holder = widget_search(self->window, g_type_from_name(holders[i]), text);
    if (holder)
      return control_after(widget_search(holder, GTK_TYPE_LABEL, text));
  }
  return NULL;
}

gpointer driver_find_field(Driver *self, const char *label) {
  wait_until(search_field(self, label) && gtk_widget_get_width(search_field(self, label)) > 0);
  return search_field(self, label);
}
