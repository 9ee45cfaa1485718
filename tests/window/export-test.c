/* The Export dialog, Export Again, and the files that no output may replace. */
#include "formats/job.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define PLAYER_AND_FIELD                                                                           \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'treasure-field', 'points': [[2, 2], [9, 2], [9, 9]], 'count': 3}"

static gpointer choose_format(Driver *driver, const char *key, const char *label) {
  driver_key(driver, key);
  gpointer dialog = driver_await_dialog(driver);
  gpointer formats = widget_await(dialog, GTK_TYPE_LIST_BOX, NULL);
  driver_click(driver, widget_await(formats, GTK_TYPE_LABEL, label));
  return dialog;
}

static gpointer search_chooser(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *item = windows; item; item = item->next)
    if (g_type_is_a(G_OBJECT_TYPE(item->data), g_type_from_name("GtkFileChooser")) &&
        gtk_widget_get_mapped(item->data))
      return item->data;
  return NULL;
}

static void export_to(Driver *driver, gpointer dialog, GFile *file) {
  driver_click(driver, widget_await(dialog, GTK_TYPE_BUTTON, "Export…"));
  wait_until(search_chooser());
  chooser_accept(search_chooser(), file);
}

/* A progress dialog may come and go first. */
static gboolean dialog_says(Driver *driver, const char *text) {
  gpointer dialog = driver_search_dialog(driver);
  return dialog && widget_search(dialog, GTK_TYPE_LABEL, text);
}

static void export_again(Driver *driver, GFile *file) {
  g_assert_true(g_file_delete(file, NULL, NULL));
  driver_key(driver, "ctrl+e");
  wait_until(g_file_query_exists(file, NULL));
  driver_find(driver, GTK_TYPE_LABEL, "Exported “*");
  driver_await_no_dialog(driver);
}

static void assert_baked(GFile *file, double seed, int treasures) {
  g_autoptr(Level) level = level_load(file, NULL);
  g_assert_nonnull(level);
  g_assert_cmpfloat(level_settings(level)->seed, ==, seed);
  int count = 0;
  LEVEL_FOR_EACH (slot, level, &treasure_kind)
    count++;
  g_assert_cmpint(count, ==, treasures);
}

static void test_again_follows_edits(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "vault.prowl.json", PLAYER_AND_FIELD);
  g_autoptr(GFile) file = test_file("vault.baked.prowl.json", NULL);
  /* With nothing to repeat, Export Again asks. */
  gpointer dialog = choose_format(driver, "ctrl+e", "Baked Level");
  driver_click(driver,
               widget_await(widget_await(dialog, GTK_TYPE_SPIN_BUTTON, NULL), GTK_TYPE_TEXT, NULL));
  driver_key(driver, "ctrl+a");
  driver_type(driver, "77");
  export_to(driver, dialog, file);
  driver_find(driver, GTK_TYPE_LABEL, "Exported “vault.baked.prowl.json”");
  driver_await_no_dialog(driver);
  assert_baked(file, 77, 3);

  driver_click_at(driver, vec2(9, 5));
  driver_fill(driver, "Count", "5");
  export_again(driver, file);
  assert_baked(file, 77, 5);
}

static void test_notes_are_shown_once(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "noted.prowl.json", PLAYER_AND_FIELD);
  g_autoptr(GFile) file = test_file("noted.tscn", NULL);
  gpointer dialog = choose_format(driver, "ctrl+shift+e", "Godot Scene");
  driver_click(driver, widget_await(dialog, GTK_TYPE_SWITCH, NULL));
  export_to(driver, dialog, file);
  wait_until(dialog_says(driver, "The rules travel as parameters only*"));
  driver_answer(driver, "Done");
  export_again(driver, file);
  g_autofree char *scene = test_file_contents(file);
  assert_contains(scene, "format=2]");
}

static void test_failure_is_told(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "failing.prowl.json", PLAYER_AND_FIELD);
  g_autoptr(GFile) file = test_file("failing.json", NULL);
  export_to(driver, choose_format(driver, "ctrl+shift+e", "Baked Level"), file);
  driver_find(driver, GTK_TYPE_LABEL, "Exported “failing.json”");
  driver_await_no_dialog(driver);
  g_assert_true(g_file_delete(file, NULL, NULL));
  g_assert_true(g_file_make_directory(file, NULL, NULL));
  driver_key(driver, "ctrl+e");
  wait_until(dialog_says(driver, "Couldn’t Export"));
}

static void test_errors_are_told(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "broken.prowl.json",
                                                 "{'id': 1, 'kind': 'key', 'position': [0, 0]}");
  g_autoptr(GFile) file = test_file("broken.json", NULL);
  export_to(driver, choose_format(driver, "ctrl+shift+e", "Baked Level"), file);
  wait_until(dialog_says(driver, "The level has 1 error: *"));
  driver_answer(driver, "Done");
  driver_key(driver, "ctrl+e");
  driver_find(driver, GTK_TYPE_LABEL, "Exported “broken.json” with errors");
}

