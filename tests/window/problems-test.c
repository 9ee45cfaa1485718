/* The problems list, its fixes, and what the checks draw on the canvas. */
#include <epoxy/gl.h>

#include "app/playtest/tags.h"
#include "app/problems/problem-row.h"
#include "modes/patrol/model/kinds.h"
#include "window/driver.h"

#define PLAYER "{'id': 1, 'kind': 'player', 'position': [-20, 0]}"
#define BLOCK "{'id': 2, 'kind': 'obstacle', 'points': [[-4, -4], [4, -4], [4, 4], [-4, 4]]}"
#define BURIED_GUARD "{'id': 3, 'kind': 'guard', 'name': '<b>Bob & Co', 'position': [3, 0]}"
#define FENCE "{'id': 4, 'kind': 'wall', 'points': [[20, -50], [20, 50]]}"
#define FENCED_TREASURE FENCE ", {'id': 5, 'kind': 'treasure', 'position': [40, 30]}"
#define IDLE_DOOR "{'id': 6, 'kind': 'door', 'points': [[-30, 20], [-28, 20]]}"
#define EXIT "{'id': 9, 'kind': 'exit', 'points': [[-40, 0], [-38, 0], [-38, 2]]}"
#define ONE_FAULT PLAYER "," EXIT "," BLOCK "," BURIED_GUARD
#define FAULTY ONE_FAULT "," FENCED_TREASURE "," IDLE_DOOR

enum { GUARD = 3, TREASURE = 5, DOOR = 6 };

static Vec2 guard_place(Driver *driver) {
  return ((const Entity *)driver_entity(driver, GUARD))->position;
}

static void test_list_follows_edits(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "faulty.prowl.json", FAULTY);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "3 Problems"));
  driver_find(driver, PROWL_TYPE_PROBLEM_ROW, "<b>Bob & Co is inside something solid");

  /* The row goes to its entity even when that is out of sight. */
  prowl_canvas_pan(driver_find(driver, PROWL_TYPE_CANVAS, NULL), vec2(5000, 0));
  driver_click(driver, driver_find(driver, GTK_TYPE_LABEL, "The player can’t get to Treasure 5"));
  g_assert_cmpint(driver_selected(driver), ==, TREASURE);
  g_assert_true(box_contains(viewport_box(driver_view(driver)), vec2(40, 30)));

  driver_key(driver, "Delete");
  driver_find(driver, GTK_TYPE_BUTTON, "2 Problems");
  g_assert_null(widget_search(driver->window, PROWL_TYPE_PROBLEM_ROW, "The player can’t*"));
  driver_key(driver, "ctrl+z");
  driver_find(driver, PROWL_TYPE_PROBLEM_ROW, "The player can’t get to Treasure 5");

  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Close the Drawer"));
  g_assert_null(widget_search(driver->window, PROWL_TYPE_PROBLEM_ROW, NULL));
}

static void test_fix_is_one_step(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "buried.prowl.json", ONE_FAULT);
  g_autofree char *before = driver_level_text(driver);
  driver_key(driver, "ctrl+shift+m");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Move It Clear"));
  driver_find(driver, GTK_TYPE_BUTTON, "No Problems");
  /* The block's edge, the guard's radius and a centimetre to spare. */
  g_assert_cmpfloat_with_epsilon(guard_place(driver).x,
                                 4 + ((const Entity *)driver_entity(driver, GUARD))->radius, 0.05);

  driver_key(driver, "ctrl+z");
  g_autofree char *after = driver_level_text(driver);
  g_assert_cmpstr(after, ==, before);
  driver_find(driver, GTK_TYPE_BUTTON, "1 Problem");
}

/* No turn of the main loop comes between the edit and the click, so the row is out of date. */
static void test_stale_fix_waits_for_the_check(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "stale.prowl.json", ONE_FAULT);
  ProwlDocument *document = prowl_editor_get_document(driver_editor(driver));
  driver_key(driver, "ctrl+shift+m");
  GtkButton *fix = driver_find(driver, GTK_TYPE_BUTTON, "Move It Clear");
  prowl_document_begin(document, "Move");
  ((Entity *)prowl_document_edit(document, prowl_document_find(document, GUARD)))->position =
      vec2(-3, 0);
  prowl_document_commit(document);
  g_signal_emit_by_name(fix, "clicked");
  driver_find(driver, GTK_TYPE_BUTTON, "No Problems");
  g_assert_cmpfloat(guard_place(driver).x, <, -4);
}

static void test_keyboard(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "keys.prowl.json", FAULTY);
  driver_find(driver, GTK_TYPE_BUTTON, "3 Problems");
  const gint32 order[] = {GUARD, TREASURE, DOOR, GUARD};
  for (int i = 0; i < COUNT_OF(order); i++) {
    driver_key(driver, "F4");
    g_assert_cmpint(driver_selected(driver), ==, order[i]);
  }
  driver_key(driver, "shift+F4");
  g_assert_cmpint(driver_selected(driver), ==, DOOR);
  driver_key(driver, "shift+F4 ctrl+period");
  driver_find(driver, GTK_TYPE_LABEL, "Nothing that is selected has a problem with a fix");

  driver_key(driver, "F4 F4 ctrl+period");
  driver_find(driver, GTK_TYPE_BUTTON, "2 Problems");
  driver_key(driver, "F4");
  g_assert_cmpint(driver_selected(driver), ==, TREASURE);

  /* Past the tabs and the bar's buttons lies the list. */
  driver_key(driver, "F6");
  GtkRoot *root = GTK_ROOT(driver->window);
  g_assert_nonnull(
      gtk_widget_get_ancestor(gtk_root_get_focus(root), g_type_from_name("ProwlDrawer")));
  for (int i = 0; i < 6 && !gtk_widget_get_ancestor(gtk_root_get_focus(root), GTK_TYPE_LIST_VIEW);
       i++)
    driver_key(driver, "Tab");
  driver_key(driver, "End Return");
  g_assert_cmpint(driver_selected(driver), ==, DOOR);
}

