#include "window/screen-reader.h"

#include "window/desktop.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ACCESSIBLE "org.a11y.atspi.Accessible"

struct ScreenReader {
  GSubprocess *registry;
  GDBusConnection *bus;
  /* By path, which GTK never uses twice. Asking again would be most of the work. */
  GHashTable *roles, *names;
};

typedef struct {
  ScreenReader *reader;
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
  self->roles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  return self;
}

void screen_reader_free(ScreenReader *self) {
  g_subprocess_force_exit(self->registry);
  g_object_unref(self->registry);
  g_object_unref(self->bus);
  g_hash_table_unref(self->roles);
  g_hash_table_unref(self->names);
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
      g_dbus_connection_call_sync(node->reader->bus, node->owner, node->path, interface, method,
                                  arguments, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL, NULL);
  return answer ? g_variant_get_child_value(answer, 0) : NULL;
}

/* For want of a name, GTK 4.8 gives the widget's class. */
static const char *real_name(const char *name) {
  return g_type_from_name(name) ? "" : name;
}

/* GTK's releases call some roles by ARIA's names and some by AT-SPI's. */
static gboolean is_control(const char *role) {
  static const char *const parts[] = {"button",    "check", "combo box",  "entry",  "link",
                                      "menu item", "radio", "search box", "slider", "switch"};
  for (int i = 0; i < (int)G_N_ELEMENTS(parts); i++)
    if (strstr(role, parts[i]))
      return TRUE;
  return g_str_equal(role, "tab") || g_str_equal(role, "page tab") ||
         g_str_has_prefix(role, "text");
}

static char *key_of(const Node *node) {
  return g_strconcat(node->owner, node->path, NULL);
}

static const char *role_of(const Node *node) {
  g_autofree char *key = key_of(node);
  g_autoptr(GVariant) role = g_hash_table_contains(node->reader->roles, key)
                                 ? NULL
                                 : ask(node, ACCESSIBLE, "GetRoleName", NULL);
  if (role)
    g_hash_table_insert(node->reader->roles, g_strdup(key), g_variant_dup_string(role, NULL));
  return g_hash_table_lookup(node->reader->roles, key);
}

/* A control is asked each time, since its name may change with the selection. */
static const char *name_of(const Node *node, const char *role) {
  g_autofree char *key = key_of(node);
  if (!is_control(role) && g_hash_table_contains(node->reader->names, key))
    return g_hash_table_lookup(node->reader->names, key);
  g_autoptr(GVariant) boxed = ask(node, "org.freedesktop.DBus.Properties", "Get",
                                  g_variant_new("(ss)", ACCESSIBLE, "Name"));
  g_autoptr(GVariant) answer = boxed ? g_variant_get_variant(boxed) : NULL;
  char *name = answer ? g_strdup(real_name(g_variant_get_string(answer, NULL))) : NULL;
  g_hash_table_insert(node->reader->names, g_steal_pointer(&key), name);
  return name;
}

static void read_node(const Node *node, const char *within, GPtrArray *controls) {
  const char *role = role_of(node);
  if (!role || g_str_equal(role, "label") || g_str_equal(role, "image"))
    return;
  const char *name = name_of(node, role);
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
    Node child = {.reader = node->reader};
    g_variant_get_child(children, i, "(&s&o)", &child.owner, &child.path);
    read_node(&child, *name ? name : within, controls);
  }
}

static void read_desktop(GTask *task, gpointer none, gpointer reader, GCancellable *cancellable) {
  GPtrArray *controls = g_ptr_array_new_with_free_func(control_free);
  read_node(&(Node){reader, REGISTRY, "/org/a11y/atspi/accessible/root"}, "", controls);
  g_task_return_pointer(task, controls, NULL);
}

/* In a thread, because this process's own main loop gives the answers. */
GPtrArray *screen_reader_list_controls(ScreenReader *self) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
  g_task_set_task_data(task, self, NULL);
  g_task_run_in_thread(task, read_desktop);
  while (!g_task_get_completed(task))
    g_main_context_iteration(NULL, TRUE);
  return g_task_propagate_pointer(task, NULL);
}
