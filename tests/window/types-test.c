/* Types in the window: making, placing, overriding and editing them. */
#include "app/types/type-list.h"
#include "app/types/types-window.h"
#include "edit/type-commands.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define GUARDS FAR_PLAYER ", {'id': 2, 'kind': 'guard', 'position': [0, 0], 'speed': 2}"

enum { FIRST = 2, SECOND };

static const Entity *entity(Driver *driver, gint32 id) {
  return driver_entity(driver, id);
}

static double speed_of(Driver *driver, gint32 id) {
  return ((const GuardEntity *)driver_entity(driver, id))->params.speed;
}

static const char *property_of(Driver *driver, gint32 id, const char *name) {
  const Member *member = members_find(entity(driver, id)->properties, name);
  return member ? member->value : NULL;
}

/* A control in the row that has this label. */
static gpointer control_in(gpointer root, const char *label, GType type) {
  return widget_await(widget_await(root, GTK_TYPE_LIST_BOX_ROW, label), type, NULL);
}

static void fill(Driver *driver, gpointer entry, const char *text) {
  driver_click(driver, entry);
  driver_key(driver, "ctrl+a");
  driver_type(driver, text);
  driver_key(driver, "Return");
}

/* From a drop-down or a menu button. */
static void choose(Driver *driver, gpointer menu, const char *choice) {
  gpointer root = gtk_widget_get_root(menu);
  driver_click(driver, menu);
  driver_click(driver,
               widget_await(widget_await(menu, GTK_TYPE_POPOVER, NULL), GTK_TYPE_LABEL, choice));
  wait_until(!widget_search(root, GTK_TYPE_POPOVER, choice));
  widget_point_at(root, vec2(0, 0)); /* as driver_choose() does */
}

static gpointer await_types_window(Driver *driver) {
  wait_until(PROWL_IS_TYPES_WINDOW(driver_search_dialog(driver)));
  return driver_await_dialog(driver);
}

static void close_dialog(Driver *driver) {
  driver_key(driver, "Escape");
  driver_await_no_dialog(driver);
}

