/* Each folder of src is a layer, and includes only what this table allows it. */
#include <glib.h>

#define LIBC "assert|float|inttypes|limits|math|stdalign|stdbool|stddef|stdint|stdlib|string"
#define GL "epoxy/|graphene"
#define GTK "gtk/|gdk/|gsk/|adwaita"

typedef struct {
  const char *name;
  const char *layers;  /* the folders that it may include */
  const char *refused; /* a pattern for the system headers that it may not */
} Layer;

static const Layer layers[] = {
    {"base", "base", "(?!(" LIBC ")\\.h$)"},
    {"sim", "base sim", "(?!(" LIBC ")\\.h$)"},
    {"model", "base sim model", "gio/|json-glib/|" GL "|" GTK},
    {"io", "base sim model io", GL "|" GTK},
    {"play", "base sim model io play", GL "|" GTK},
    {"analysis", "base sim model io play analysis", GL "|" GTK},
    {"edit", "base sim model io play edit", GL "|" GTK},
    {"exchange", "base sim model io play analysis edit exchange", GL "|" GTK},
    {"render", "base sim model io play analysis edit render", GTK},
    {"cli", "base sim model io play analysis edit exchange cli", GL "|" GTK},
    {"app", "base sim model io play analysis edit exchange render app", "(?!)"},
};

static gboolean may_include(const Layer *layer, char bracket, const char *header) {
  if (bracket == '<')
    return !g_regex_match_simple(layer->refused, header, G_REGEX_ANCHORED, 0);
  /* Only generated headers have no folder. */
  if (!strchr(header, '/'))
    return g_str_has_suffix(header, "-resources.h");
  g_auto(GStrv) allowed = g_strsplit(layer->layers, " ", -1);
  g_autofree char *folder = g_strndup(header, strcspn(header, "/"));
  return g_strv_contains((const char *const *)allowed, folder);
}

/* Returns how many includes it saw. */
static int scan(const Layer *layer, const char *path) {
  int seen = 0;
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    seen += scan(layer, child);
  }
  if (!g_str_has_suffix(path, ".c") && !g_str_has_suffix(path, ".h"))
    return seen;

  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  g_autoptr(GRegex) include =
      g_regex_new("^\\s*#\\s*include\\s*([<\"])([^>\"]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), seen++) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    if (!may_include(layer, parts[1][0], parts[2]))
      g_test_fail_printf("%s may not include %s", path, parts[2]);
  }
  return seen;
}

static void test_includes_keep_the_order(void) {
  const char *source = g_test_get_filename(G_TEST_DIST, "..", "src", NULL);
  g_autoptr(GDir) folder = g_dir_open(source, 0, NULL);
  guint scanned = 0;
  for (const char *name = NULL; (name = g_dir_read_name(folder));) {
    g_autofree char *path = g_build_filename(source, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
      continue;
    const Layer *layer = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(layers); i++)
      if (g_str_equal(layers[i].name, name))
        layer = &layers[i];
    if (!layer)
      g_error("src/%s is not in the table of layers", name);
    g_assert_cmpint(scan(layer, path), >, 0);
    scanned++;
  }
  g_assert_cmpuint(scanned, >, 0);
}

static void test_faults_are_seen(void) {
  const Layer *sim = &layers[1];
  const Layer *render = &layers[8];
  g_assert_false(may_include(sim, '<', "glib.h"));
  g_assert_false(may_include(sim, '"', "model/level.h"));
  g_assert_false(may_include(sim, '"', "../model/level.h"));
  g_assert_false(may_include(render, '<', "gtk/gtk.h"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layers/includes-keep-the-order", test_includes_keep_the_order);
  g_test_add_func("/layers/faults-are-seen", test_faults_are_seen);
  return g_test_run();
}
