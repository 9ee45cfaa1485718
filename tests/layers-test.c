/* Each folder of src is a layer, and includes only what this table allows it. A part of a mode,
 * such as modes/patrol/sim or modes/disks/edit.c, counts as its layer. Only a mode includes its
 * files. No files include each other in a circle. */
#include <glib.h>

#define LIBC "assert|float|inttypes|limits|math|stdalign|stdbool|stddef|stdint|stdlib|string"
#define GL "epoxy/"
#define GTK "gtk/|gdk/|gsk/|adwaita"

typedef struct {
  const char *name;
  const char *layers;  /* the folders that it may include */
  const char *refused; /* a pattern for the system headers that it may not */
} Layer;

static const Layer layers[] = {
    {"base", "base", "(?!(" LIBC ")\\.h$)"},
    {"sim", "base sim", "(?!(" LIBC ")\\.h$)"},
    {"runtime", "base sim runtime", "(?!(" LIBC ")\\.h$)"},
    {"scene", "base sim scene", "(?!(" LIBC "|libintl)\\.h$)"},
    {"draw", "base sim scene draw", "gio/|json-glib/|" GL "|" GTK},
    {"model", "base sim scene draw model", "gio/|json-glib/|" GL "|" GTK},
    {"io", "base sim scene draw model io", GL "|" GTK},
    {"play", "base sim scene draw model io play", GL "|" GTK},
    {"analysis", "base sim scene draw model io play analysis", GL "|" GTK},
    {"edit", "base sim scene draw model io play edit", GL "|" GTK},
    {"kinds", "base sim scene draw model io play analysis edit kinds", GL "|" GTK},
    {"formats", "base sim runtime scene draw model io play analysis edit formats", GL "|" GTK},
    {"render", "base sim scene draw model io play analysis edit render", GTK},
    {"web", "base sim runtime scene render web", "(?!(" LIBC ")\\.h$)"},
    {"cli", "base sim scene draw model io play analysis edit formats cli", GL "|" GTK},
    {"app", "base sim scene draw model io play analysis edit formats render app", "(?!)"},
};

/* These see Prowl as any game does, through <prowl/prowl.h>. */
#define BINDINGS "^runtime/(godot|love|sdl)/"

#define PATROL_KINDS "modes/patrol/model/kinds.h"

/* The mode that a path within src belongs to, or NULL. */
static char *mode_of(const char *path) {
  g_auto(GStrv) parts = g_strsplit(path, "/", -1);
  return g_str_equal(parts[0], "modes") && parts[1] ? g_strdup(parts[1]) : NULL;
}

static const Layer *layer_of(const char *path) {
  g_auto(GStrv) parts = g_strsplit_set(path, "/.", -1);
  const char *name =
      g_str_equal(parts[0], "modes") && g_strv_length(parts) > 2 ? parts[2] : parts[0];
  if (name != parts[0] &&
      (g_str_equal(name, "checks") || g_str_equal(name, "bot") || g_str_equal(name, "playtesters")))
    name = "analysis";
  for (guint i = 0; i < G_N_ELEMENTS(layers); i++)
    if (g_str_equal(layers[i].name, name))
      return &layers[i];
  return NULL;
}

static gboolean may_include(const char *path, char bracket, const char *header) {
  const Layer *layer = layer_of(path);
  if (!layer)
    return FALSE;
  if (g_regex_match_simple(BINDINGS, path, 0, 0))
    return g_str_equal(header, "prowl/prowl.h") || !g_regex_match_simple("/|glib", header, 0, 0);
  if (bracket == '<')
    return !g_regex_match_simple(layer->refused, header, G_REGEX_ANCHORED, 0);
  /* Only generated headers have no folder. */
  if (!strchr(header, '/'))
    return g_str_has_suffix(header, "-resources.h");
  /* The application's parts depend on the page, and not on the window. */
  if (g_str_has_prefix(header, "app/window/"))
    return g_regex_match_simple("^app/(window/|application\\.c$)", path, 0, 0);
  g_autofree char *own_mode = mode_of(path);
  g_autofree char *mode = mode_of(header);
  g_auto(GStrv) allowed = g_strsplit(layer->layers, " ", -1);
  return layer_of(header) &&
         g_strv_contains((const char *const *)allowed, layer_of(header)->name) &&
         (!mode || g_strcmp0(mode, own_mode) == 0);
}