static void test_spares_the_level(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "spared.prowl.json", PLAYER_AND_FIELD);
  g_autofree char *before = test_file_contents(source);
  g_autoptr(GFile) file = test_file("spared.json", NULL);
  export_to(driver, choose_format(driver, "ctrl+shift+e", "Baked Level"), file);
  driver_find(driver, GTK_TYPE_LABEL, "Exported “spared.json”");
  driver_await_no_dialog(driver);
  g_assert_true(g_file_delete(file, NULL, NULL));
  g_assert_true(g_file_make_symbolic_link(file, "spared.prowl.json", NULL, NULL));
  driver_key(driver, "ctrl+e");
  wait_until(dialog_says(driver, "That would replace the open level *"));
  g_autofree char *after = test_file_contents(source);
  g_assert_cmpstr(after, ==, before);
}

/* Polls for the chooser's own question, and agrees to it. */
static gboolean agree_to_replace(gpointer chooser) {
  gpointer question = window_search_dialog(chooser);
  GtkWidget *button = question ? widget_search(question, GTK_TYPE_BUTTON, "Replace") : NULL;
  if (button)
    g_signal_emit_by_name(button, "clicked");
  return button ? G_SOURCE_REMOVE : G_SOURCE_CONTINUE;
}

static void assert_refused(Driver *driver, const char *key, GFile *file, const char *message) {
  g_autofree char *before = test_file_contents(file);
  driver_key(driver, key);
  wait_until(search_chooser());
  g_timeout_add(20, agree_to_replace, search_chooser());
  chooser_accept(search_chooser(), file);
  wait_until(dialog_says(driver, message));
  driver_await_dialog(driver);
  driver_key(driver, "Escape");
  driver_await_no_dialog(driver);
  g_autofree char *after = test_file_contents(file);
  g_assert_cmpstr(after, ==, before);
}

static void test_replay_spares_the_level(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "played.prowl.json", PLAYER_AND_FIELD);
  driver_play_paused(driver);
  assert_refused(driver, "ctrl+alt+s", source, "That would replace the open level *");
}

static void test_saving_spares_the_map(Driver *driver) {
  g_autoptr(GFile) tileset = test_file("stone.tsx", "<tileset tilewidth='16' tileheight='16'/>");
  g_autoptr(GFile) map =
      test_file("keep.tmx",
                "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'>"
                "<tileset firstgid='1' source='stone.tsx'/><objectgroup><object "
                "gid='1'/></objectgroup></map>");
  driver_open_welcome(driver);
  driver_key(driver, "ctrl+i");
  driver_choose_file(driver, map);
  wait_until(gtk_widget_is_sensitive(
      widget_await(driver_await_dialog(driver), GTK_TYPE_BUTTON, "Import")));
  driver_answer(driver, "Import");
  assert_refused(driver, "ctrl+s", tileset, "That would replace *");
}

static void test_page_needs_a_player(Driver *driver) {
  g_autoptr(GFile) source = driver_open_entities(driver, "bare.prowl.json",
                                                 "{'id': 1, 'kind': 'key', 'position': [0, 0]}");
  gpointer dialog = choose_format(driver, "ctrl+shift+e", "Web Page");
  g_assert_false(gtk_widget_is_sensitive(widget_await(dialog, GTK_TYPE_BUTTON, "Export…")));
  driver_key(driver, "Up");
  g_assert_true(gtk_widget_is_sensitive(widget_await(dialog, GTK_TYPE_BUTTON, "Export…")));
  driver_key(driver, "Escape");
  driver_await_no_dialog(driver);
}

static void test_project_page(Driver *driver) {
  g_autoptr(GFile) folder = test_project("published", "");
  g_autoptr(GFile) file = test_file("index.html", NULL);
  g_autoptr(Level) playable = test_level("", PLAYER_AND_FIELD);
  if (export_html_refuse(playable)) {
    g_test_skip(export_html_refuse(playable));
    return;
  }
  driver_open_project(driver, folder);
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.export-project", NULL);
  wait_until(search_chooser());
  chooser_accept(search_chooser(), file);
  driver_find(driver, GTK_TYPE_LABEL, "Exported “index.html”");
  driver_await_no_dialog(driver);
  g_autofree char *page = test_file_contents(file);
  assert_contains(page, "levels/yard.prowl.json");
  assert_contains(page, "levels/cellar.prowl.json");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/export/again-follows-edits", test_again_follows_edits);
  driver_add_test(driver, "/export/notes-are-shown-once", test_notes_are_shown_once);
  driver_add_test(driver, "/export/failure-is-told", test_failure_is_told);
  driver_add_test(driver, "/export/errors-are-told", test_errors_are_told);
  driver_add_test(driver, "/export/spares-the-level", test_spares_the_level);
  driver_add_test(driver, "/export/replay-spares-the-level", test_replay_spares_the_level);
  driver_add_test(driver, "/export/saving-spares-the-map", test_saving_spares_the_map);
  driver_add_test(driver, "/export/page-needs-a-player", test_page_needs_a_player);
  driver_add_test(driver, "/export/project-page", test_project_page);
  return g_test_run();
}
