#include "window/monkey.h"

#include "app/playtest/play-view.h"
#include "app/window/commands.h"

enum { MAX_WINDOWS = 3 };

#define PICK(self, choices) ((choices)[below((self), COUNT_OF(choices))])

static int below(Monkey *self, guint limit) {
  return g_rand_int_range(self->rand, 0, (int)limit);
}

static void send(char *line) {
  g_test_message("%s", line);
  xdotool("%s", line);
  g_free(line);
}

static char *move_into(Monkey *self, GtkWidget *widget) {
  double x = g_rand_double(self->rand) * gtk_widget_get_width(widget);
  double y = g_rand_double(self->rand) * gtk_widget_get_height(widget);
  Vec2 pixel = widget_to_window(widget, vec2(x, y));
  return g_strdup_printf("mousemove --window %lu -- %d %d", x_window_of(widget), (int)pixel.x,
                         (int)pixel.y);
}

static void list_controls(GtkWidget *widget, GPtrArray *controls) {
  if (!gtk_widget_get_mapped(widget) || gtk_widget_get_opacity(widget) == 0 ||
      !gtk_widget_is_sensitive(widget))
    return;
  /* A click anywhere else would only close a menu. */
  gboolean is_menu = GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget));
  if (is_menu)
    g_ptr_array_set_size(controls, 0);
  if (gtk_widget_get_focusable(widget) || GTK_IS_RANGE(widget))
    g_ptr_array_add(controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    list_controls(child, controls);
}

/* What is scrolled out of sight would put the click on some other window. */
static gboolean is_in_sight(GtkWidget *widget) {
  GtkWidget *native = GTK_WIDGET(gtk_widget_get_native(widget));
  graphene_rect_t bounds;
  return gtk_widget_compute_bounds(widget, native, &bounds) && bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(native);
}

static void click_control(Monkey *self, GtkWidget *window) {
  g_autoptr(GPtrArray) controls = g_ptr_array_new();
  GtkWidget *dialog = widget_search(window, g_type_from_name("AdwDialog"), NULL);
  list_controls(dialog ? dialog : window, controls);
  GtkWidget *control = controls->len ? controls->pdata[below(self, controls->len)] : NULL;
  if (!control || !is_in_sight(control))
    return;
  g_autofree char *move = move_into(self, control);
  g_test_message("a %s", G_OBJECT_TYPE_NAME(control));
  send(g_strdup_printf("%s mousedown 1 mouseup 1", move));
}

/* The button stays down now and then, so that whatever comes next interrupts a drag. */
static void use_view(Monkey *self, GtkWidget *window) {
  static const int buttons[] = {1, 1, 1, 1, 1, 1, 2, 3, 4, 5};
  GtkWidget *view = widget_search(window, GTK_TYPE_GL_AREA, NULL);
  if (!view) {
    click_control(self, window);
    return;
  }
  int button = PICK(self, buttons);
  g_autofree char *from = move_into(self, view);
  g_autofree char *to = below(self, 2) ? move_into(self, view) : g_strdup("");
  send(g_strdup_printf("mouseup 1 %s mousedown %d %s mouseup %d", from, button, to,
                       button == 1 && below(self, 5) == 0 ? 2 : button));
}

static void press_command_key(Monkey *self, GtkWidget *window) {
  ProwlEditor *editor = prowl_window_get_editor(self->driver->window);
  g_autoptr(GArray) commands = commands_list(editor ? prowl_editor_get_level(editor)->mode : NULL);
  const char *keys = NULL;
  while (!keys)
    keys = g_array_index(commands, Command, below(self, commands->len)).keys;
  g_autofree char *first = g_strndup(keys, strcspn(keys, "|"));
  guint key = 0;
  GdkModifierType modifiers = 0;
  if (gtk_accelerator_parse(first, &key, &modifiers))
    send(g_strdup_printf("key %s%s%s%s", modifiers & GDK_CONTROL_MASK ? "ctrl+" : "",
                         modifiers & GDK_SHIFT_MASK ? "shift+" : "",
                         modifiers & GDK_ALT_MASK ? "alt+" : "", gdk_keyval_name(key)));
}

static void press_common_key(Monkey *self, GtkWidget *window) {
  static const char *const keys[] = {"F5",     "F5",     "Escape",       "Escape", "Escape",
                                     "ctrl+z", "ctrl+z", "ctrl+shift+z", "Return", "Tab",
                                     "space",  "Up",     "shift+Left",   "Delete", "Menu"};
  send(g_strdup_printf("key %s", PICK(self, keys)));
}

