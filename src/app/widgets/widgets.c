#include "app/widgets/widgets.h"

#include "io/portal.h"

void widget_set_title(gpointer widget, const char *title) {
  gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  /* A newer GTK would name it after its value. */
  if (GTK_IS_DROP_DOWN(widget))
    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  if (GTK_IS_BUTTON(widget))
    gtk_widget_set_tooltip_text(widget, title);
}

void widget_set_class(gpointer widget, const char *class, gboolean on) {
  (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, class);
}
void widget_activate_action(gpointer widget, const char *action) {
  gtk_widget_activate_action(widget, action, NULL);
}
void widget_show_message(gpointer widget, const char *text) {
  gtk_widget_activate_action(widget, "win.show-message", "s", text);
}

gpointer widget_add_controller(gpointer widget, gpointer controller) {
  gtk_widget_add_controller(widget, controller);
  return controller;
}

gboolean animations_are_on(void) {
  gboolean are_on = TRUE;
  g_object_get(gtk_settings_get_default(), "gtk-enable-animations", &are_on, NULL);
  return are_on;
}

GtkWidget *label_new(const char *text, const char *class) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
  if (class)
    gtk_widget_add_css_class(label, class);
  return label;
}

void label_show(GtkLabel *label, const char *text) {
  if (!g_str_equal(gtk_label_get_text(label), text))
    gtk_label_set_text(label, text);
  gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

void image_show(GtkImage *image, const char *icon) {
  if (g_strcmp0(gtk_image_get_icon_name(image), icon) != 0)
    gtk_image_set_from_icon_name(image, icon);
}

GtkWidget *small_button_new(const char *icon, const char *title) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                   "has-frame", FALSE, NULL);
  gtk_widget_add_css_class(button, "tiny");
  widget_set_title(button, title);
  return button;
}

void box_remove_all(GtkBox *box) {
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
    gtk_box_remove(box, child);
}

void list_box_remove_all(GtkListBox *list) {
  for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, 0));)
    gtk_list_box_remove(list, GTK_WIDGET(row));
}

char *file_folder_label(GFile *file) {
  g_autoptr(GFile) folder = portal_find_folder(file);
  g_autofree char *name = folder ? g_file_get_parse_name(folder) : g_strdup("");
  const char *rest =
      g_str_has_prefix(name, g_get_home_dir()) ? name + strlen(g_get_home_dir()) : NULL;
  return rest && (*rest == '/' || !*rest) ? g_strconcat("~", rest, NULL) : g_steal_pointer(&name);
}

gboolean text_matches(const char *text, const char *query) {
  g_autofree char *folded_text = g_utf8_casefold(text, -1);
  g_autofree char *folded_query = g_utf8_casefold(query, -1);
  g_auto(GStrv) words = g_strsplit(folded_query, " ", -1);
  for (int i = 0; words[i]; i++)
    if (!strstr(folded_text, words[i]))
      return FALSE;
  return TRUE;
}
