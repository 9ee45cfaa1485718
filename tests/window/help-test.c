/* The manual within the application. */
#include "app/help/help-page.h"
#include "app/help/help-window.h"
#include "window/driver.h"

static gpointer search_help(Driver *driver) {
  GList *item = gtk_application_get_windows(GTK_APPLICATION(driver->application));
  while (item && !PROWL_IS_HELP_WINDOW(item->data))
    item = item->next;
  return item ? item->data : NULL;
}

static gpointer open_help(Driver *driver) {
  driver_key(driver, "F1");
  wait_until(search_help(driver));
  activate_window(search_help(driver));
  return search_help(driver);
}

static GtkWidget *page_of(gpointer help) {
  return adw_clamp_get_child(widget_await(help, ADW_TYPE_CLAMP, NULL));
}

static gboolean is_in_view(gpointer help, const char *text) {
  GtkWidget *label = widget_search(page_of(help), GTK_TYPE_LABEL, text);
  GtkWidget *reader = gtk_widget_get_ancestor(page_of(help), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;
  return label && gtk_widget_get_height(label) &&
         gtk_widget_compute_bounds(label, reader, &bounds) && bounds.origin.y >= 0 &&
         bounds.origin.y < (float)gtk_widget_get_height(reader);
}

static GtkLabel *search_link(GtkWidget *widget, const char *address) {
  if (GTK_IS_LABEL(widget))
    return strstr(gtk_label_get_label(GTK_LABEL(widget)), address) ? GTK_LABEL(widget) : NULL;
  GtkLabel *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search_link(child, address);
  return found;
}

static void test_reading(Driver *driver) {
  driver_open_welcome(driver);
  gpointer help = open_help(driver);
  driver_click(driver, widget_await(help, GTK_TYPE_LIST_BOX_ROW, "The editor"));
  wait_until(is_in_view(help, "The editor"));
  g_assert_false(is_in_view(help, "Prefabs"));
  g_assert_nonnull(gtk_picture_get_paintable(widget_await(help, GTK_TYPE_PICTURE, NULL)));

  /* The link is the only one in its cell, so the keyboard lands on it. */
  GtkLabel *cell = search_link(page_of(help), "editor.md#selecting-and-arranging");
  gtk_widget_child_focus(GTK_WIDGET(cell), GTK_DIR_TAB_FORWARD);
  driver_key(driver, "Return");
  wait_until(is_in_view(help, "Selecting and arranging"));

  /* F1 comes back to the same window, at the same place. */
  driver_use_window(driver, driver->window);
  g_assert_true(open_help(driver) == help);
  g_assert_true(is_in_view(help, "Selecting and arranging"));
  driver_key(driver, "Page_Down");
  wait_until(!is_in_view(help, "Selecting and arranging"));
  driver_key(driver, "Escape");
  wait_until(!search_help(driver));
}

static void test_searching(Driver *driver) {
  driver_open_template(driver, "");
  gpointer help = open_help(driver);
  driver_click(driver, widget_await(help, GTK_TYPE_LIST_BOX_ROW, "The command line"));
  driver_key(driver, "ctrl+f");
  driver_type(driver, "PREFABS");
  driver_key(driver, "Return");
  wait_until(is_in_view(help, "Prefabs"));
  driver_key(driver, "alt+Left");
  wait_until(is_in_view(help, "The command line"));

  driver_key(driver, "ctrl+f ctrl+a");
  driver_type(driver, "<b>&zzz");
  widget_await(help, GTK_TYPE_LABEL, "No Results");
  driver_key(driver, "Escape");
  widget_await(help, GTK_TYPE_LIST_BOX_ROW, "The editor");
}

static void gather_text(GtkWidget *widget, GString *text) {
  if (GTK_IS_LABEL(widget))
    g_string_append(text, gtk_label_get_text(GTK_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    gather_text(child, text);
}

static void check_link(const GPtrArray *manual, const ManualPage *page, const char *link) {
  g_autofree char *address = manual_resolve(manual, page, link);
  if (!address) {
    if (!strchr(link, '/') && strstr(link, ".md"))
      g_test_fail_printf("docs/%s links to %s, which is no page", page->address, link);
    return;
  }
  const GPtrArray *sections = manual_find(manual, address)->sections;
  gboolean is_found = !strchr(address, '#');
  for (guint i = 0; i < sections->len; i++)
    is_found |= g_str_equal(((ManualSection *)sections->pdata[i])->address, address);
  if (!is_found)
    g_test_fail_printf("docs/%s links to %s, which is no heading", page->address, link);
}

/* Returns what follows the node's words in `shown`. */
static const char *check_node(const GPtrArray *manual, const ManualPage *page, const xmlNode *node,
                              const char *shown) {
  g_autofree char *target = node_attribute(node, "href");
  if (node_is(node, "a"))
    check_link(manual, page, target);
  g_auto(GStrv) words =
      g_strsplit_set(node->type == XML_TEXT_NODE ? (const char *)node->content : "", " \n", -1);
  for (char **word = words; *word; word++) {
    assert_contains(shown, *word);
    shown = strstr(shown, *word) + strlen(*word);
  }
  for (const xmlNode *child = node->children; child; child = child->next)
    shown = check_node(manual, page, child, shown);
  return shown;
}

static void test_every_page(Driver *driver) {
  g_autoptr(GPtrArray) manual = manual_load();
  g_assert_cmpstr(((ManualPage *)manual->pdata[0])->address, ==, "tutorial.md");
  for (guint i = 0; i < manual->len; i++) {
    const ManualPage *page = manual->pdata[i];
    g_autoptr(GtkWidget) view = g_object_ref_sink(help_page_new(manual, page));
    g_autoptr(GString) shown = g_string_new(NULL);
    gather_text(view, shown);
    check_node(manual, page, page->body, shown->str);
    if (strstr(shown->str, "| --- |") || strstr(shown->str, "```"))
      g_test_fail_printf("docs/%s has a table or code that was not converted", page->address);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  /* A list forgets a press once the time for a double click has passed. */
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 3600 * 1000, NULL);
  driver_add_test(driver, "/help/reading", test_reading);
  driver_add_test(driver, "/help/searching", test_searching);
  driver_add_test(driver, "/help/every-page", test_every_page);
  return g_test_run();
}
