/* Where the canvas's captions go. */
#include "support/gestures.h"

#include "edit/captions.h"
#include "edit/viewport.h"
#include "play/forecast.h"

static Vec2 measure(const char *text, CaptionStyle style, gpointer data) {
  return vec2(7.0 * (double)g_utf8_strlen(text, -1), 16);
}

static CaptionRequest look_at(ProwlEditor *editor, Vec2 centre, double zoom) {
  prowl_editor_get_options(editor)->pixel = 1 / zoom;
  return (CaptionRequest){viewport_box(&(Viewport){centre, zoom, {1200, 800}}), TRUE,
                          .measure = measure};
}

static GArray *lay_out(ProwlEditor *editor, Vec2 centre, double zoom) {
  CaptionRequest request = look_at(editor, centre, zoom);
  return captions_lay_out(editor, &request);
}

static void assert_all_clear(const GArray *captions, const GArray *doorways) {
  for (guint i = 0; i < captions->len; i++) {
    Box box = g_array_index(captions, Caption, i).box;
    for (guint j = 0; j < i; j++)
      g_assert_false(box_overlaps(box, g_array_index(captions, Caption, j).box));
    for (guint j = 0; j < doorways->len; j++) {
      Segment doorway = g_array_index(doorways, Segment, j);
      g_assert_false(segment_clip(&doorway, box));
    }
  }
}

static void test_bundled_levels(void) {
  guint doorway_count = 0;
  for (const Template *each = patrol_mode.templates; each->name; each++) {
    g_autoptr(Level) level = level_load_template(each->name, NULL);
    g_autoptr(ProwlEditor) editor = editor_for_level(level);
    g_autoptr(GArray) doorways = g_array_new(FALSE, FALSE, sizeof(Segment));
    Box bounds = level_bounds(level);
    prowl_editor_get_editing(editor)->find_openings(editor, bounds, doorways);
    doorway_count += doorways->len;
    guint caption_count = 0;
    for (int step = 0; step < 40; step++) {
      Vec2 centre = vec2_lerp(bounds.min, bounds.max, (1 + step % 3) / 4.0);
      g_autoptr(GArray) captions = lay_out(editor, centre, pow(1.15, step));
      assert_all_clear(captions, doorways);
      caption_count += captions->len;
    }
    g_assert_cmpuint(caption_count, >, 40);
  }
  g_assert_cmpuint(doorway_count, >=, 12);
}

/* A name goes above its entity if it can, and here that is in the doorway. */
static void test_name_gives_way_to_a_doorway(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'key', 'position': [0, -1], 'name': 'Key'},"
                  "{'id': 2, 'kind': 'wall', 'points': [[-9, 0], [-2, 0]]},"
                  "{'id': 3, 'kind': 'wall', 'points': [[2, 0], [9, 0]]}");
  g_autoptr(GArray) captions = lay_out(editor, vec2(0, 0), 25);
  g_assert_cmpuint(captions->len, ==, 1);
  g_assert_cmpfloat(g_array_index(captions, Caption, 0).box.max.y, <, -1);

  prowl_editor_select_all(editor, &wall_kind);
  arrange_delete(editor);
  g_autoptr(GArray) unhindered = lay_out(editor, vec2(0, 0), 25);
  g_assert_cmpfloat(g_array_index(unhindered, Caption, 0).box.min.y, >, -1);
}

static void test_name_gives_way_to_a_room(void) {
  static const char *const extras[] = {
      "", ", {'id': 3, 'kind': 'opening', 'position': [3, 0], 'width': 10}"};
  for (int i = 0; i < COUNT_OF(extras); i++) {
    g_autofree char *entities =
        g_strconcat("{'id': 1, 'kind': 'key', 'position': [0, -1], 'name': 'Key'},"
                    "{'id': 2, 'kind': 'room', 'points': [[-9, 0], [9, 0], [9, 9], [-9, 9]]}",
                    extras[i], NULL);
    g_autoptr(ProwlEditor) editor = editor_with(entities);
    g_autoptr(GArray) captions = lay_out(editor, vec2(0, 0), 25);
    g_assert_cmpuint(captions->len, ==, 1);
    g_assert_cmpfloat(g_array_index(captions, Caption, 0).box.max.y, <, -1);
  }
}

