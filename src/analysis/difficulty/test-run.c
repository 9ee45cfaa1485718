#include "analysis/difficulty/test-run.h"

#include "play/timeline.h"

TestRun *test_run_new(const World *world, double seed) {
  TestRun *run = g_new(TestRun, 1);
  *run = (TestRun){.seed = seed,
                   .caught_by = NO_ENTITY,
                   .end = world->class->actor(world, 0).position,
                   .inputs = g_array_new(FALSE, FALSE, sizeof(InputRun)),
                   .trail = g_array_new(FALSE, FALSE, sizeof(Vec2)),
                   .sightings = g_array_new(FALSE, FALSE, sizeof(Sighting)),
                   .entered = g_array_new(FALSE, FALSE, sizeof(gint32)),
                   .involved = g_array_new(FALSE, FALSE, sizeof(gint32))};
  g_array_append_val(run->trail, run->end);
  return run;
}

void test_run_free(TestRun *run) {
  if (!run)
    return;
  g_free(run->name);
  GArray *arrays[] = {run->inputs, run->trail, run->sightings, run->entered, run->involved};
  for (int i = 0; i < COUNT_OF(arrays); i++)
    g_array_unref(arrays[i]);
  g_free(run);
}

void test_run_play(TestRun *run, World *world, Input input) {
  world_tick(world, input);
  if (run->inputs->len == 0 || input_acts_once(input) ||
      !input_equal(input, g_array_index(run->inputs, InputRun, run->inputs->len - 1).input))
    g_array_append_vals(run->inputs, &(InputRun){.input = input}, 1);
  g_array_index(run->inputs, InputRun, run->inputs->len - 1).ticks++;
  run->ticks = world->status->tick;
  run->score = world->status->score;
  run->outcome = world->status->verdict.outcome;
  run->end = world->class->actor(world, 0).position;
  if (run->ticks % TRAIL_TICKS == 0)
    g_array_append_val(run->trail, run->end);
}

void test_run_note_id(GArray *ids, gint32 id) {
  for (guint i = ids->len; i-- > 0;)
    if (g_array_index(ids, gint32, i) == id)
      return;
  g_array_append_val(ids, id);
}

GArray *test_run_list_inputs(const TestRun *run) {
  GArray *inputs = g_array_sized_new(FALSE, FALSE, sizeof(Input), run->ticks);
  for (guint i = 0; i < run->inputs->len; i++) {
    InputRun held = g_array_index(run->inputs, InputRun, i);
    for (; held.ticks-- > 0; held.input = input_held(held.input))
      g_array_append_val(inputs, held.input);
  }
  return inputs;
}

Replay *test_run_to_replay(const TestRun *run, const Level *level, GError **error) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = run->seed;
  g_autoptr(Timeline) timeline = timeline_new(level, &options, error);
  g_autoptr(GArray) inputs = test_run_list_inputs(run);
  for (guint tick = 0; timeline && tick < inputs->len; tick++)
    timeline_record(timeline, g_array_index(inputs, Input, tick));
  return timeline ? timeline_to_replay(timeline) : NULL;
}