static void test_make_place_and_override(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "make.prowl.json", GUARDS);
  driver_click_at(driver, vec2(0, 0));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Make Type…"));
  gpointer dialog = driver_await_dialog(driver);
  driver_key(driver, "Return");
  widget_await(dialog, GTK_TYPE_LABEL, "A type needs a name");
  driver_type(driver, "a<b");
  driver_answer(driver, "Create");
  g_assert_cmpstr(entity(driver, FIRST)->type_name, ==, "a<b");

  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "a<b\nGuard"));
  driver_click_at(driver, vec2(20, 0));
  driver_key(driver, "v");
  assert_near(speed_of(driver, SECOND), 2);
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Revert All Overrides"));

  driver_fill(driver, "Speed", "3");
  choose(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Speed Is Overridden"), "Revert");
  assert_near(speed_of(driver, SECOND), 2);
  driver_fill(driver, "Speed", "4");
  choose(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Speed Is Overridden"), "Push to Type");
  assert_near(speed_of(driver, FIRST), 4);
  wait_until(!widget_search(driver->window, GTK_TYPE_MENU_BUTTON, "Speed Is Overridden"));

  choose(driver,
         widget_await(driver_find(driver, g_type_from_name("ProwlTypeRow"), NULL),
                      GTK_TYPE_DROP_DOWN, NULL),
         "None");
  g_assert_null(entity(driver, SECOND)->type_name);
  assert_near(speed_of(driver, SECOND), 4);
}

static void test_editing_a_project_type(Driver *driver) {
  enum { OTTO = 3 };
  g_autoptr(GFile) folder = test_project("edit", "");
  driver_open_project(driver, folder);
  driver_open_document(driver, "levels/yard.prowl.json");
  g_autofree char *first = driver_level_text(driver);
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.edit-types", NULL);
  gpointer window = await_types_window(driver);
  fill(driver, control_in(window, "Speed", GTK_TYPE_ENTRY), "0.25");
  assert_near(speed_of(driver, OTTO), 0.25);
  choose(driver, control_in(window, "Outfit", GTK_TYPE_DROP_DOWN), "Suit");
  g_assert_cmpint(entity(driver, OTTO)->traits->look.outfit, ==, OUTFIT_SUIT);

  GtkEditable *name = widget_await(window, g_type_from_name("ProwlValueEntry"), NULL);
  fill(driver, name, "teller");
  g_assert_cmpstr(entity(driver, OTTO)->type_name, ==, "teller");
  driver_key(driver, "ctrl+z");
  g_assert_cmpstr(entity(driver, OTTO)->type_name, ==, "clerk");
  g_assert_cmpstr(gtk_editable_get_text(name), ==, "clerk");

  driver_click(driver, widget_await(window, GTK_TYPE_BUTTON, "Delete Type"));
  widget_await(window, GTK_TYPE_LABEL, "No Types");
  g_assert_null(entity(driver, OTTO)->type_name);
  assert_near(speed_of(driver, OTTO), 0.25);
  for (int i = 0; i < 3; i++)
    driver_click(driver, widget_await(window, GTK_TYPE_BUTTON, "Undo “*"));
  g_assert_cmpstr(gtk_editable_get_text(name), ==, "clerk");
  close_dialog(driver);
  g_autofree char *last = driver_level_text(driver);
  g_assert_cmpstr(last, ==, first);
}

static void test_push_to_prefab(Driver *driver) {
  enum { ORIGINAL = 1, OTTO = 3, PART = 11, OTHER_PART = 21 };
  g_autoptr(GFile) folder = test_project("push", "");
  test_project_write(folder, "levels/yard.prowl.json",
                     "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': ["
                     "{'id': 3, 'type': 'clerk', 'position': [0, 5]},"
                     "{'id': 10, 'kind': 'prefab', 'prefab': 'Post', 'position': [0, 0]},"
                     "{'id': 11, 'kind': 'guard', 'prefab_copy': 10, 'prefab_part': 1},"
                     "{'id': 20, 'kind': 'prefab', 'prefab': 'Post', 'position': [9, 0]},"
                     "{'id': 21, 'kind': 'guard', 'prefab_copy': 20, 'prefab_part': 1}]}");
  driver_open_project(driver, folder);
  driver_open_document(driver, "levels/yard.prowl.json");
  int slot = prowl_document_find(prowl_editor_get_document(driver_editor(driver)), PART);
  prowl_editor_select(driver_editor(driver), &slot, 1);
  driver_find(driver, GTK_TYPE_LABEL, "Part of “Post”");
  driver_fill(driver, "Speed", "4");
  assert_near(speed_of(driver, OTHER_PART), 1.25);
  choose(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Speed Is Overridden"),
         "Push to Prefab");
  wait_until(!widget_search(driver->window, GTK_TYPE_MENU_BUTTON, "Speed Is Overridden"));
  assert_near(speed_of(driver, PART), 4);
  assert_near(speed_of(driver, OTHER_PART), 4);
  assert_near(speed_of(driver, OTTO), 1.25);
  driver_open_document(driver, "prefabs/post.prowl.json");
  assert_near(speed_of(driver, ORIGINAL), 4);
}

static gpointer add_field(Driver *driver, gpointer window, const char *name, const char *sort) {
  driver_click(driver, widget_await(window, GTK_TYPE_BUTTON, "Add Field"));
  GtkWidget *card =
      gtk_widget_get_ancestor(gtk_window_get_focus(window), g_type_from_name("ProwlFieldCard"));
  driver_type(driver, name);
  driver_key(driver, "Return");
  choose(driver, widget_await(card, GTK_TYPE_DROP_DOWN, NULL), sort);
  return card;
}

static void test_a_thing_of_ones_own(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "own.prowl.json", GUARDS);
  choose(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Types"), "New Type…");
  driver_await_dialog(driver);
  driver_type(driver, "Safe");
  driver_key(driver, "Return");
  gpointer window = await_types_window(driver);
  fill(driver, control_in(add_field(driver, window, "cash", "Number"), "Default", GTK_TYPE_ENTRY),
       "50");
  fill(driver, control_in(add_field(driver, window, "lock", "Choice"), "Choices", GTK_TYPE_ENTRY),
       "dial, code");
  add_field(driver, window, "keeper", "Link");
  add_field(driver, window, "holds", "List");
  close_dialog(driver);

  driver_key(driver, "ctrl+k");
  driver_await_dialog(driver);
  driver_type(driver, "place safe");
  driver_key(driver, "Return");
  driver_await_no_dialog(driver);
  driver_click_at(driver, vec2(20, 0));
  g_assert_cmpstr(entity(driver, SECOND)->kind->name, ==, "marker");
  g_assert_cmpstr(property_of(driver, SECOND, "cash"), ==, "50");
  choose(driver, control_in(driver->window, "lock", GTK_TYPE_DROP_DOWN), "code");
  g_assert_cmpstr(property_of(driver, SECOND, "lock"), ==, "code");
  driver_find(driver, GTK_TYPE_MENU_BUTTON, "lock Is Overridden");
  driver_click(driver, control_in(driver->window, "holds", GTK_TYPE_TEXT_VIEW));
  driver_type(driver, "deeds");
  driver_key(driver, "Return");
  driver_type(driver, "gold");
  driver_key(driver, "Escape");
  g_assert_cmpstr(property_of(driver, SECOND, "holds"), ==, "[\"deeds\", \"gold\"]");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Pick on the Canvas"));
  driver_click_at(driver, vec2(0, 0));
  g_assert_cmpstr(property_of(driver, SECOND, "keeper"), ==, "2");
}

/* As when the project changes on disk. */
static void delete_while_typing(Driver *driver, gpointer entry, const char *type) {
  driver_click(driver, entry);
  driver_type(driver, "7");
  g_assert_true(type_delete(driver_editor(driver), type, NULL));
  settle();
  g_assert_true(g_str_has_prefix(prowl_editor_get_step_name(driver_editor(driver), HISTORY_UNDO),
                                 "Delete the Type"));
}

static void test_type_goes_while_typing(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "gone.prowl.json", GUARDS);
  ProwlEditor *editor = driver_editor(driver);
  g_assert_true(type_create(editor, &guard_kind, "a", NULL));
  g_assert_true(type_create(editor, &guard_kind, "b", NULL));
  g_assert_true(type_create(editor, &guard_kind, "c", NULL));
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.edit-types", NULL);
  gpointer window = await_types_window(driver);
  GType entry = g_type_from_name("ProwlValueEntry");
  delete_while_typing(
      driver, control_in(add_field(driver, window, "pay", "Number"), "Default", entry), "a");
  g_assert_cmpint(level_find_type(driver_level(driver), "b")->properties.count, ==, 0);
  delete_while_typing(driver, widget_await(add_field(driver, window, "pay", "Number"), entry, NULL),
                      "b");
  delete_while_typing(driver, widget_await(window, entry, NULL), "c");
  widget_await(window, GTK_TYPE_LABEL, "No Types");
  close_dialog(driver);
}

