#include "window/driver.h"

#include <gdk/x11/gdkx.h>

#include "io/draft.h"
#include "io/locale.h"

static void on_finished(GObject *process, GAsyncResult *result, gpointer output) {
  g_assert_true(
      g_subprocess_communicate_utf8_finish(G_SUBPROCESS(process), result, output, NULL, NULL));
}

char *run_command_line(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_auto(GStrv) words = NULL;
  g_autoptr(GError) error = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
  g_autoptr(GSubprocess) process =
      g_subprocess_newv((const char *const *)words, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
  g_assert_no_error(error);
  char *output = NULL;
  g_subprocess_communicate_utf8_async(process, NULL, NULL, on_finished, &output);
  wait_until(output);
  if (!g_subprocess_get_successful(process))
    g_error("failed: %s\n%s", line, output);
  return output;
}

static void await_frame(GtkWidget *window) {
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until(!gtk_widget_get_mapped(window) || gdk_frame_clock_get_frame_counter(clock) > frame);
}

static void raise_flag(gpointer flag) {
  *(gboolean *)flag = TRUE;
}

void settle(void) {
  gboolean is_drained = FALSE;
  gdk_display_sync(gdk_display_get_default());
  /* Below input but above drawing, which never pauses during a game. */
  g_source_set_priority(
      g_main_context_find_source_by_id(NULL, g_idle_add_once(raise_flag, &is_drained)),
      G_PRIORITY_HIGH_IDLE);
  wait_until(is_drained);

  GList *windows = gtk_window_list_toplevels();
  for (GList *item = windows; item; item = item->next)
    g_object_ref(item->data);
  for (GList *item = windows; item; item = item->next)
    if (gtk_widget_get_mapped(item->data))
      await_frame(item->data);
  g_list_free_full(windows, g_object_unref);
}

void xdotool(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_free(run_command_line("xdotool %s", line));
  settle();
}

static unsigned long x_window_of(gpointer widget) {
  return gdk_x11_surface_get_xid(gtk_native_get_surface(gtk_widget_get_native(widget)));
}

Driver *driver_new(void) {
  Driver *self = g_new0(Driver, 1);
  locale_set_up();
  self->application = prowl_application_new();
  GApplication *application = G_APPLICATION(self->application);
  /* This leaves the name on the bus to any real Prowl that a test starts. */
  g_application_set_flags(application,
                          g_application_get_flags(application) | G_APPLICATION_NON_UNIQUE);
  g_assert_true(g_application_register(application, NULL, NULL));
  self->settings = prowl_application_get_settings(self->application);
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
               FALSE, NULL);
  return self;
}

void driver_reset(Driver *self) {
  GtkApplication *application = GTK_APPLICATION(self->application);
  while (gtk_application_get_windows(application))
    gtk_window_destroy(gtk_application_get_windows(application)->data);
  self->window = NULL;
  self->gestures = 0;
  settle();

  g_autoptr(GPtrArray) drafts = draft_claim_orphans();
  for (guint i = 0; i < drafts->len; i++)
    draft_delete(drafts->pdata[i]);
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(self->settings, "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(self->settings, *key);
}

static void activate_window(gpointer window) {
  wait_until(gtk_widget_get_mapped(window) && gtk_widget_get_width(window) > 0);
  xdotool("windowactivate %lu", x_window_of(window));
  wait_until(gtk_window_is_active(window));
  settle();
}

void driver_use_window(Driver *self, ProwlWindow *window) {
  g_assert_nonnull(window);
  self->window = window;
  activate_window(window);
}

static ProwlWindow *new_window(Driver *self) {
  return prowl_window_new(GTK_APPLICATION(self->application), self->settings);
}

void driver_open_welcome(Driver *self) {
  ProwlWindow *window = new_window(self);
  gtk_window_present(GTK_WINDOW(window));
  driver_use_window(self, window);
}

void driver_open_template(Driver *self, const char *name) {
  driver_use_window(self, prowl_window_open_template(new_window(self), name));
}
void driver_open_file(Driver *self, GFile *file) {
  driver_use_window(self, prowl_window_open(new_window(self), file));
}
ProwlEditor *driver_editor(Driver *self) {
  return prowl_window_get_editor(self->window);
}
const Level *driver_level(Driver *self) {
  return prowl_editor_get_level(driver_editor(self));
}
char *driver_level_text(Driver *self) {
  return level_to_text(driver_level(self));
}
ProwlSession *driver_session(Driver *self) {
  return prowl_window_get_session(self->window);
}
const Viewport *driver_view(Driver *self) {
  return prowl_canvas_get_view(driver_find(self, PROWL_TYPE_CANVAS, NULL));
}

static gboolean text_matches(const char *text, const char *wanted) {
  if (text && g_str_has_suffix(wanted, "*"))
    return strncmp(text, wanted, strlen(wanted) - 1) == 0;
  return g_strcmp0(text, wanted) == 0;
}

static gboolean has_text(GtkWidget *widget, const char *text) {
  if (text_matches(gtk_widget_get_tooltip_text(widget), text))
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
  if (!gtk_widget_get_mapped(root))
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
  static const char *const holders[] = {"ProwlToolOptions", "ProwlFieldRow"};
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

static GtkWindow *search_dialog(Driver *self) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *item = windows; item; item = item->next)
    if (gtk_window_get_transient_for(item->data) == GTK_WINDOW(self->window) &&
        gtk_widget_get_mapped(item->data))
      return item->data;
  return NULL;
}

