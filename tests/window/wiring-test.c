/* Making a level's logic with the mouse and with the keyboard, and playing it. */
#include "modes/patrol/model/triggers.h"
#include "window/driver.h"

enum { MAX_GESTURES = 9, FIRST_GUARD = 11, GUARDS = 6, BYSTANDER = 20 };

/* The treasure is a step to the right of the player. No guard answers the alarm by itself. */
static void open_level(Driver *driver) {
  g_autoptr(GString) json =
      g_string_new("{'id': 1, 'kind': 'player', 'position': [-30, -30]},"
                   "{'id': 2, 'kind': 'treasure', 'name': 'Jewel', 'position': [-29, -30]},"
                   "{'id': 3, 'kind': 'treasure', 'position': [30, -40]},"
                   "{'id': 4, 'kind': 'door', 'name': 'North Gate', 'points': [[-20, 0], [-10, "
                   "0]], 'open': true},"
                   "{'id': 5, 'kind': 'door', 'name': 'South Gate', 'points': [[10, -10], [20, "
                   "-10]], 'open': true},"
                   "{'id': 6, 'kind': 'switch', 'position': [30, 0]},"
                   "{'id': 20, 'kind': 'guard', 'position': [40, -20], 'answers_alarm': false}");
  for (int i = 0; i < GUARDS; i++)
    g_string_append_printf(
        json,
        ", {'id': %d, 'kind': 'guard', 'name': 'North Watch', 'position': [%d, 30], "
        "'answers_alarm': false}",
        FIRST_GUARD + i, 8 * i - 20);
  g_object_unref(driver_open_entities(driver, "alarm.prowl.json", json->str));
  driver->gestures = 0;
}

static void choose_from_menu(Driver *driver, Vec2 place, const char *item) {
  driver_point_at(driver, place);
  driver->gestures++;
  xdotool("click 3");
  driver_click(
      driver, widget_await(driver_find(driver, GTK_TYPE_POPOVER_MENU, NULL), GTK_TYPE_LABEL, item));
  wait_until(!widget_search(driver->window, GTK_TYPE_POPOVER_MENU, NULL));
}

static void shift_click(Driver *driver, Vec2 place) {
  xdotool("keydown shift");
  driver_click_at(driver, place);
  xdotool("keyup shift");
}

static void assert_alarm_works(Driver *driver) {
  g_test_message("%d gestures", driver->gestures);
  g_assert_cmpint(driver->gestures, <=, MAX_GESTURES);
  driver_play_paused(driver);
  const PatrolWorld *world = (const PatrolWorld *)prowl_session_get_world(driver_session(driver));
  g_assert_true(world->door_open[0] && world->door_open[1]);
  g_assert_cmpint(patrol_guard(world, 0)->state, !=, GUARD_SEARCH);
  driver_step_holding(driver, "d", 6);
  g_assert_cmpint(patrol_alarm_ticks_left(world), >, 0);
  g_assert_false(world->door_open[0] || world->door_open[1]);
  for (int i = 0; i <= GUARDS; i++)
    g_assert_cmpint(patrol_guard(world, i)->state == GUARD_SEARCH, ==,
                    world->def.guards.items[i].id != BYSTANDER);
}

static void test_alarm_by_mouse(Driver *driver) {
  open_level(driver);
  driver_drag(driver, vec2(-26, 36), vec2(26, 24));
  shift_click(driver, vec2(-17, 0));
  shift_click(driver, vec2(13, -10));
  choose_from_menu(driver, vec2(13, -10), "Wire to Alarm");
  choose_from_menu(driver, vec2(-28.8, -30), "Make It Raise the Alarm");
  assert_alarm_works(driver);
}

static void search_and_press(Driver *driver, const char *words, const char *key) {
  driver_key(driver, "ctrl+f");
  driver_type(driver, words);
  xdotool("key Return Escape");
  driver_key(driver, key);
}

/* As with a filled field, what is typed counts as one gesture with the keys that end it. */
static void test_alarm_by_keyboard(Driver *driver) {
  open_level(driver);
  search_and_press(driver, "north", "shift+a");
  search_and_press(driver, "south", "shift+a");
  search_and_press(driver, "jewel", "shift+r");
  assert_alarm_works(driver);
}

static const Trigger *first_trigger(Driver *driver, gint32 id) {
  return entity_triggers(driver_entity(driver, id)).items;
}

static void test_tags_in_the_inspector(Driver *driver) {
  open_level(driver);
  driver_click_at(driver, vec2(-17, 0));
  driver_fill(driver, "Tags", "north, <gates>");
  shift_click(driver, vec2(13, -10));
  driver_find(driver, GTK_TYPE_LABEL, "1 of 2");
  driver_click(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Choose a Tag"));
  driver_click(driver, widget_await(driver_find(driver, GTK_TYPE_POPOVER, "<gates>"),
                                    GTK_TYPE_LABEL, "<gates>"));
  wait_until(entity_has_tag(driver_entity(driver, 5), "<gates>"));
  g_assert_true(entity_has_tag(driver_entity(driver, 4), "north"));
  g_assert_false(entity_has_tag(driver_entity(driver, 5), "north"));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Remove the Tag “north”"));
  g_assert_false(entity_has_tag(driver_entity(driver, 4), "north"));

  driver_click_at(driver, vec2(30, 0));
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Add Trigger"));
  GtkDropDown *when = driver_find_field(driver, "When");
  g_assert_cmpint(g_list_model_get_n_items(gtk_drop_down_get_model(when)), ==, 3);
  driver_click(driver, driver_find(driver, GTK_TYPE_MENU_BUTTON, "Choose a Tag"));
  driver_click(driver, widget_await(driver_find(driver, GTK_TYPE_POPOVER, "<gates>"),
                                    GTK_TYPE_LABEL, "<gates>"));
  driver_choose(driver, "When", "Alarm Is Raised");
  g_assert_cmpint(first_trigger(driver, 6)->moment, ==, ON_ALARM);
  g_assert_cmpstr(first_trigger(driver, 6)->tag, ==, "<gates>");
}

static void test_wire_to_a_switch(Driver *driver) {
  open_level(driver);
  driver_click_at(driver, vec2(-17, 0));
  driver_key(driver, "shift+w");
  driver_click_at(driver, vec2(30, 0));
  g_assert_cmpint(driver_selected(driver), ==, 6);
  g_assert_cmpint(first_trigger(driver, 6)->effect, ==, DO_SHUT_DOOR);
  driver_find(driver, GTK_TYPE_DROP_DOWN, "North Gate");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/wiring/alarm-by-mouse", test_alarm_by_mouse);
  driver_add_test(driver, "/wiring/alarm-by-keyboard", test_alarm_by_keyboard);
  driver_add_test(driver, "/wiring/tags-in-the-inspector", test_tags_in_the_inspector);
  driver_add_test(driver, "/wiring/wire-to-a-switch", test_wire_to_a_switch);
  return g_test_run();
}