static void test_hidden_kinds_have_none(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'guard', 'position': [0, 0], " SQUARE_ROUTE "}");
  g_autoptr(GArray) shown = lay_out(editor, vec2(0, 0), 25);
  g_assert_cmpuint(shown->len, ==, 1);
  g_assert_cmpstr(g_array_index(shown, Caption, 0).text, ==, "16 s lap");
  prowl_editor_set_filter(editor, &guard_kind, FILTER_HIDDEN, TRUE);
  g_autoptr(GArray) hidden = lay_out(editor, vec2(0, 0), 25);
  g_assert_cmpuint(hidden->len, ==, 0);
}

/* The smallest figure is drawn 6 pixels round its place. */
static void assert_in_sight(const GArray *captions, const CaptionRequest *request, Vec2 place,
                            double zoom) {
  for (guint i = 0; box_contains(request->view, place) && i < captions->len; i++)
    g_assert_false(
        box_overlaps(g_array_index(captions, Caption, i).box, box_around(place, 6 / zoom)));
}

static void test_handles_and_guards_stay_in_sight(void) {
  g_autoptr(Level) level = level_load_template("museum-heist", NULL);
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  g_autoptr(Forecast) forecast = forecast_new(level);
  guint caption_count = 0;
  LEVEL_FOR_EACH (slot, level, NULL) {
    g_autoptr(GBytes) state = forecast_work_out(forecast, slot / 4.0, NULL);
    const World *world = forecast_show(forecast, state);
    prowl_editor_select(editor, &slot, 1);
    for (int zoom = 6; zoom < 40; zoom *= 2) {
      CaptionRequest request = look_at(editor, vec2(0, 0), zoom);
      request.forecast = world;
      g_autoptr(GArray) captions = captions_lay_out(editor, &request);
      g_autoptr(GArray) handles = handles_list(editor);
      caption_count += captions->len;
      for (guint i = 0; i < handles->len; i++)
        assert_in_sight(captions, &request, g_array_index(handles, Handle, i).place, zoom);
      for (int i = 0; i < world->actor_count; i++)
        assert_in_sight(captions, &request, world->class->actor(world, i).position, zoom);
      LEVEL_FOR_EACH (guard, level, &guard_kind)
        assert_in_sight(captions, &request, level_get(level, guard)->position, zoom);
    }
  }
  g_assert_cmpuint(caption_count, >, 500);
}

static void test_name_gives_way_to_a_mark(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'key', 'position': [0, 0], 'name': 'Key'}");
  g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(Box));
  CaptionRequest request = look_at(editor, vec2(0, 0), 25);
  Box above = box_around(vec2(0, 1), 0.3);
  request.marks = g_array_append_val(marks, above);
  g_autoptr(GArray) captions = captions_lay_out(editor, &request);
  g_assert_cmpuint(captions->len, ==, 1);
  g_assert_cmpfloat(g_array_index(captions, Caption, 0).box.max.y, <, 0);
}

static void test_measures_show_without_labels(void) {
  g_autoptr(ProwlEditor) editor =
      editor_with("{'id': 1, 'kind': 'key', 'position': [0, 9], 'name': 'Key'}");
  CaptionRequest request = look_at(editor, vec2(0, 0), 25);
  request.shows_labels = FALSE;
  use_tool(editor, "wall");
  start_drag(editor, AT(0, 0), AT(6, 0));
  g_autoptr(GArray) captions = captions_lay_out(editor, &request);
  g_assert_cmpuint(captions->len, ==, 1);
  g_assert_cmpstr(g_array_index(captions, Caption, 0).text, ==, "6 m");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/captions/bundled-levels", test_bundled_levels);
  g_test_add_func("/captions/name-gives-way-to-a-doorway", test_name_gives_way_to_a_doorway);
  g_test_add_func("/captions/hidden-kinds-have-none", test_hidden_kinds_have_none);
  g_test_add_func("/captions/handles-and-guards-stay-in-sight",
                  test_handles_and_guards_stay_in_sight);
  g_test_add_func("/captions/name-gives-way-to-a-mark", test_name_gives_way_to_a_mark);
  g_test_add_func("/captions/measures-show-without-labels", test_measures_show_without_labels);
  g_test_add_func("/captions/name-gives-way-to-a-room", test_name_gives_way_to_a_room);
  return g_test_run();
}