/* A source and its header are one module. Each key of a graph is a module, and its value is the
 * array of the others that it includes. */
static GHashTable *graph_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
}

static char *module_of(const char *path) {
  return g_strndup(path, strcspn(path, "."));
}

static void graph_add(GHashTable *graph, const char *path, const char *header) {
  g_autofree char *from = module_of(path);
  g_autofree char *to = module_of(header);
  if (!g_hash_table_contains(graph, from))
    g_hash_table_insert(graph, g_strdup(from), g_ptr_array_new_with_free_func(g_free));
  if (!g_str_equal(from, to))
    g_ptr_array_add(g_hash_table_lookup(graph, from), g_steal_pointer(&to));
}

/* The modules on a way from one to another, or NULL. */
static char *find_way(GHashTable *graph, char *from, const char *to, GHashTable *visited) {
  const GPtrArray *included = g_hash_table_lookup(graph, from);
  if (!included || !g_hash_table_add(visited, from))
    return NULL;
  for (guint i = 0; i < included->len; i++) {
    char *next = included->pdata[i];
    g_autofree char *rest =
        g_str_equal(next, to) ? g_strdup(to) : find_way(graph, next, to, visited);
    if (rest)
      return g_strjoin(" > ", from, rest, NULL);
  }
  return NULL;
}

static char *find_circle(GHashTable *graph, char *module) {
  g_autoptr(GHashTable) visited = g_hash_table_new(g_str_hash, g_str_equal);
  return find_way(graph, module, module, visited);
}

/* Returns how many includes it saw, and adds them to the graph. `path` is within `source`. */
static int scan(const char *source, const char *path, GHashTable *graph) {
  int seen = 0;
  g_autofree char *whole = g_build_filename(source, path, NULL);
  g_autoptr(GDir) folder = g_dir_open(whole, 0, NULL);
  for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    seen += scan(source, child, graph);
  }
  if (!g_str_has_suffix(path, ".c") && !g_str_has_suffix(path, ".h"))
    return seen;

  g_autofree char *text = NULL;
  g_assert_true(g_file_get_contents(whole, &text, NULL, NULL));
  g_autoptr(GRegex) include =
      g_regex_new("^\\s*#\\s*include\\s*([<\"])([^>\"]+)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL), seen++) {
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    if (!may_include(path, parts[1][0], parts[2]))
      g_test_fail_printf("src/%s may not include %s", path, parts[2]);
    graph_add(graph, path, parts[2]);
  }
  return seen;
}

static void test_includes_keep_the_order(void) {
  g_autoptr(GHashTable) graph = graph_new();
  g_assert_cmpint(scan(g_test_get_filename(G_TEST_DIST, "..", "src", NULL), "", graph), >, 0);
}

static void test_no_circles(void) {
  g_autoptr(GHashTable) graph = graph_new();
  scan(g_test_get_filename(G_TEST_DIST, "..", "src", NULL), "", graph);
  g_autofree char **modules = (char **)g_hash_table_get_keys_as_array(graph, NULL);
  for (char **module = modules; *module; module++) {
    g_autofree char *circle = find_circle(graph, *module);
    if (circle)
      g_test_fail_printf("These include each other: %s", circle);
  }
}

/* A header that several sources shared would hide their calls to each other. */
static void test_app_sources_have_headers(void) {
  const char *source = g_test_get_filename(G_TEST_DIST, "..", "src", NULL);
  g_autoptr(GHashTable) graph = graph_new();
  g_assert_cmpint(scan(source, "app", graph), >, 0);
  g_autofree char **modules = (char **)g_hash_table_get_keys_as_array(graph, NULL);
  for (char **module = modules; *module; module++) {
    g_autofree char *header = g_strconcat(source, "/", *module, ".h", NULL);
    if (!g_file_test(header, G_FILE_TEST_EXISTS) && !g_str_equal(*module, "app/main"))
      g_test_fail_printf("src/%s.c has no header of its own", *module);
  }
}