static void test_playtest_follows_a_type(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "play.prowl.json", GUARDS);
  g_assert_true(
      type_make(driver_editor(driver), level_slot_count(driver_level(driver)) - 1, "clerk", NULL));
  driver_play_paused(driver);
  driver_key(driver, "period");
  guint64 serial = prowl_session_get_world_serial(driver_session(driver));
  gtk_widget_activate_action(GTK_WIDGET(driver->window), "win.edit-types", NULL);
  choose(driver, control_in(await_types_window(driver), "Outfit", GTK_TYPE_DROP_DOWN), "Hood");
  close_dialog(driver);
  /* The view takes its looks from this level whenever the serial changes. */
  const Level *shown = timeline_level(prowl_session_get_timeline(driver_session(driver)));
  g_assert_cmpint(level_get(shown, level_slot_count(shown) - 1)->traits->look.outfit, ==,
                  OUTFIT_HOOD);
  g_assert_cmpuint(prowl_session_get_world_serial(driver_session(driver)), !=, serial);
  g_assert_cmpint(driver_tick(driver), ==, 1);
}

static void test_fifty_types(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "fifty.prowl.json",
      FAR_PLAYER ", {'id': 2, 'kind': 'guard', 'type': 'lost', 'position': [0, 0]}");
  for (int i = 0; i < 50; i++) {
    g_autofree char *name = g_strdup_printf("type %d", i);
    g_assert_true(type_create(driver_editor(driver), &guard_kind, name, NULL));
  }
  driver_key(driver, "Escape"); /* by when the toolbox has made room for them */
  driver_click_at(driver, vec2(0, 0));
  driver_find(driver, GTK_TYPE_DROP_DOWN, "lost (unknown)");
  driver_click(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Types"));
  driver_find(driver, PROWL_TYPE_TYPE_LIST, NULL);
  driver_type(driver, "49");
  driver_key(driver, "Return");
  g_assert_cmpstr(prowl_editor_get_tool(driver_editor(driver))->type_name, ==, "type 49");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/types/make-place-and-override", test_make_place_and_override);
  driver_add_test(driver, "/types/editing-a-project-type", test_editing_a_project_type);
  driver_add_test(driver, "/types/push-to-prefab", test_push_to_prefab);
  driver_add_test(driver, "/types/a-thing-of-ones-own", test_a_thing_of_ones_own);
  driver_add_test(driver, "/types/type-goes-while-typing", test_type_goes_while_typing);
  driver_add_test(driver, "/types/playtest-follows-a-type", test_playtest_follows_a_type);
  driver_add_test(driver, "/types/fifty-types", test_fifty_types);
  return g_test_run();
}
