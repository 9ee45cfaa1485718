/* What an edit costs outside drawing, in a small level and in a large one. */
#include "benchmarks/measure.h"
#include "benchmarks/work.h"
#include "support/gestures.h"

enum { SMALL = 1000, LARGE = 100000, ROUNDS = 200, GOAL_MS = 4 };

typedef enum { PICK, DRAG, DROP, UNDO, INSPECT, DELETE, STEP_COUNT } Step;

static const char *const step_names[] = {
    "pick", "one move of a drag", "end of a drag", "undo", "inspector change", "delete",
};

typedef struct {
  double times[STEP_COUNT][ROUNDS];
  int round;
  double started;
} Laps;

static void lap(Laps *laps, Step step) {
  laps->times[step][laps->round] = measure_milliseconds() - laps->started;
  laps->started = measure_milliseconds();
}

static const Entity *selected(ProwlEditor *editor, const Kind *kind) {
  g_assert_true(inspect_count(editor) == 1 && inspect_entity(editor, 0)->kind == kind);
  return inspect_entity(editor, 0);
}

/* Works on one guard, and then on the area that it is linked to. The level ends as it began. */
static void edit_room(ProwlEditor *editor, Vec2 guard, Laps *laps) {
  prowl_editor_select(editor, NULL, 0);
  laps->started = measure_milliseconds();
  click(editor, AT(guard.x, guard.y));
  lap(laps, PICK);
  gint32 id = selected(editor, &guard_kind)->id;

  start_drag(editor, AT(guard.x, guard.y), AT(guard.x + 0.5, guard.y));
  laps->started = measure_milliseconds();
  prowl_editor_move(editor, AT(guard.x + 1, guard.y));
  lap(laps, DRAG);
  prowl_editor_release(editor, AT(guard.x + 1, guard.y));
  lap(laps, DROP);
  g_assert_cmpfloat(entity_of(editor, id)->position.x, >, guard.x);
  prowl_editor_undo(editor);
  lap(laps, UNDO);
  g_assert_true(vec2_equal(entity_of(editor, id)->position, guard));

  set_number(editor, FIELD_PATH("speed"), 0, 7);
  lap(laps, INSPECT);
  g_assert_cmpfloat(guard_of(editor, id)->params.speed, ==, 7);
  prowl_editor_undo(editor);

  int area = prowl_document_find(prowl_editor_get_document(editor), guard_of(editor, id)->area);
  prowl_editor_select(editor, &area, 1);
  laps->started = measure_milliseconds();
  arrange_delete(editor);
  lap(laps, DELETE);
  g_assert_cmpint(guard_of(editor, id)->area, ==, NO_ENTITY);
  prowl_editor_undo(editor);
}

static Laps *time_edits(int entities) {
  g_autoptr(Level) level = work_estate(entities);
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  Laps *laps = g_new0(Laps, 1);
  for (; laps->round < ROUNDS; laps->round++) {
    int room = g_rand_int_range(rand, 0, entities / ESTATE_ROOM_ENTITIES);
    int guard = level_next(level, &guard_kind, room * ESTATE_ROOM_ENTITIES);
    edit_room(editor, level_get(level, guard)->position, laps);
  }
  return laps;
}

enum { SIDE = 100 };

/* Each is a drag or a click at a place in a room, whose south-west corner is the origin. */
static const struct {
  const char *name, *tool;
  Vec2 from, to;
  gboolean selects_first;
  const char *step;
} room_edits[] = {
    {"drag a wall", "select", {10, 8}, {12, 8}, FALSE, "Move Wall"},
    {"drag a corner", "select", {10, 10}, {11, 11}, TRUE, "Move Point"},
    {"drag a room", "select", {5, 7}, {8, 9}, FALSE, "Move"},
    {"slide a doorway", "select", {10, 5}, {10, 7}, FALSE, "Move"},
    {"stretch a wing", "stretch", {15, 5}, {16, 5}, FALSE, "Stretch"},
    {"draw a room", "room", {3, 3}, {8, 8}, FALSE, "Add Room"},
    {"split a room", "split", {0, 8}, {10, 8}, FALSE, "Split Room"},
    {"add a doorway", "doorway", {10, 8.5}, {10, 8.5}, FALSE, "Add Doorway"},
    {"hang a door", "door", {10, 5}, {10, 5}, FALSE, "Add Door"},
    {"delete a room", "select", {5, 7}, {5, 7}, FALSE, "Delete"},
};