static void test_problem_of_the_whole_level(Driver *driver) {
  driver_open_template(driver, "");
  driver_find(driver, GTK_TYPE_BUTTON, "1 Problem");
  driver_key(driver, "F4 ctrl+period");
  driver_find(driver, PROWL_TYPE_PROBLEM_ROW, "There is no treasure, exit*");
  driver_key(driver, "F4 ctrl+period");
  driver_find(driver, GTK_TYPE_BUTTON, "No Problems");
  g_assert_cmpint(driver_count(driver, &player_kind), ==, 1);
}

/* What the canvas shows at a place, moved by some pixels. */
static Colour colour_at(Driver *driver, Vec2 place, Vec2 pixels) {
  GtkGLArea *canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  const Viewport *view = driver_view(driver);
  Vec2 point = vec2_add(viewport_to_screen(view, place), pixels);
  Colour colour = {0};
  gboolean is_handled = FALSE;
  settle();
  gtk_gl_area_attach_buffers(canvas);
  g_signal_emit_by_name(canvas, "render", gtk_gl_area_get_context(canvas), &is_handled);
  glReadPixels((int)point.x, (int)(view->size.y - point.y), 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
               &colour);
  return colour;
}

static gboolean is_bare(Driver *driver, Vec2 place, Vec2 pixels) {
  Colour colour = colour_at(driver, place, pixels);
  return memcmp(&colour, &current_palette()->paper, sizeof colour) == 0;
}

static void test_canvas(Driver *driver) {
  const Vec2 here = {0, 0};
  const Vec2 on_the_mark = {13, -18};
  g_settings_set_boolean(driver->settings, "show-grid", FALSE);
  g_settings_set_boolean(driver->settings, "show-vision", FALSE);
  g_autoptr(GFile) file = driver_open_entities(
      driver, "drawn.prowl.json",
      PLAYER "," FENCED_TREASURE
             ", {'id': 7, 'kind': 'guard', 'position': [-20, -30], 'sense_radius': 12}");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "1 Problem"));
  Colour mark = colour_at(driver, vec2(40, 30), on_the_mark);
  g_assert_cmpmem(&mark, sizeof mark, &current_palette()->red, sizeof mark);
  g_settings_set_boolean(driver->settings, "show-marks", FALSE);
  g_assert_true(is_bare(driver, vec2(40, 30), on_the_mark));

  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Unreachable"));
  driver_find(driver, GTK_TYPE_LABEL, "Out of reach");
  g_assert_false(is_bare(driver, vec2(35, -20), here));
  g_assert_true(is_bare(driver, vec2(-12, -30), here));

  driver_click(driver, driver_find(driver, GTK_TYPE_TOGGLE_BUTTON, "Exposure"));
  driver_find(driver, GTK_TYPE_LABEL, "Watched rarely");
  g_assert_false(is_bare(driver, vec2(-12, -30), here));
  g_assert_true(is_bare(driver, vec2(-4, -30), here));

  /* Both follow an edit. */
  prowl_editor_select_all(driver_editor(driver), &wall_kind);
  driver_key(driver, "Delete");
  wait_until(is_bare(driver, vec2(35, -20), here));
  prowl_editor_select_all(driver_editor(driver), &guard_kind);
  driver_key(driver, "Delete");
  wait_until(is_bare(driver, vec2(-12, -30), here));
}

/* The drawer's handle lay across the middle of this column of clicks. */
static void test_closed_drawer_takes_no_clicks(Driver *driver) {
  g_settings_set_boolean(driver->settings, "snap-to-points", FALSE);
  g_autoptr(GFile) file = driver_open_entities(driver, "band.prowl.json", PLAYER);
  GtkWidget *canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  driver_key(driver, "ctrl+shift+m");
  int edge = gtk_widget_get_height(canvas);
  driver_drag_in(driver, canvas, vec2(100, edge), vec2(100, edge - 40));
  g_assert_cmpint(gtk_widget_get_height(canvas), <, edge - 20);
  edge = gtk_widget_get_height(canvas);

  driver_key(driver, "ctrl+shift+m t");
  for (int i = 0; i < 5; i++) {
    driver_click_at(driver, viewport_to_level(driver_view(driver), vec2(100, edge - 8 + 4 * i)));
    g_assert_cmpint(driver_count(driver, &treasure_kind), ==, i + 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/problems/list-follows-edits", test_list_follows_edits);
  driver_add_test(driver, "/problems/fix-is-one-step", test_fix_is_one_step);
  driver_add_test(driver, "/problems/stale-fix-waits-for-the-check",
                  test_stale_fix_waits_for_the_check);
  driver_add_test(driver, "/problems/keyboard", test_keyboard);
  driver_add_test(driver, "/problems/whole-level", test_problem_of_the_whole_level);
  driver_add_test(driver, "/problems/canvas", test_canvas);
  driver_add_test(driver, "/problems/closed-drawer-takes-no-clicks",
                  test_closed_drawer_takes_no_clicks);
  return g_test_run();
}