static gboolean is_folder(const char *top, const char *path) {
  g_autofree char *whole = g_build_filename(top, path, NULL);
  return g_file_test(whole, G_FILE_TEST_IS_DIR);
}

/* Fails for each folder under `path` that `model` lacks, unless `exceptions` names it. */
static void check_mirror(const char *path, const char *model, const char *const *exceptions) {
  const char *top = g_test_get_filename(G_TEST_DIST, "..", NULL);
  g_autofree char *whole = g_build_filename(top, path, NULL);
  g_autoptr(GDir) folder = g_dir_open(whole, 0, NULL);
  g_assert_nonnull(folder);
  for (const char *name = NULL; (name = g_dir_read_name(folder));) {
    g_autofree char *child = g_build_filename(path, name, NULL);
    g_autofree char *counterpart = g_build_filename(model, name, NULL);
    if (!is_folder(top, child) || g_strv_contains(exceptions, child))
      continue;
    if (is_folder(top, counterpart))
      check_mirror(child, counterpart, exceptions);
    else
      g_test_fail_printf("There is %s, but no %s", child, counterpart);
  }
}

static void test_folders_mirror_the_source(void) {
  static const char *const exceptions[] = {
      "tests/window",          "tests/determinism",         "tests/fuzz",
      "tests/packaging",       "tests/benchmarks",          "tests/support",
      "tests/runtime/engines", "tests/formats/godot/addon", NULL};
  check_mirror("tests", "src", exceptions);
  check_mirror("ui", "src/app", exceptions);
}

static void test_circles_are_seen(void) {
  g_autoptr(GHashTable) graph = graph_new();
  graph_add(graph, "a.c", "a.h");
  graph_add(graph, "a.c", "b.h");
  graph_add(graph, "b.h", "c.h");
  graph_add(graph, "d.c", "a.h");
  g_assert_null(find_circle(graph, "a"));
  graph_add(graph, "c.c", "a.h");
  g_autofree char *circle = find_circle(graph, "a");
  g_assert_cmpstr(circle, ==, "a > b > c > a");
  g_assert_null(find_circle(graph, "d"));
}

static void test_faults_are_seen(void) {
  g_assert_false(may_include("sim/world.c", '<', "glib.h"));
  g_assert_false(may_include("sim/world.c", '"', "model/level.h"));
  g_assert_false(may_include("sim/world.c", '"', "../model/level.h"));
  g_assert_false(may_include("render/mesh.c", '<', "gtk/gtk.h"));
  g_assert_false(may_include("elsewhere/file.c", '<', "math.h"));
  g_assert_false(may_include("modes/patrol/sim/guard.c", '<', "glib.h"));
  g_assert_false(may_include("modes/disks/bot.c", '"', "modes/disks/render/renderer.h"));
  g_assert_false(may_include("modes/disks/edit.c", '"', PATROL_KINDS));
  g_assert_false(may_include("app/window/window.c", '"', PATROL_KINDS));
  g_assert_false(may_include("formats/import/names.c", '"', PATROL_KINDS));
  g_assert_false(may_include("app/export/export.c", '"', "app/window/window.h"));
  g_assert_false(may_include("runtime/godot/native/methods.c", '"', "runtime/game.h"));
  g_assert_false(may_include("runtime/sdl/play.c", '<', "runtime/game.h"));
  g_assert_true(may_include("modes/patrol/bot/bot.c", '"', PATROL_KINDS));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layers/includes-keep-the-order", test_includes_keep_the_order);
  g_test_add_func("/layers/faults-are-seen", test_faults_are_seen);
  g_test_add_func("/layers/no-circles", test_no_circles);
  g_test_add_func("/layers/app-sources-have-headers", test_app_sources_have_headers);
  g_test_add_func("/layers/folders-mirror-the-source", test_folders_mirror_the_source);
  g_test_add_func("/layers/circles-are-seen", test_circles_are_seen);
  return g_test_run();
}
