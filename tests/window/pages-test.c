/* One window, and one set of panes, shows each of two live pages in turn. */
#include "app/inspector/tables.h"
#include "app/outline/outline.h"
#include "app/playtest/play-view.h"
#include "app/problems/badges.h"
#include "app/problems/problem-list.h"
#include "app/widgets/diagram-pane.h"
#include "io/level-language.h"
#include "window/driver.h"

#define YARD                                                                                       \
  "{'id': 1, 'kind': 'player', 'position': [0, 0]},"                                               \
  "{'id': 2, 'kind': 'treasure', 'position': [20, 20], 'name': 'Ruby'}"
#define CELLAR "{'id': 2, 'kind': 'guard', 'position': [100, 100], 'name': 'Otto', 'speed': 3}"

enum { SUBJECT = 2 };

static ProwlPage *add_page(Driver *driver, Level *level) {
  g_autoptr(ProwlDocumentFile) document_file = prowl_document_file_new(level);
  level_unref(level);
  return prowl_window_add_page(driver->window, document_file);
}

static ProwlPage *open_yard(Driver *driver) {
  g_object_unref(driver_open_entities(driver, "yard.prowl.json", YARD));
  return prowl_window_get_page(driver->window);
}

static int assert_panes_show(GtkWidget *widget, ProwlPage *page) {
  int count = PROWL_IS_PANE(widget);
  if (PROWL_IS_PANE(widget))
    g_assert_true(prowl_pane_get_page(widget) == page);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count += assert_panes_show(child, page);
  return count;
}

static void show(Driver *driver, ProwlPage *page) {
  prowl_window_set_page(driver->window, page);
  settle();
  g_assert_cmpint(assert_panes_show(GTK_WIDGET(driver->window), page), >, 10);
}

static gpointer outline_row(Driver *driver, const char *text) {
  return widget_search(driver_find(driver, PROWL_TYPE_OUTLINE, NULL), GTK_TYPE_LABEL, text);
}

static const char *slider_text(Driver *driver) {
  return gtk_editable_get_text(driver_find(driver, GTK_TYPE_ENTRY, "Seconds From the Start"));
}

static void test_time_stops_with_its_page(Driver *driver) {
  ProwlPage *yard = open_yard(driver);
  ProwlPage *cellar = add_page(driver, test_level("", CELLAR));
  prowl_editor_set_watched_spot(prowl_page_get_editor(yard), &(Vec2){20, 20});
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Run the Time"));
  wait_until(prowl_page_get_view_state(yard)->seconds > 0);
  show(driver, cellar);
  driver_find(driver, GTK_TYPE_BUTTON, "Run the Time");
  g_assert_cmpstr(slider_text(driver), ==, "0");
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Stop Watching the Spot"));
  show(driver, yard);
  driver_find(driver, GTK_TYPE_BUTTON, "Run the Time");
  driver_find(driver, GTK_TYPE_LABEL, "Nobody watches this spot in 120 s");
}

static void test_panes_follow(Driver *driver) {
  ProwlPage *yard = open_yard(driver);
  ProwlPage *cellar = add_page(driver, test_level("", CELLAR));
  driver_click_at(driver, vec2(20, 20));
  driver_click(driver, driver_find(driver, GTK_TYPE_ENTRY, "Seconds From the Start"));
  driver_key(driver, "ctrl+a 6 Return Escape minus");
  Viewport view = *driver_view(driver);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "No Problems"));

  show(driver, cellar);
  g_assert_nonnull(outline_row(driver, "Otto"));
  g_assert_null(outline_row(driver, "Ruby"));
  g_assert_cmpstr(slider_text(driver), ==, "0");
  g_assert_true(box_contains(viewport_box(driver_view(driver)), vec2(100, 100)));
  wait_until(prowl_checker_count(prowl_page_get_checker(cellar)) > 0);
  g_autofree char *problem =
      g_strdup(prowl_checker_get_problem(prowl_page_get_checker(cellar), 0)->message);
  widget_await(driver_find(driver, PROWL_TYPE_PROBLEM_LIST, NULL), GTK_TYPE_LABEL, problem);
  g_assert_null(
      widget_search(driver_find(driver, PROWL_TYPE_BADGES, NULL), GTK_TYPE_LABEL, "No Problems"));

  /* What is half typed belongs to the page that it was typed on. */
  driver_click_at(driver, vec2(100, 100));
  driver_click(driver, driver_find_field(driver, "Name"));
  driver_key(driver, "ctrl+a U w e");
  show(driver, yard);
  g_assert_cmpstr(prowl_document_get_undo_name(prowl_page_get_document(yard)), ==, NULL);
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Name")), ==, "Ruby");
  g_assert_cmpstr(slider_text(driver), ==, "6");
  g_assert_cmpfloat(driver_view(driver)->zoom, ==, view.zoom);
  assert_at(driver_view(driver)->centre, view.centre.x, view.centre.y);
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, problem));
  widget_await(driver_find(driver, PROWL_TYPE_BADGES, NULL), GTK_TYPE_LABEL, "No Problems");
  driver_key(driver, "Delete");
  g_assert_null(driver_entity(driver, SUBJECT));
  await_title("• yard");

  show(driver, cellar);
  g_assert_nonnull(outline_row(driver, "Uwe"));
  g_assert_cmpint(driver_selected(driver), ==, SUBJECT);
}

static void test_drag_is_cancelled(Driver *driver) {
  ProwlPage *yard = open_yard(driver);
  ProwlPage *twin = add_page(driver, test_level("", YARD));
  driver_point_at(driver, vec2(20, 20));
  xdotool("mousedown 1");
  driver_point_at(driver, vec2(10, 15));
  assert_at(((const Entity *)driver_entity(driver, SUBJECT))->position, 10, 15);
  show(driver, twin);
  xdotool("mousemove_relative 9 9 mouseup 1");
  for (int i = 0; i < 2; i++) {
    assert_at(((const Entity *)driver_entity(driver, SUBJECT))->position, 20, 20);
    g_assert_null(prowl_document_get_undo_name(prowl_editor_get_document(driver_editor(driver))));
    show(driver, yard);
  }
}

