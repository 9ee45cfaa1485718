/* Importing a map in the window: its choices, its report and its refusals. */
#include "app/import/import-dialog.h"
#include "app/import/import-row.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define MAP(orientation, content)                                                                  \
  "<map orientation='" orientation                                                                 \
  "' width='4' height='3' tilewidth='16' tileheight='16'>" content "</map>"
#define YARD                                                                                       \
  MAP("orthogonal",                                                                                \
      "<layer name='Walls' width='4' height='3'><data encoding='csv'>1,1,1,1,0,0,0,0,0,0,0,0"      \
      "</data></layer><layer name='Grass' width='4' height='3'><data encoding='csv'>"              \
      "0,0,0,0,0,0,0,0,2,2,2,0</data></layer><objectgroup name='Things'>"                          \
      "<object id='1' name='player' x='8' y='40'/><object id='2' name='zombie' x='40' y='24'/>"    \
      "<object id='3' name='zombie' x='56' y='24'/>"                                               \
      "<object id='4' type='&lt;b&gt;巡逻兵' x='24' y='24'/></objectgroup>")

static gpointer drop_map(Driver *driver, const char *name, const char *text) {
  g_autoptr(GFile) file = test_file(name, text);
  driver_drop_file(driver, file);
  return driver_await_dialog(driver);
}

static void pick(Driver *driver, gpointer holder, const char *choice) {
  GtkWidget *menu = widget_await(holder, GTK_TYPE_DROP_DOWN, NULL);
  widget_point_at(holder, vec2(1, 1)); /* GTK misses a click right where the last menu was */
  driver_click(driver, menu);
  driver_click(driver,
               widget_await(widget_await(menu, GTK_TYPE_POPOVER, NULL), GTK_TYPE_LABEL, choice));
  wait_until(!widget_search(menu, GTK_TYPE_POPOVER, NULL));
}

static void accept(Driver *driver, gpointer dialog) {
  wait_until(gtk_widget_is_sensitive(widget_await(dialog, GTK_TYPE_BUTTON, "Import")));
  driver_answer(driver, "Import");
}

static void test_choices(Driver *driver) {
  g_autoptr(GFile) file = test_file("yard.tmx", YARD);
  driver_open_welcome(driver);
  driver_key(driver, "ctrl+i");
  driver_choose_file(driver, file);
  gpointer dialog = driver_await_dialog(driver);
  gpointer zombies = widget_await(dialog, PROWL_TYPE_IMPORT_ROW, "zombie");
  gpointer patrols = widget_await(dialog, PROWL_TYPE_IMPORT_ROW, "<b>巡逻兵");
  widget_await(zombies, GTK_TYPE_LABEL, "Name · 2 objects");
  widget_await(dialog, GTK_TYPE_LABEL,
               "Objects that become markers, which the game ignores: 3\n"
               "Tiles left out, such as artwork: 3");

  pick(driver, zombies, "Guard");
  pick(driver, patrols, "Treasure");
  widget_await(dialog, GTK_TYPE_LABEL, "Tiles left out, such as artwork: 3");
  driver_click(driver, widget_await(patrols, GTK_TYPE_BUTTON, "Reset"));
  widget_await(patrols, GTK_TYPE_DROP_DOWN, "Marker");
  accept(driver, dialog);

  g_assert_cmpint(driver_count(driver, &guard_kind), ==, 2);
  g_assert_cmpint(driver_count(driver, &obstacle_kind), ==, 1);
  g_assert_cmpstr(((const Entity *)driver_entity(driver, 4))->name, ==, "<b>巡逻兵");
  await_title("• yard");
  driver_play_paused(driver);
  assert_at(driver_player_place(driver), 0.5, 0.5);
}

static void test_scale(Driver *driver) {
  driver_open_welcome(driver);
  gpointer dialog = drop_map(driver, "yard.tmx", YARD);
  gpointer zombies = widget_await(dialog, PROWL_TYPE_IMPORT_ROW, "zombie");
  GtkWidget *scale = widget_await(dialog, GTK_TYPE_SPIN_BUTTON, NULL);
  driver_key(driver, "alt+m");
  driver_key(driver, "ctrl+a");
  driver_type(driver, "2,5");
  driver_key(driver, "Tab");
  wait_until(gtk_spin_button_get_value(GTK_SPIN_BUTTON(scale)) == 2.5);
  pick(driver, zombies, "Guard");
  accept(driver, dialog);
  g_assert_cmpint(driver_count(driver, &guard_kind), ==, 2);
  assert_at(((const Entity *)driver_entity(driver, 1))->position, 1.25, 1.25);
}

