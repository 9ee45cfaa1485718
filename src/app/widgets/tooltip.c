#include "app/widgets/tooltip.h"

#define TEXT_KEY "prowl-tooltip"

const char *tooltip_get(gpointer widget) {
  const char *text = g_object_get_data(widget, TEXT_KEY);
  return text ? text : gtk_widget_get_tooltip_text(widget);
}

static gboolean on_query(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                         GtkTooltip *tooltip) {
  gtk_tooltip_set_text(tooltip, tooltip_get(widget));
  return TRUE;
}

void tooltip_set(gpointer widget, const char *text) {
  g_return_if_fail(GTK_IS_WIDGET(widget) && text);
  if (g_strcmp0(text, tooltip_get(widget)) == 0)
    return;
  if (!g_object_get_data(widget, TEXT_KEY))
    g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query), NULL);
  g_object_set_data_full(widget, TEXT_KEY, g_strdup(text), g_free);
  gtk_widget_set_has_tooltip(widget, TRUE);
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT)
    gtk_widget_trigger_tooltip_query(widget);
}
