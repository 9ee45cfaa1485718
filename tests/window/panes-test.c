/* The outline and the inspector keep up with changes without starting again. */
#include "app/canvas/watch-strip.h"
#include "app/inspector/property-list.h"
#include "app/outline/outline-model.h"
#include "app/outline/outline.h"
#include "edit/arrange.h"
#include "edit/fragment.h"
#include "edit/group.h"
#include "support/gestures.h"
#include "window/driver.h"

static void count_rows(int *rows, guint position, guint removed, guint added) {
  g_assert_cmpint(position + removed, <=, *rows);
  *rows += (int)added - (int)removed;
}

static ProwlOutlineModel *outline_of(ProwlEditor *editor, SectionType listing, const char *query) {
  ProwlOutlineModel *model = prowl_outline_model_new(editor, listing);
  prowl_outline_model_toggle_fold(model, section_of_kind(&key_kind));
  prowl_outline_model_toggle_fold(model, section_of_room(2));
  prowl_outline_model_search(model, query);
  return model;
}

/* As "Lobby 2: 3 4 | Keys 1:", with the ids of the rows under each heading. */
static char *rows_of(ProwlOutlineModel *model) {
  const Level *level = prowl_editor_get_level(prowl_outline_model_get_editor(model));
  GString *text = g_string_new(NULL);
  const OutlineEntry *entry = NULL;
  for (guint row = 0; (entry = prowl_outline_model_get_entry(model, row)); row++) {
    g_autofree char *title = section_title(entry->section, level);
    if (entry->slot == NO_SLOT)
      g_string_append_printf(text, "%s%s %d:", row ? " | " : "", title, entry->count);
    else
      g_string_append_printf(text, " %d", level_get(level, entry->slot)->id);
  }
  return g_string_free(text, FALSE);
}

#define BANK                                                                                       \
  "{'id': 1, 'kind': 'room', 'name': 'Lobby', 'points': [[0, 0], [10, 0], [10, 8], [0, 8]]},"      \
  "{'id': 2, 'kind': 'room', 'name': 'Vault', 'points': [[10, 0], [14, 0], [14, 8], [10, 8]]},"    \
  "{'id': 3, 'kind': 'guard', 'position': [2, 2], 'group': 'Post 10'},"                            \
  "{'id': 4, 'kind': 'opening', 'position': [10, 4]},"                                             \
  "{'id': 5, 'kind': 'door', 'points': [[0, 2], [0, 4]], 'group': 'Post 9'},"                      \
  "{'id': 6, 'kind': 'guard', 'position': [-5, 2], 'group': 'Post 10'}"

static void shove(ProwlEditor *editor) {
  arrange_nudge(editor, vec2(-4, 0));
}

static void duplicate_all(ProwlEditor *editor) {
  prowl_editor_select_all(editor, NULL);
  if (selection_count(prowl_editor_get_selection(editor)) < 100)
    fragment_duplicate_selection(editor);
}

static void edit_at_random(ProwlEditor *editor, GRand *rand) {
  static void (*const edits[])(ProwlEditor *) = {arrange_delete,
                                                 arrange_delete,
                                                 fragment_duplicate_selection,
                                                 duplicate_all,
                                                 shove,
                                                 group_selection,
                                                 group_ungroup_selection,
                                                 prowl_editor_undo,
                                                 prowl_editor_redo};
  int slots[3];
  for (int i = 0; i < COUNT_OF(slots); i++)
    slots[i] = g_rand_int_range(rand, 1, level_slot_count(prowl_editor_get_level(editor)));
  prowl_editor_select(editor, slots, COUNT_OF(slots));
  if (selection_count(prowl_editor_get_selection(editor)))
    edits[g_rand_int_range(rand, 0, COUNT_OF(edits))](editor);
}

