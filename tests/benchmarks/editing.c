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
  return 0;
}