/* A square of rooms, each with two doorways and a treasure. */
static Level *build_rooms(void) {
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < SIDE * SIDE; i++) {
    int x = i % SIDE * ROOM_SIZE;
    int y = i / SIDE * ROOM_SIZE;
    g_string_append_printf(
        text,
        "%s{'id': %d, 'kind': 'room', 'points': [[%d, %d], [%d, %d], [%d, %d], [%d, %d]]},"
        "{'id': %d, 'kind': 'opening', 'position': [%d, %d]},"
        "{'id': %d, 'kind': 'opening', 'position': [%d, %d]},"
        "{'id': %d, 'kind': 'treasure', 'position': [%d, %d]}",
        i ? "," : "", 4 * i + 1, x, y, x + ROOM_SIZE, y, x + ROOM_SIZE, y + ROOM_SIZE, x,
        y + ROOM_SIZE, 4 * i + 2, x, y + 5, 4 * i + 3, x + 5, y, 4 * i + 4, x + 2, y + 2);
  }
  return test_level("", text->str);
}

static Pointer in_room(Vec2 origin, Vec2 place) {
  return (Pointer){.place = vec2_add(origin, place)};
}

/* The time of the whole gesture and its undo, which is more than any one event of it takes. */
static double time_room_edit(ProwlEditor *editor, int edit, Vec2 origin) {
  Pointer from = in_room(origin, room_edits[edit].from);
  Pointer to = in_room(origin, room_edits[edit].to);
  use_tool(editor, room_edits[edit].tool);
  prowl_editor_select(editor, NULL, 0);
  if (room_edits[edit].selects_first)
    click(editor, in_room(origin, vec2(5, 7)));
  double started = measure_milliseconds();
  if (g_str_equal(room_edits[edit].tool, "stretch"))
    drag(editor, in_room(origin, vec2(8, -1)), in_room(origin, vec2(31, 21)));
  if (vec2_equal(from.place, to.place))
    click(editor, from);
  else
    drag(editor, from, to);
  if (g_str_equal(room_edits[edit].step, "Delete"))
    arrange_delete(editor);
  g_assert_cmpstr(undo_name(editor), ==, room_edits[edit].step);
  prowl_editor_undo(editor);
  return measure_milliseconds() - started;
}

static void report_room_edits(void) {
  g_autoptr(Level) level = build_rooms();
  g_autoptr(ProwlEditor) editor = editor_for_level(level);
  g_autoptr(GRand) rand = g_rand_new_with_seed(1);
  g_print("Median and worst of %d whole gestures with their undo, at %d rooms\n", ROUNDS,
          SIDE * SIDE);
  for (int edit = 0; edit < COUNT_OF(room_edits); edit++) {
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      int column = g_rand_int_range(rand, 1, SIDE - 4);
      int row = g_rand_int_range(rand, 1, SIDE - 4);
      times[round] = time_room_edit(editor, edit, vec2_scale(vec2(column, row), ROOM_SIZE));
    }
    double worst = measure_quantile(times, ROUNDS, 1);
    g_print("  %-18s %.3f ms, %.3f ms (goal %d: %s)\n", room_edits[edit].name,
            measure_quantile(times, ROUNDS, 0.5), worst, GOAL_MS, measure_verdict(worst < GOAL_MS));
  }
}

int main(void) {
  g_autofree Laps *small = time_edits(SMALL);
  g_autofree Laps *large = time_edits(LARGE);
  g_print("Median of %d edits at %d entities | median and worst at %d\n", ROUNDS, SMALL, LARGE);
  for (Step step = 0; step < STEP_COUNT; step++) {
    double worst = measure_quantile(large->times[step], ROUNDS, 1);
    g_print("  %-18s %.3f ms | %.3f ms, %.3f ms (goal %d: %s)\n", step_names[step],
            measure_quantile(small->times[step], ROUNDS, 0.5),
            measure_quantile(large->times[step], ROUNDS, 0.5), worst, GOAL_MS,
            measure_verdict(worst < GOAL_MS));
  }
  report_room_edits();
  return 0;
}