static void test_outline_follows_edits(Driver *driver) {
  static const char *const queries[] = {"", "guard", "vault"};
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  for (int i = 0; i < COUNT_OF(queries) * SECTION_TYPE_COUNT; i++) {
    g_autoptr(ProwlEditor) editor = editor_with(BANK);
    SectionType listing = i / COUNT_OF(queries);
    const char *query = queries[i % COUNT_OF(queries)];
    g_autoptr(ProwlOutlineModel) kept = outline_of(editor, listing, query);
    int rows = (int)g_list_model_get_n_items(G_LIST_MODEL(kept));
    g_signal_connect_swapped(kept, "items-changed", G_CALLBACK(count_rows), &rows);
    for (int edit = 0; edit < 80; edit++) {
      edit_at_random(editor, rand);
      g_autoptr(ProwlOutlineModel) fresh = outline_of(editor, listing, query);
      g_autofree char *expected = rows_of(fresh);
      g_assert_cmpint(rows, ==, g_list_model_get_n_items(G_LIST_MODEL(fresh)));
      assert_text(rows_of(kept), expected);
    }
  }
}

static void test_outline_listings(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "bank.prowl.json", BANK);
  ProwlEditor *editor = driver_editor(driver);
  gpointer outline = driver_find(driver, PROWL_TYPE_OUTLINE, NULL);
  ProwlOutlineModel *model =
      PROWL_OUTLINE_MODEL(gtk_list_view_get_model(widget_await(outline, GTK_TYPE_LIST_VIEW, NULL)));
  assert_text(rows_of(model), "Lobby 2: 3 5 | Vault 1: 4 | Guards 1: 6");
  widget_await(outline, GTK_TYPE_LABEL, "to Lobby");
  driver_click(driver, widget_await(outline, GTK_TYPE_LABEL, "Vault"));
  assert_text(selected_ids(editor), "2");
  select_ids(editor, "3");
  arrange_nudge(editor, vec2(10, 0));
  assert_text(rows_of(model), "Lobby 1: 5 | Vault 2: 3 4 | Guards 1: 6");
  settle();
  driver_click(driver, widget_await(outline, GTK_TYPE_BUTTON, "Hide Vault"));
  g_assert_true(prowl_editor_is_hidden(editor, entity_of(editor, 3)));

  driver_click(driver, widget_await(outline, GTK_TYPE_BUTTON, "List by Group"));
  assert_text(g_settings_get_string(driver->settings, "outline-by"), "group");
  assert_text(rows_of(model), "Post 9 1: 5 | Post 10 2: 3 6 | Openings 1: 4 | Rooms 2: 1 2");
  driver_click(driver, widget_await(outline, GTK_TYPE_BUTTON, "Show and Unlock All"));
  driver_click(driver, widget_await(outline, GTK_TYPE_LABEL, "Post 10"));
  assert_text(selected_ids(editor), "3 6");
  driver_key(driver, "ctrl+f");
  driver_type(driver, "door post");
  driver_key(driver, "Return");
  assert_text(rows_of(model), "Post 9 1: 5");
  assert_text(selected_ids(editor), "5");
}

static void test_inspector_shows_each_selection(Driver *driver) {
  g_autoptr(GFile) file =
      driver_open_entities(driver, "forms.prowl.json",
                           "{'id': 1, 'kind': 'guard', 'position': [-20, 0], 'speed': 3},"
                           "{'id': 2, 'kind': 'key', 'position': [0, 0]},"
                           "{'id': 3, 'kind': 'guard', 'position': [20, 0], 'speed': 4}");
  driver_click_at(driver, vec2(-20, 0));
  driver_fill(driver, "Speed", "6");
  driver_click_at(driver, vec2(0, 0));
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, "Speed"));
  driver_click_at(driver, vec2(20, 0));
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Speed")), ==, "4");
  driver_fill(driver, "Speed", "7");
  assert_near(((const GuardEntity *)driver_entity(driver, 1))->params.speed, 6);
  assert_near(((const GuardEntity *)driver_entity(driver, 3))->params.speed, 7);
}