GtkWindow *driver_await_dialog(Driver *self) {
  wait_until(search_dialog(self));
  activate_window(search_dialog(self));
  return search_dialog(self);
}

void driver_await_no_dialog(Driver *self) {
  wait_until(!search_dialog(self));
  activate_window(self->window);
}

void driver_key(Driver *self, const char *key) {
  self->gestures++;
  xdotool("key %s", key);
}

void driver_type(Driver *self, const char *text) {
  g_autofree char *quoted = g_shell_quote(text);
  self->gestures++;
  xdotool("type --delay 2 -- %s", quoted);
}

void widget_point_at(gpointer widget, Vec2 point) {
  GtkNative *native = gtk_widget_get_native(widget);
  int scale = gtk_widget_get_scale_factor(widget);
  graphene_point_t inside;
  Vec2 margin;
  g_assert_true(gtk_widget_compute_point(
      widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT((float)point.x, (float)point.y), &inside));
  gtk_native_get_surface_transform(native, &margin.x, &margin.y);
  xdotool("mousemove --window %lu %ld %ld", x_window_of(widget),
          lround((inside.x + margin.x) * scale), lround((inside.y + margin.y) * scale));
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

void driver_click(Driver *self, gpointer widget) {
  scroll_into_view(widget);
  widget_point_at(widget,
                  vec2(gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0));
  click_here(self);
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
  self->gestures = before + 1;
}

void driver_answer(Driver *self, const char *button) {
  g_autoptr(GtkWindow) dialog = g_object_ref(driver_await_dialog(self));
  g_autoptr(ProwlWindow) window = g_object_ref(self->window);
  driver_click(self, widget_await(dialog, GTK_TYPE_BUTTON, button));
  wait_until(!gtk_widget_get_mapped(GTK_WIDGET(dialog)));
  if (!gtk_widget_get_mapped(GTK_WIDGET(window)))
    self->window = NULL;
  else if (!search_dialog(self))
    activate_window(window);
}

void driver_choose_file(Driver *self, GFile *file) {
  g_autoptr(GtkWindow) chooser = g_object_ref(driver_await_dialog(self));
  GtkWidget *accept = gtk_window_get_default_widget(chooser);
  if (gtk_file_chooser_get_action(GTK_FILE_CHOOSER(chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN)
    xdotool("key ctrl+l");
  wait_until(GTK_IS_TEXT(gtk_window_get_focus(chooser)));
  /* Pasted, because the chooser's completion races with typing. */
  GtkEditable *entry = GTK_EDITABLE(gtk_window_get_focus(chooser));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(accept), g_file_peek_path(file));
  xdotool("key ctrl+a ctrl+v");
  wait_until(g_str_equal(gtk_editable_get_text(entry), g_file_peek_path(file)));
  wait_until(gtk_widget_is_sensitive(accept));
  driver_key(self, "Return");
  wait_until(!gtk_widget_get_mapped(GTK_WIDGET(chooser)));
  if (!search_dialog(self))
    activate_window(self->window);
}