static void test_modes(Driver *driver) {
  ProwlPage *yard = open_yard(driver);
  ProwlPage *crossing = add_page(driver, level_load_translated_template("crossing", NULL));
  ProwlPage *disks = add_page(driver, level_load_translated_template("disks", NULL));
  g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(driver->window));
  driver_play_paused(driver);
  driver_key(driver, "p");
  ProwlSession *session = driver_session(driver);

  show(driver, crossing);
  g_assert_true(prowl_session_is_paused(session));
  g_assert_null(widget_search(driver->window, PROWL_TYPE_PLAY_VIEW, NULL));
  g_assert_null(widget_search(driver->window, GTK_TYPE_BUTTON, "Guard*"));
  driver_find(driver, PROWL_TYPE_DIAGRAM_PANE, NULL);
  driver_play_paused(driver);
  show(driver, disks);
  widget_await(driver_find(driver, PROWL_TYPE_TABLES, NULL), GTK_TYPE_LABEL, "Round 1");

  show(driver, yard);
  int tick = driver_tick(driver);
  driver_step_holding(driver, "w", 2);
  g_assert_cmpint(prowl_session_get_tick(session), ==, tick + 2);
  driver_key(driver, "Escape");
  driver_find(driver, GTK_TYPE_BUTTON, "Guard*");
  g_assert_null(widget_search(driver->window, PROWL_TYPE_TABLES, NULL));
  g_assert_null(widget_search(driver->window, PROWL_TYPE_DIAGRAM_PANE, NULL));
  g_auto(GStrv) again = g_action_group_list_actions(G_ACTION_GROUP(driver->window));
  g_assert_cmpint(g_strv_length(again), ==, g_strv_length(actions));
}

enum { PART_COUNT = 6 };

static void list_parts(ProwlPage *page, gpointer parts[PART_COUNT]) {
  *parts++ = page;
  *parts++ = prowl_page_get_document_file(page);
  *parts++ = prowl_page_get_document(page);
  *parts++ = prowl_page_get_editor(page);
  *parts++ = prowl_page_get_checker(page);
  *parts = prowl_page_get_prover(page);
}

/* A part's references, and its signals that have a handler. */
static guint count_holders(gpointer part) {
  guint count = G_OBJECT(part)->ref_count;
  guint signal_count = 0;
  g_autofree guint *signals = g_signal_list_ids(G_OBJECT_TYPE(part), &signal_count);
  for (guint i = 0; i < signal_count; i++)
    count += g_signal_has_handler_pending(part, signals[i], 0, TRUE);
  return count;
}

static void assert_no_widget_listens(GtkWidget *widget, gpointer part) {
  if (!GTK_IS_WINDOW(widget)) /* it passes on every page's messages */
    g_assert_cmpuint(g_signal_handler_find(part, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, widget), ==,
                     0);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    assert_no_widget_listens(child, part);
}

static void test_nothing_holds_on(Driver *driver) {
  static const char *const templates[] = {"first-steps", "disks", "crossing"};
  ProwlPage *yard = open_yard(driver);
  gpointer parts[COUNT_OF(templates)][PART_COUNT];
  for (int i = 0; i < COUNT_OF(templates); i++) {
    ProwlPage *page = add_page(driver, level_load_translated_template(templates[i], NULL));
    guint holders[PART_COUNT];
    list_parts(page, parts[i]);
    for (int part = 0; part < PART_COUNT; part++)
      holders[part] = count_holders(parts[i][part]);
    show(driver, page);
    driver_key(driver, "ctrl+a");
    show(driver, yard);
    for (int part = 0; part < PART_COUNT; part++) {
      g_assert_cmpuint(count_holders(parts[i][part]), ==, holders[part]);
      assert_no_widget_listens(GTK_WIDGET(driver->window), parts[i][part]);
      g_object_add_weak_pointer(parts[i][part], &parts[i][part]);
    }
  }
  driver_reset(driver);
  for (int i = 0; i < COUNT_OF(templates) * PART_COUNT; i++)
    wait_until(!parts[i / PART_COUNT][i % PART_COUNT]);
}

static void test_dialog_answers_its_page(Driver *driver) {
  ProwlPage *yard = open_yard(driver);
  g_autoptr(GFile) file = g_object_ref(prowl_page_get_file(yard));
  ProwlPage *cellar = add_page(driver, test_level("", CELLAR));
  driver_key(driver, "ctrl+a Delete");
  show(driver, cellar);
  g_object_add_weak_pointer(G_OBJECT(yard), (gpointer *)&yard);
  gtk_window_close(GTK_WINDOW(driver->window));
  driver_click(driver, widget_await(driver_await_dialog(driver), GTK_TYPE_BUTTON, "Save"));
  wait_until(!yard);
  g_autofree char *saved = test_file_contents(file);
  g_assert_null(strstr(saved, "Ruby"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/pages/panes-follow", test_panes_follow);
  driver_add_test(driver, "/pages/drag-is-cancelled", test_drag_is_cancelled);
  driver_add_test(driver, "/pages/modes", test_modes);
  driver_add_test(driver, "/pages/nothing-holds-on", test_nothing_holds_on);
  driver_add_test(driver, "/pages/dialog-answers-its-page", test_dialog_answers_its_page);
  driver_add_test(driver, "/pages/time-stops-with-its-page", test_time_stops_with_its_page);
  return g_test_run();
}