/* A link's menu lists only the first 200 targets, and the one that it has. */
static void test_link_to_one_of_many(Driver *driver) {
  g_autoptr(GString) entities =
      g_string_new("{'id': 1, 'kind': 'door', 'points': [[-20, 0], [-10, 0]], 'key': 250}");
  for (int id = 2; id <= 250; id++)
    g_string_append_printf(entities, ",{'id': %d, 'kind': 'key', 'position': [9, 9]}", id);
  g_autoptr(GFile) file = driver_open_entities(driver, "keys.prowl.json", entities->str);
  driver_click_at(driver, vec2(-13, 0));
  widget_await(driver_find_field(driver, "Key"), GTK_TYPE_LABEL, "Key 250");
  driver_key(driver, "Escape");
}

static void test_link_lists_tell_targets_apart(Driver *driver) {
  static const char *const titles[] = {"Brass (2)", "Brass (3)",
                                       "Armoury Key From the Warden’s Desk"};
  g_autoptr(GFile) file =
      driver_open_entities(driver, "namesakes.prowl.json",
                           "{'id': 1, 'kind': 'door', 'points': [[-20, 0], [-10, 0]]},"
                           "{'id': 2, 'kind': 'key', 'position': [9, 9], 'name': 'Brass'},"
                           "{'id': 3, 'kind': 'key', 'position': [19, 9], 'name': 'Brass'},"
                           "{'id': 4, 'kind': 'key', 'position': [29, 9], 'name': 'Armoury Key "
                           "From the Warden’s Desk'}");
  driver_click_at(driver, vec2(-13, 0));
  driver_click(driver, driver_find_field(driver, "Key"));
  GtkWidget *list = driver_find(driver, GTK_TYPE_POPOVER, NULL);
  for (int i = 0; i < COUNT_OF(titles); i++)
    g_assert_false(pango_layout_is_ellipsized(
        gtk_label_get_layout(widget_await(list, GTK_TYPE_LABEL, titles[i]))));
  driver_click(driver, widget_await(list, GTK_TYPE_LABEL, "Brass (3)"));
  g_assert_cmpint(((const DoorEntity *)driver_entity(driver, 1))->key, ==, 3);
}

static void add_property(Driver *driver, const char *name) {
  GtkWidget *list = driver_find(driver, PROWL_TYPE_PROPERTY_LIST, NULL);
  driver_click(driver, widget_await(gtk_widget_get_last_child(list), GTK_TYPE_ENTRY, NULL));
  driver_type(driver, name);
  driver_key(driver, "Return");
  widget_await(list, GTK_TYPE_LABEL, name);
}

static void test_property_of_a_mixed_selection(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "worth.prowl.json",
      "{'id': 1, 'kind': 'key', 'position': [0, 0], 'properties': {'code': 'x'}},"
      "{'id': 2, 'kind': 'key', 'position': [9, 0], 'properties': {'worth': 25}},"
      "{'id': 3, 'kind': 'key', 'position': [19, 0], 'properties': {'code': 7}}");
  driver_key(driver, "ctrl+a");
  add_property(driver, "worth");
  add_property(driver, "code");
  g_autofree char *text = driver_level_text(driver);
  assert_contains(text, "[0, 0], \"properties\": {\"code\": \"x\", \"worth\": 0}");
  assert_contains(text, "[9, 0], \"properties\": {\"code\": \"\", \"worth\": 25}");
  assert_contains(text, "[19, 0], \"properties\": {\"code\": 7, \"worth\": 0}");
}

static gboolean forecasts(Driver *driver, int tick, Vec2 guard) {
  const World *world = prowl_canvas_get_forecast(driver_find(driver, PROWL_TYPE_CANVAS, NULL));
  return world && world->status->tick == tick &&
         vec2_distance(world->class->actor(world, 0).position, guard) < 1e-6;
}

