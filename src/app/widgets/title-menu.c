#include "app/widgets/title-menu.h"

#include "app/widgets/tooltip.h"
#include "app/widgets/widgets.h"

enum { LONGEST_TITLE = 40 };

static void set_up_label(GtkSignalListItemFactory *factory, GtkListItem *item) {
  GtkWidget *label = label_new(NULL, NULL);
  /* The end of a title is what tells it from its namesakes. */
  g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "hexpand", TRUE,
               NULL);
  gtk_list_item_set_child(item, label);
}

static const char *title_in(GtkListItem *item) {
  return gtk_string_object_get_string(gtk_list_item_get_item(item));
}

static void show_in_button(GtkSignalListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)), title_in(item));
  tooltip_set(gtk_list_item_get_child(item), title_in(item));
}

/* The list is only as wide as its rows insist on. */
static void show_in_list(GtkSignalListItemFactory *factory, GtkListItem *item) {
  gboolean is_long = g_utf8_strlen(title_in(item), -1) > LONGEST_TITLE;
  g_object_set(gtk_list_item_get_child(item), "label", title_in(item), "ellipsize",
               is_long ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE, "width-chars",
               is_long ? LONGEST_TITLE : -1, NULL);
}

static GtkListItemFactory *factory_new(GCallback show) {
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect(factory, "setup", G_CALLBACK(set_up_label), NULL);
  g_signal_connect(factory, "bind", show, NULL);
  return factory;
}

GtkWidget *title_menu_new(const char *title) {
  g_autoptr(GtkListItemFactory) button = factory_new(G_CALLBACK(show_in_button));
  g_autoptr(GtkListItemFactory) list = factory_new(G_CALLBACK(show_in_list));
  GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
  g_object_set(menu, "factory", button, "list-factory", list, "hexpand", TRUE, "valign",
               GTK_ALIGN_CENTER, NULL);
  widget_set_title(menu, title);
  return menu;
}

void title_menu_show(GtkDropDown *menu, GStrvBuilder *titles, guint shown, gboolean is_mixed) {
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(menu));
  if (is_mixed)
    g_strv_builder_add(titles, _("Mixed"));
  g_auto(GStrv) texts = g_strv_builder_end(titles);
  guint count = g_strv_length(texts);
  guint kept = 0;
  while (kept < count && g_strcmp0(texts[kept], gtk_string_list_get_string(list, kept)) == 0)
    kept++;
  guint dropped = g_list_model_get_n_items(G_LIST_MODEL(list)) - kept;
  if (dropped || kept < count)
    gtk_string_list_splice(list, kept, dropped, (const char *const *)texts + kept);
  gtk_drop_down_set_selected(menu, is_mixed ? count - 1 : shown);
}
