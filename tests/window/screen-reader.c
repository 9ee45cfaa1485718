#include "window/screen-reader.h"

#include "window/desktop.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ACCESSIBLE "org.a11y.atspi.Accessible"

struct ScreenReader {
  GSubprocess *registry;
  GDBusConnection *bus;
};

typedef struct {
  GDBusConnection *bus;
  const char *owner, *path;
} Node;

ScreenReader *screen_reader_new(void) {
  ScreenReader *self = g_new0(ScreenReader, 1);
  g_autoptr(GError) error = NULL;
  g_unsetenv("GTK_A11Y");
  g_setenv("AT_SPI_BUS_ADDRESS", g_getenv("DBUS_SESSION_BUS_ADDRESS"), TRUE);
  self->registry = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, &error,
                                    g_getenv("AT_SPI_REGISTRY"), NULL);
  g_assert_no_error(error);
  g_free(run_command_line("gdbus wait --session --timeout 60 " REGISTRY));
  self->bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, &error);
  g_assert_no_error(error);
  return self;
}

void screen_reader_free(ScreenReader *self) {
  g_subprocess_force_exit(self->registry);
  g_object_unref(self->registry);
  g_object_unref(self->bus);
  g_free(self);
}

static void control_free(gpointer data) {
  Control *control = data;
  g_free(control->role);
  g_free(control->name);
  g_free(control->within);
  g_free(control);
}

/* The first value of the answer, or NULL if the widget has gone in the meantime. */
static GVariant *ask(const Node *node, const char *interface, const char *method,
                     GVariant *arguments) {
  g_autoptr(GVariant) answer =
      g_dbus_connection_call_sync(node->bus, node->owner, node->path, interface, method, arguments,
                                  NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL);
  return answer ? g_variant_get_child_value(answer, 0) : NULL;
}

/* For want of a name, GTK 4.8 gives the widget's class. */
static const char *real_name(const char *name) {
  return g_type_from_name(name) ? "" : name;
}

/* GTK's releases call some roles by ARIA's names and some by AT-SPI's. */
static gboolean is_control(const char *role) {
  return g_regex_match_simple(
      "button|check|combo box|entry|link|menu item|radio|search box|slider|switch|^(page )?tab$|"
      "^text",
      role, 0, 0);
}

static char *ask_name(const Node *node) {
  g_autoptr(GVariant) boxed = ask(node, "org.freedesktop.DBus.Properties", "Get",
                                  g_variant_new("(ss)", ACCESSIBLE, "Name"));
  g_autoptr(GVariant) name = boxed ? g_variant_get_variant(boxed) : NULL;
  return name ? g_strdup(real_name(g_variant_get_string(name, NULL))) : NULL;
}

static void read_node(const Node *node, const char *within, GPtrArray *controls) {
  g_autoptr(GVariant) answer = ask(node, ACCESSIBLE, "GetRoleName", NULL);
  const char *role = answer ? g_variant_get_string(answer, NULL) : NULL;
  if (!role || g_str_equal(role, "label") || g_str_equal(role, "image"))
    return;
  g_autofree char *name = ask_name(node);
  g_autoptr(GVariant) children = ask(node, ACCESSIBLE, "GetChildren", NULL);
  if (!name || !children)
    return;
  if (*name || is_control(role)) {
    Control control = {g_strdup(role), g_strdup(name), g_strdup(within)};
    g_ptr_array_add(controls, g_memdup2(&control, sizeof control));
  }
  /* Its parts are GTK's own, and are read out under its name. */
  if (g_str_equal(role, "combo box"))
    return;
  for (gsize i = 0; i < g_variant_n_children(children); i++) {
    Node child = {.bus = node->bus};
    g_variant_get_child(children, i, "(&s&o)", &child.owner, &child.path);
    read_node(&child, *name ? name : within, controls);
  }
}

static void read_desktop(GTask *task, gpointer bus, gpointer data, GCancellable *cancellable) {
  GPtrArray *controls = g_ptr_array_new_with_free_func(control_free);
  read_node(&(Node){bus, REGISTRY, "/org/a11y/atspi/accessible/root"}, "", controls);
  g_task_return_pointer(task, controls, NULL);
}

/* In a thread, because this process's own main loop gives the answers. */
GPtrArray *screen_reader_list_controls(ScreenReader *self) {
  g_autoptr(GTask) task = g_task_new(self->bus, NULL, NULL, NULL);
  g_task_run_in_thread(task, read_desktop);
  while (!g_task_get_completed(task))
    g_main_context_iteration(NULL, TRUE);
  return g_task_propagate_pointer(task, NULL);
}