static void test_time_slider_follows_edits(Driver *driver) {
  g_autoptr(GFile) file =
      driver_open_entities(driver, "slider.prowl.json",
                           "{'id': 1, 'kind': 'guard', 'position': [0, 0], " SQUARE_ROUTE "}");
  driver_click(driver, driver_find(driver, GTK_TYPE_ENTRY, "Seconds From the Start"));
  driver_key(driver, "ctrl+a 6 Return");
  wait_until(forecasts(driver, 360, vec2(4, 2)));

  /* The edit returns with the old forecast still on the canvas. */
  prowl_editor_select_all(driver_editor(driver), NULL);
  arrange_nudge(driver_editor(driver), vec2(1, 0));
  g_assert_true(forecasts(driver, 360, vec2(4, 2)));
  arrange_nudge(driver_editor(driver), vec2(1, 0));
  wait_until(forecasts(driver, 360, vec2(6, 2)));
}

#define PACER                                                                                      \
  "{'id': 1, 'kind': 'guard', 'position': [-20, 0], 'speed': 2, 'sense_radius': 4,"                \
  " 'route': {'type': 'path', 'steps': [[40, 0]], 'repeat': 'reverse'}}"

static double slider_seconds(Driver *driver) {
  return prowl_page_get_view_state(prowl_window_get_page(driver->window))->seconds;
}

static void test_typed_lap_time(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "lap.prowl.json", PACER);
  driver_click_at(driver, vec2(-20, 0));
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Lap Time")), ==, "40");
  driver_fill(driver, "Lap Time", "20");
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Speed")), ==, "4");
  driver_choose(driver, "By Changing", "Waits");
  driver_fill(driver, "Lap Time", "15");
  driver_find(driver, GTK_TYPE_LABEL, "The walk alone takes 20 s at this speed");
  g_assert_cmpstr(gtk_editable_get_text(driver_find_field(driver, "Lap Time")), ==, "20");
  driver_fill(driver, "Lap Time", "26");
  /* A row below the view follows after the frame. */
  wait_until(g_str_equal(gtk_editable_get_text(driver_find_field(driver, "Wait")), "3"));
  g_assert_null(widget_search(driver->window, GTK_TYPE_LABEL, "The walk alone*"));
}

static void test_time_runs_and_stops(Driver *driver) {
  g_settings_set(driver->settings, "window-size", "(ii)", 1024, 600);
  g_autoptr(GFile) file = driver_open_entities(
      driver, "run.prowl.json", PACER ", {'id': 2, 'kind': 'player', 'position': [0, 30]}");
  g_assert_cmpint(gtk_widget_get_width(driver_find(driver, GTK_TYPE_SCALE, NULL)), >, 300);
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Run the Time"));
  wait_until(slider_seconds(driver) > 0.2);
  driver_key(driver, "ctrl+F5");
  driver_find(driver, GTK_TYPE_BUTTON, "Run the Time");
  g_assert_cmpfloat(slider_seconds(driver), <, 120);
  int tick = ticks_from_seconds(slider_seconds(driver));
  wait_until(
      prowl_canvas_get_forecast(driver_find(driver, PROWL_TYPE_CANVAS, NULL))->status->tick ==
      tick);
  driver_key(driver, "ctrl+F5");
  driver_find(driver, GTK_TYPE_BUTTON, "Pause the Time");
  driver_play_paused(driver);
  driver_key(driver, "Escape");
  driver_find(driver, GTK_TYPE_BUTTON, "Run the Time");
  driver_key(driver, "ctrl+F5"); /* and the window closes while it runs */
}

