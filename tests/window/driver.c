#include "window/driver.h"

#include <gdk/x11/gdkx.h>
#include <signal.h>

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

/* Weak pointers, here and below, because GTK breaks if a dialog outlives its parent. */
static gboolean is_showing(gpointer window) {
  return window && gtk_widget_get_mapped(window);
}

static void await_frame(GtkWidget *window) {
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(window));
  gint64 frame = gdk_frame_clock_get_frame_counter(clock);
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_until(!is_showing(window) || gdk_frame_clock_get_frame_counter(clock) > frame);
  g_clear_weak_pointer(&window);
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

  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    GtkWidget *window = g_list_model_get_item(windows, i);
    g_object_unref(window); /* the list holds another reference */
    if (is_showing(window))
      await_frame(window);
  }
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

typedef struct {
  Driver *driver;
  void (*test)(Driver *driver);
} Case;

static void run_case(gconstpointer data) {
  const Case *self = data;
  self->test(self->driver);
  driver_reset(self->driver);
}

void driver_add_test(Driver *self, const char *path, void (*test)(Driver *driver)) {
  g_test_add_data_func_full(path, g_memdup2(&(Case){self, test}, sizeof(Case)), run_case, g_free);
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

GFile *driver_open_entities(Driver *self, const char *name, const char *entities) {
  g_autoptr(Level) level = test_level("", entities);
  g_autofree char *text = level_to_text(level);
  GFile *file = test_file(name, text);
  driver_open_file(self, file);
  return file;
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

gconstpointer driver_entity(Driver *self, gint32 id) {
  return level_get(driver_level(self),
                   prowl_document_find(prowl_editor_get_document(driver_editor(self)), id));
}

int driver_count(Driver *self, const Kind *kind) {
  int count = 0;
  LEVEL_FOR_EACH (slot, driver_level(self), kind)
    count++;
  return count;
}

gint32 driver_selected(Driver *self) {
  const Selection *selection = prowl_editor_get_selection(driver_editor(self));
  return selection_count(selection) == 1
             ? level_get(driver_level(self), selection_at(selection, 0))->id
             : NO_ENTITY;
}

int driver_tick(Driver *self) {
  return prowl_session_get_tick(driver_session(self));
}

Vec2 driver_player_place(Driver *self) {
  const World *world = prowl_session_get_world(driver_session(self));
  return world->class->actor(world, 0).position;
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

/* Clears the weak pointer. The dialog may take the window with it, or lead to another. */
static void await_closing(Driver *self, GtkWindow **dialog) {
  wait_until(!is_showing(*dialog));
  g_clear_weak_pointer(dialog);
  if (!g_list_find(gtk_application_get_windows(GTK_APPLICATION(self->application)), self->window))
    self->window = NULL;
  else if (!search_dialog(self))
    activate_window(self->window);
}

void driver_answer(Driver *self, const char *button) {
  GtkWindow *dialog = driver_await_dialog(self);
  g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
  driver_click(self, widget_await(dialog, GTK_TYPE_BUTTON, button));
  await_closing(self, &dialog);
}

void driver_choose_file(Driver *self, GFile *file) {
  GtkWindow *chooser = driver_await_dialog(self);
  g_object_add_weak_pointer(G_OBJECT(chooser), (gpointer *)&chooser);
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
  await_closing(self, &chooser);
}

void driver_play_paused(Driver *self) {
  driver_key(self, "F5 p");
  g_assert_nonnull(driver_session(self));
  g_assert_true(prowl_session_is_paused(driver_session(self)));
  for (int ticks = driver_tick(self); ticks > 0; ticks -= TICKS_PER_SECOND)
    xdotool("key BackSpace");
  g_assert_cmpint(driver_tick(self), ==, 0);
}

Outcome driver_hold_to_the_end(Driver *self, const char *key) {
  xdotool("keydown %s key p", key);
  wait_until(prowl_session_get_outcome(driver_session(self)) != OUTCOME_RUNNING);
  xdotool("keyup %s", key);
  return prowl_session_get_outcome(driver_session(self));
}

void driver_step_holding(Driver *self, const char *key, int ticks) {
  int before = driver_tick(self);
  xdotool("keydown %s key --repeat %d period keyup %s", key, ticks, key);
  g_assert_cmpint(driver_tick(self), ==, before + ticks);
}

GSubprocess *program_start(GFile *file, const char *option) {
  g_autoptr(GError) error = NULL;
  GSubprocess *program =
      g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error, g_getenv("PROWL"),
                       file ? g_file_peek_path(file) : option, file ? option : NULL, NULL);
  g_assert_no_error(error);
  return program;
}

void program_kill(GSubprocess *program) {
  g_subprocess_force_exit(program);
  g_assert_true(g_subprocess_wait(program, NULL, NULL));
  g_assert_true(g_subprocess_get_if_signaled(program));
  g_assert_cmpint(g_subprocess_get_term_sig(program), ==, SIGKILL);
}

void await_title(const char *start) {
  gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;
  for (;; test_spin(deadline, start)) {
    /* It fails while no window has the keyboard. */
    g_autofree char *title =
        run_command_line("sh -c 'xdotool getactivewindow getwindowname 2>&1 || true'");
    if (g_str_has_prefix(title, start))
      return;
  }
}