static void test_cancel(Driver *driver) {
  driver_open_welcome(driver);
  widget_await(drop_map(driver, "yard.tmx", YARD), PROWL_TYPE_IMPORT_ROW, "zombie");
  driver_answer(driver, "Cancel");
  g_assert_null(driver_editor(driver));
}

static void test_own_level_stays(Driver *driver) {
  driver_open_template(driver, "nine-rooms");
  g_autofree char *before = driver_level_text(driver);
  accept(driver, drop_map(driver, "yard.tmx", YARD));
  g_autofree char *after = driver_level_text(driver);
  g_assert_cmpstr(after, ==, before);
  g_assert_cmpuint(g_list_length(gtk_application_get_windows(GTK_APPLICATION(driver->application))),
                   ==, 2);
}

static void test_dropped_level_opens(Driver *driver) {
  g_autoptr(GFile) file = test_file("dropped.prowl.json", NULL);
  g_autoptr(Level) level = test_level("", FAR_PLAYER);
  g_assert_true(level_save(level, file, NULL));
  driver_open_welcome(driver);
  driver_drop_file(driver, file);
  await_title("dropped.prowl.json");
}

static void test_refusal(Driver *driver) {
  driver_open_welcome(driver);
  gpointer dialog = drop_map(driver, "a&b.tmx", MAP("isometric", ""));
  widget_await(dialog, GTK_TYPE_LABEL, "a&b.tmx: the map is isometric*");
  g_assert_false(gtk_widget_is_sensitive(widget_await(dialog, GTK_TYPE_BUTTON, "Import")));
  driver_key(driver, "Escape");
  driver_await_no_dialog(driver);
}

/* As in a sandbox, the map is seen apart from its tileset. */
static void test_missing_tileset(Driver *driver) {
  const char *map =
      MAP("orthogonal",
          "<tileset firstgid='1' source='stone.tsx'/><objectgroup><object gid='1'/></objectgroup>");
  g_autoptr(GFile) folder = test_file("game", NULL);
  g_assert_true(g_file_make_directory(folder, NULL, NULL));
  g_autoptr(GFile) original = test_file("game/keep.tmx", map);
  g_autoptr(GFile) tileset = test_file("game/stone.tsx", "<tileset tilewidth='16'/>");
  driver_open_welcome(driver);
  gpointer dialog = drop_map(driver, "keep.tmx", map);
  widget_await(dialog, GTK_TYPE_LABEL, "keep.tmx: tileset “stone.tsx”: the file is missing*");
  driver_click(driver, widget_await(dialog, GTK_TYPE_BUTTON, "Choose the Map’s Folder…"));
  wait_until(window_search_dialog(dialog));
  chooser_accept(window_search_dialog(dialog), folder);
  accept(driver, dialog);
  await_title("• keep");
}

#define LDTK_LEVEL(name, entity)                                                                   \
  "{'identifier': '" name "', 'pxWid': 64, 'pxHei': 64, 'layerInstances': [{'__identifier': 'E', " \
  "'__type': 'Entities', '__gridSize': 16, 'entityInstances': [{'__identifier': '" entity          \
  "', 'px': [8, 8]}]}]}"

static void test_second_level(Driver *driver) {
  g_autofree char *project =
      json_quotes("{'jsonVersion': '1.5.3', 'defaultGridSize': 16, 'levels': [" LDTK_LEVEL(
          "Cellar", "Chest") ", " LDTK_LEVEL("Attic", "Enemy") "]}");
  driver_open_welcome(driver);
  gpointer dialog = drop_map(driver, "house.ldtk", project);
  widget_await(dialog, PROWL_TYPE_IMPORT_ROW, "Chest");
  pick(driver, dialog, "Attic");
  widget_await(dialog, PROWL_TYPE_IMPORT_ROW, "Enemy");
  accept(driver, dialog);
  g_assert_cmpint(driver_count(driver, &guard_kind), ==, 1);
  g_assert_cmpint(driver_count(driver, NULL), ==, 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/import/choices", test_choices);
  driver_add_test(driver, "/import/scale", test_scale);
  driver_add_test(driver, "/import/cancel", test_cancel);
  driver_add_test(driver, "/import/own-level-stays", test_own_level_stays);
  driver_add_test(driver, "/import/dropped-level-opens", test_dropped_level_opens);
  driver_add_test(driver, "/import/refusal", test_refusal);
  driver_add_test(driver, "/import/missing-tileset", test_missing_tileset);
  driver_add_test(driver, "/import/second-level", test_second_level);
  return g_test_run();
}
