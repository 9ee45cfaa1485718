/* Keys, clicks and drags. */
#include "window/driver.h"

void driver_key(Driver *self, const char *key) {
  self->gestures++;
  xdotool("key %s", key);
}

void driver_type(Driver *self, const char *text) {
  g_autofree char *quoted = g_shell_quote(text);
  self->gestures++;
  xdotool("type --delay 2 -- %s", quoted);
}

void driver_drag_in(Driver *self, gpointer widget, Vec2 from, Vec2 to) {
  self->gestures++;
  widget_point_at(widget, from);
  xdotool("mousedown 1");
  widget_point_at(widget, vec2((from.x + to.x) / 2, (from.y + to.y) / 2));
  widget_point_at(widget, to);
  xdotool("mouseup 1");
}

static void scroll_into_view(GtkWidget *widget) {
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (!viewport || gtk_widget_get_native(viewport) != gtk_widget_get_native(widget) ||
      !gtk_widget_compute_bounds(widget, viewport, &bounds))
    return;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
  double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
  gtk_adjustment_clamp_page(scroll, top, top + bounds.size.height);
  settle();
}

static void click_here(Driver *self) {
  self->gestures++;
  xdotool("mousedown 1 mouseup 1");
}

static Vec2 middle_of(GtkWidget *widget) {
  return vec2(gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0);
}

/* The window manager may yet be resizing the window, so the pointer follows until it is there. */
static gboolean points_at_middle(GtkWidget *widget) {
  Vec2 before = widget_to_window(widget, middle_of(widget));
  widget_point_at(widget, middle_of(widget));
  return vec2_equal(before, widget_to_window(widget, middle_of(widget)));
}

void driver_click(Driver *self, gpointer widget) {
  scroll_into_view(widget);
  wait_until(points_at_middle(widget));
  /* A list's row ignores a release that comes later than a second press could. */
  int usual = 0;
  g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &usual, NULL);
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", 3600 * 1000, NULL);
  click_here(self);
  g_object_set(gtk_settings_get_default(), "gtk-double-click-time", usual, NULL);
}

static Vec2 on_canvas(Driver *self, Vec2 place) {
  const Viewport *view = driver_view(self);
  Vec2 point = viewport_to_screen(view, place);
  if (point.x < 0 || point.y < 0 || point.x >= view->size.x || point.y >= view->size.y)
    g_error("%g, %g is out of view", place.x, place.y);
  return point;
}

void driver_point_at(Driver *self, Vec2 place) {
  widget_point_at(driver_find(self, PROWL_TYPE_CANVAS, NULL), on_canvas(self, place));
}

void driver_click_at(Driver *self, Vec2 place) {
  driver_point_at(self, place);
  click_here(self);
}

void driver_drag(Driver *self, Vec2 from, Vec2 to) {
  driver_drag_in(self, driver_find(self, PROWL_TYPE_CANVAS, NULL), on_canvas(self, from),
                 on_canvas(self, to));
}

static void type_over(Driver *self, const char *text) {
  xdotool("key ctrl+a");
  driver_type(self, text);
}

void driver_fill(Driver *self, const char *label, const char *text) {
  int before = self->gestures;
  driver_click(self, driver_find_field(self, label));
  type_over(self, text);
  xdotool("key Return");
  self->gestures = before + 1;
}

void driver_choose(Driver *self, const char *label, const char *choice) {
  int before = self->gestures;
  GtkWidget *menu = driver_find_field(self, label);
  driver_click(self, menu);
  driver_click(self,
               widget_await(widget_await(menu, GTK_TYPE_POPOVER, NULL), GTK_TYPE_LABEL, choice));
  wait_until(!widget_search(self->window, GTK_TYPE_POPOVER, choice));
  /* GTK 4.8 drops a click on what a menu has just covered, unless the pointer has been elsewhere.
   */
  widget_point_at(self->window, vec2(0, 0));
  self->gestures = before + 1;
}

void driver_drop_file(Driver *self, GFile *file) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(self->window));
  g_auto(GValue) value = G_VALUE_INIT;
  g_value_take_boxed(g_value_init(&value, GDK_TYPE_FILE_LIST),
                     gdk_file_list_new_from_array(&file, 1));
  gboolean is_taken = FALSE;
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_DROP_TARGET(controller))
      g_signal_emit_by_name(controller, "drop", &value, 0.0, 0.0, &is_taken);
  }
  g_assert_true(is_taken);
  settle();
}