static void test_watch_strip(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(driver, "watch.prowl.json", PACER);
  driver_key(driver, "e");
  driver_click_at(driver, vec2(0, 0));
  driver_find(driver, GTK_TYPE_LABEL, "Longest gap: 16 s, *");
  GtkWidget *strip = driver_find(driver, PROWL_TYPE_WATCH_STRIP, NULL);
  GtkWidget *scale = driver_find(driver, GTK_TYPE_SCALE, NULL);
  graphene_rect_t bounds;
  settle();
  g_assert_true(gtk_widget_compute_bounds(scale, strip, &bounds));
  Vec2 middle = vec2(bounds.origin.x + bounds.size.width / 2, 8);
  driver_drag_in(driver, strip, middle, middle);
  g_assert_cmpfloat_with_epsilon(slider_seconds(driver), 60, 0.5);

  prowl_editor_select_all(driver_editor(driver), NULL);
  driver_fill(driver, "Sense Radius", "10");
  driver_find(driver, GTK_TYPE_LABEL, "Longest gap: 10 s, *");
  driver_click(driver, driver_find(driver, GTK_TYPE_BUTTON, "Stop Watching the Spot"));
  g_assert_null(widget_search(driver->window, PROWL_TYPE_WATCH_STRIP, NULL));
}

static void test_group_by_keyboard(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "group.prowl.json", PACER ", {'id': 2, 'kind': 'key', 'position': [0, 30]}");
  driver_key(driver, "ctrl+a ctrl+g F2");
  driver_type(driver, "Sentry Post");
  driver_key(driver, "Return Escape");
  g_assert_cmpstr(((const Entity *)driver_entity(driver, 2))->group, ==, "Sentry Post");
  driver_key(driver, "ctrl+shift+g");
  g_assert_null(((const Entity *)driver_entity(driver, 2))->group);
  driver_key(driver, "numbersign percent");
  g_assert_false(g_settings_get_boolean(driver->settings, "show-grid"));
  g_assert_false(g_settings_get_boolean(driver->settings, "snap-to-grid"));
}

static int count_texts(GskRenderNode *node) {
  g_autoptr(GBytes) description = gsk_render_node_serialize(node);
  g_autofree char *text =
      g_strndup(g_bytes_get_data(description, NULL), g_bytes_get_size(description));
  g_auto(GStrv) pieces = g_strsplit(text, "glyphs:", -1);
  return (int)g_strv_length(pieces) - 1;
}

static int count_labels(Driver *driver) {
  GtkWidget *canvas = driver_find(driver, PROWL_TYPE_CANVAS, NULL);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  GTK_WIDGET_GET_CLASS(canvas)->snapshot(canvas, snapshot);
  GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
  int count = count_texts(node);
  gsk_render_node_unref(node);
  return count;
}

static void test_labels_switch_off(Driver *driver) {
  g_autoptr(GFile) file = driver_open_entities(
      driver, "labels.prowl.json", "{'id': 1, 'kind': 'key', 'position': [0, 0], 'name': 'Brass'}");
  int texts = count_labels(driver); /* the scale bar has one too */
  driver_key(driver, "ctrl+l");
  g_assert_cmpint(count_labels(driver), ==, texts - 1);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autofree Driver *driver = driver_new();
  driver_add_test(driver, "/panes/outline-follows-edits", test_outline_follows_edits);
  driver_add_test(driver, "/panes/outline-listings", test_outline_listings);
  driver_add_test(driver, "/panes/inspector-shows-each-selection",
                  test_inspector_shows_each_selection);
  driver_add_test(driver, "/panes/link-to-one-of-many", test_link_to_one_of_many);
  driver_add_test(driver, "/panes/link-lists-tell-targets-apart",
                  test_link_lists_tell_targets_apart);
  driver_add_test(driver, "/panes/property-of-a-mixed-selection",
                  test_property_of_a_mixed_selection);
  driver_add_test(driver, "/panes/time-slider-follows-edits", test_time_slider_follows_edits);
  driver_add_test(driver, "/panes/labels-switch-off", test_labels_switch_off);
  driver_add_test(driver, "/panes/typed-lap-time", test_typed_lap_time);
  driver_add_test(driver, "/panes/time-runs-and-stops", test_time_runs_and_stops);
  driver_add_test(driver, "/panes/watch-strip", test_watch_strip);
  driver_add_test(driver, "/panes/group-by-keyboard", test_group_by_keyboard);
  return g_test_run();
}
