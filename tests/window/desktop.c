#include "window/desktop.h"

#include <gdk/x11/gdkx.h>
#include <signal.h>

#include "support/levels.h"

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
  /* Without this flag GLib forks, which is slow with the sanitizer's memory. */
  g_autoptr(GSubprocess) process =
      g_subprocess_newv((const char *const *)words,
                        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  g_assert_no_error(error);
  char *output = NULL;
  g_subprocess_communicate_utf8_async(process, NULL, NULL, on_finished, &output);
  wait_until(output);
  if (!g_subprocess_get_successful(process))
    g_error("failed: %s\n%s", line, output);
  return output;
}

/* On X11, Mesa's software renderer draws GTK 4.22's first frame at the size of one pixel. */
void draw_again(gpointer widget) {
  gtk_widget_queue_draw(widget);
  settle();
  /* Weston has shown that frame by the time that it asks for the next. */
  settle();
  gdk_display_sync(gdk_display_get_default());
}

gboolean is_showing(gpointer window) {
  return window && gtk_widget_get_mapped(window);
}

gpointer window_search_dialog(gpointer window) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *item = windows; item; item = item->next)
    if (gtk_window_get_transient_for(item->data) == window && is_showing(item->data))
      return item->data;
  return NULL;
}

/* A weak pointer, because a reference would change when the window is freed. */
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
  /* Files are read and saved in other threads. */
  GApplication *application = g_application_get_default();
  wait_until(!application || !g_application_get_is_busy(application));

  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    GtkWidget *window = g_list_model_get_item(windows, i);
    g_object_unref(window); /* the list holds another reference */
    if (is_showing(window))
      await_frame(window);
  }
}

static gboolean is_control_down(void) {
  GdkSeat *seat = gdk_display_get_default_seat(gdk_display_get_default());
  return (gdk_device_get_modifier_state(gdk_seat_get_keyboard(seat)) & GDK_CONTROL_MASK) != 0;
}

/* Weston passes input on in its own time, but in order. So once this key is here, all is. */
static void await_weston(void) {
  g_free(run_command_line("xdotool keydown Control_L"));
  wait_until(is_control_down());
  g_free(run_command_line("xdotool keyup Control_L"));
  wait_until(!is_control_down());
}

void xdotool(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *line = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_free(run_command_line("xdotool %s", line));
  if (g_getenv("WESTON_WINDOW"))
    await_weston();
  settle();
}

/* GTK 4.18 deprecates all of X11, which xdotool needs. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
unsigned long x_window_of(gpointer widget) {
  GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(widget));
  /* Under with-weston, the compositor's window shows ours and nothing else. */
  return GDK_IS_X11_SURFACE(surface) ? gdk_x11_surface_get_xid(surface)
                                     : strtoul(g_getenv("WESTON_WINDOW"), NULL, 10);
}
G_GNUC_END_IGNORE_DEPRECATIONS

/* The window manager drops a request that comes before it has taken the window on, and may move the
 * keyboard again as another window closes. So it is asked until the display says that it has
 * obeyed.
 */
static gboolean is_given_the_keyboard(gpointer window) {
  xdotool("windowactivate %lu", x_window_of(window));
  g_autofree char *holder = run_command_line("sh -c 'xdotool getwindowfocus 2>&1 || true'");
  return strtoul(holder, NULL, 10) == x_window_of(window);
}

void activate_window(gpointer window) {
  wait_until(gtk_widget_get_mapped(window) && gtk_widget_get_width(window) > 0);
  wait_until(is_given_the_keyboard(window));
  wait_until(gtk_window_is_active(window));
  settle();
}

Vec2 widget_to_window(gpointer widget, Vec2 point) {
  GtkNative *native = gtk_widget_get_native(widget);
  int scale = gtk_widget_get_scale_factor(widget);
  graphene_point_t inside;
  Vec2 margin;
  g_assert_true(gtk_widget_compute_point(
      widget, GTK_WIDGET(native), &GRAPHENE_POINT_INIT((float)point.x, (float)point.y), &inside));
  gtk_native_get_surface_transform(native, &margin.x, &margin.y);
  return vec2(round((inside.x + margin.x) * scale), round((inside.y + margin.y) * scale));
}

void widget_point_at(gpointer widget, Vec2 point) {
  Vec2 pixel = widget_to_window(widget, point);
  xdotool("mousemove --window %lu %d %d", x_window_of(widget), (int)pixel.x, (int)pixel.y);
  /* GDK holds a motion back for the next frame, and may deliver it only after that frame. */
  settle();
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

gboolean has_title(const char *start) {
  /* It fails while no window has the keyboard. The window manager's word won't do: it goes on
   * naming a killed window, whose id the next program reuses. */
  g_autofree char *title =
      run_command_line("sh -c 'xdotool getwindowfocus getwindowname 2>&1 || true'");
  return g_str_has_prefix(title, start);
}

void await_title(const char *start) {
  gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;
  while (!has_title(start))
    test_spin(deadline, start);
}