static void type_value(Monkey *self, GtkWidget *window) {
  static const char *const values[] = {"0", "1", "-1", "2,5", "7", "360", "1e-9", "1e99", "<b>&"};
  if (GTK_IS_TEXT(gtk_root_get_focus(GTK_ROOT(window))))
    send(g_strdup_printf("key ctrl+a type --args 1 -- '%s' key Return", PICK(self, values)));
  else if (prowl_window_get_session(self->driver->window))
    send(g_strdup_printf("keydown %c sleep 0.2 keyup w a s d", "wasd"[below(self, 4)]));
  else
    use_view(self, window);
}

/* Every name has the same ending, so that replays get opened as levels and the other way round. */
static void answer_chooser(Monkey *self, GtkWindow *chooser) {
  GtkFileChooserAction action = GTK_FILE_CHOOSER_ACTION_OPEN;
  g_object_get(chooser, "action", &action, NULL);
  gboolean saves = action == GTK_FILE_CHOOSER_ACTION_SAVE;
  int number = saves ? self->files++ : below(self, self->files + 1);
  g_autofree char *name = g_strdup_printf("%d.json", number);
  g_autoptr(GFile) file = test_file(name, NULL);
  if (below(self, 4) == 0 || action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ||
      (!saves && !g_file_query_exists(file, NULL))) {
    g_test_message("cancel the chooser");
    gtk_window_close(chooser);
    settle();
  } else {
    g_test_message("choose %s", name);
    xdotool("mouseup 1");
    chooser_accept(chooser, file);
  }
}

static void open_window(Monkey *self) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (int i = 0; mode_at(i); i++)
    for (const Template *template = mode_at(i)->templates; template->name; template ++)
      g_ptr_array_add(names, (gpointer) template->name);
  const char *name = names->pdata[below(self, names->len)];
  g_test_message("open %s", name);
  driver_open_template(self->driver, name);
}

static GtkWindow *search_toplevel(gboolean (*matches)(GtkWindow *window)) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *item = windows; item; item = item->next)
    if (is_showing(item->data) && matches(item->data))
      return item->data;
  return NULL;
}

static gboolean is_chooser(GtkWindow *window) {
  return g_type_is_a(G_OBJECT_TYPE(window), g_type_from_name("GtkFileChooser"));
}

/* GTK 4.8's tooltip timer outlives a menu that goes with its window, which no user can bring about.
 */
void monkey_let_go(Monkey *self) {
  xdotool("mouseup 1");
  for (GList *item = gtk_application_get_windows(GTK_APPLICATION(self->driver->application)); item;
       item = item->next)
    for (GtkPopover *menu = NULL; (menu = widget_search(item->data, GTK_TYPE_POPOVER, NULL));)
      gtk_popover_popdown(menu);
  xdotool("mousemove 0 0");
}

void monkey_act(Monkey *self) {
  static void (*const gestures[])(Monkey *, GtkWidget *) = {
      click_control,     click_control,     use_view,         use_view,  use_view,
      press_command_key, press_command_key, press_common_key, type_value};
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(self->driver->application));
  if (search_toplevel(is_chooser)) {
    answer_chooser(self, search_toplevel(is_chooser));
  } else if (!windows) {
    open_window(self);
  } else if (g_list_length(windows) > MAX_WINDOWS || below(self, 300) == 0) {
    monkey_let_go(self);
    g_test_message("destroy a window");
    windows = gtk_application_get_windows(GTK_APPLICATION(self->driver->application));
    if (windows)
      gtk_window_destroy(g_list_last(windows)->data);
    settle();
  } else if (!PROWL_IS_WINDOW(windows->data)) {
    g_test_message("close the help");
    gtk_window_close(windows->data);
    settle();
  } else {
    self->driver->window = windows->data;
    GtkWindow *dialog = driver_search_dialog(self->driver);
    GtkWindow *window = GTK_IS_WINDOW(dialog) ? dialog : windows->data;
    if (!gtk_window_is_active(window))
      xdotool("mouseup 1 windowactivate %lu", x_window_of(window));
    else if (dialog && below(self, 4) == 0)
      send(g_strdup("key Escape"));
    else
      PICK(self, gestures)(self, GTK_WIDGET(window));
  }
}
