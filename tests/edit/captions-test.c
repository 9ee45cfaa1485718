/* Where the canvas's captions go. */
#include "gestures.h"

#include "edit/captions.h"
#include "edit/viewport.h"

static Vec2 measure(const char *text, CaptionStyle style, gpointer data) {
  return vec2(7.0 * (double)g_utf8_strlen(text, -1), 16);
}

static GArray *lay_out(ProwlEditor *editor, Vec2 centre, double zoom) {
  prowl_editor_get_options(editor)->pixel = 1 / zoom;
  return captions_lay_out(editor, viewport_box(&(Viewport){centre, zoom, {1200, 800}}), measure,
                          NULL);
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

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/captions/bundled-levels", test_bundled_levels);
  g_test_add_func("/captions/name-gives-way-to-a-doorway", test_name_gives_way_to_a_doorway);
  g_test_add_func("/captions/hidden-kinds-have-none", test_hidden_kinds_have_none);
  return g_test_run();
}
