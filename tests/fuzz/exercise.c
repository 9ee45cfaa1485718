#include "fuzz/exercise.h"

#include "analysis/analysis.h"
#include "formats/formats.h"
#include "io/level-file.h"
#include "play/replay-check.h"

enum { PLAYED_TICKS = 2 * TICKS_PER_SECOND, HELD_TICKS = 20, MAX_REPLAY_TICKS = 100000 };

/* Each level has one costly test, so that many more levels get the others. */
static const char *const export_formats[] = {"baked", "tiled", "godot", "gltf"};
enum { EXTRAS = 2 * G_N_ELEMENTS(export_formats) };

static void assert_actors_are_somewhere(const World *world) {
  for (int i = 0; i < world->actor_count; i++) {
    Actor actor = world->class->actor(world, i);
    if (!isfinite(actor.position.x) || !isfinite(actor.position.y))
      g_error("Entity %d is nowhere at tick %d", actor.id, world->status->tick);
  }
}

static Aim random_click(const World *world, GRand *rand) {
  if (world->actor_count == 0)
    return aim_at_place(vec2(0, 0));
  Actor actor = world->class->actor(world, g_rand_int_range(rand, 0, world->actor_count));
  return actor.id != NO_ENTITY && g_rand_boolean(rand) ? (Aim){.actor = actor.id}
                                                       : aim_at_place(actor.position);
}

static gboolean is_running(const Timeline *run) {
  return timeline_world(run)->status->verdict.outcome == OUTCOME_RUNNING;
}

Timeline *exercise_play(const Level *level, guint32 chance) {
  g_autoptr(GError) error = NULL;
  Timeline *run = timeline_new(level, &PLAY_OPTIONS_DEFAULT, &error);
  g_assert_true((run == NULL) == (error != NULL));
  g_autoptr(GRand) rand = g_rand_new_with_seed(chance);
  Input input = {0};
  for (int tick = 0; run && tick < PLAYED_TICKS && is_running(run); tick++) {
    input.click = (Aim){0};
    if (tick % HELD_TICKS == 0) {
      assert_actors_are_somewhere(timeline_world(run));
      input.x = (int16_t)g_rand_int_range(rand, -INPUT_FULL, INPUT_FULL + 1);
      input.y = (int16_t)g_rand_int_range(rand, -INPUT_FULL, INPUT_FULL + 1);
      input.sprint = g_rand_boolean(rand);
      if (!game_has_walker(game_of(level->mode)))
        input = (Input){.click = random_click(timeline_world(run), rand)};
    }
    timeline_record(run, input);
  }
  return run;
}

/* The run ends the same way after a rewind, and in the level as it was saved. */
static void assert_repeats(Timeline *run, const Level *saved, guint32 chance) {
  g_autoptr(Timeline) again = exercise_play(saved, chance);
  g_assert_true((run == NULL) == (again == NULL));
  if (!run)
    return;
  guint64 hash = world_hash(timeline_world(run));
  g_assert_cmphex(world_hash(timeline_world(again)), ==, hash);
  timeline_seek(run, 0);
  timeline_seek(run, timeline_length(run));
  g_assert_cmphex(world_hash(timeline_world(run)), ==, hash);
}

GBytes *exercise_export(const Level *level, const char *format) {
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  ExportJob job = {.level = level, .seed = NAN, .notes = notes, .is_checked = TRUE};
  g_autoptr(GError) error = NULL;
  GBytes *bytes = export_to_bytes(export_format_find(format), job, &error);
  g_assert_true((bytes == NULL) == (error != NULL));
  return bytes;
}

static Level *reopen(const char *text, gssize length) {
  g_autoptr(GError) error = NULL;
  Level *level = level_parse(text, length, "saved", &error);
  g_assert_no_error(error);
  return level;
}

static void export_as(const Level *level, const char *format) {
  g_autoptr(GBytes) bytes = exercise_export(level, format);
  if (bytes && g_str_equal(format, "baked"))
    level_unref(reopen(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes)));
}

void exercise_level(const Level *level, guint32 chance) {
  g_autoptr(GArray) problems = analysis_check(level);
  for (guint i = 0; i < problems->len; i++)
    g_assert_true(g_utf8_validate(g_array_index(problems, Problem, i).message, -1, NULL));

  g_autofree char *text = level_to_text(level);
  g_autoptr(Level) saved = reopen(text, -1);
  g_autofree char *saved_again = level_to_text(saved);
  g_assert_cmpstr(saved_again, ==, text);

  g_autoptr(Timeline) run = exercise_play(level, chance);
  if (chance % EXTRAS < G_N_ELEMENTS(export_formats))
    export_as(level, export_formats[chance % EXTRAS]);
  else
    assert_repeats(run, saved, chance);
}

static void play_start(const Replay *replay, const Mode *mode) {
  g_autoptr(Level) level = level_load_template(mode->templates[0].name, NULL);
  PlayOptions options = replay_options(replay);
  g_autoptr(Timeline) run = timeline_new(level, &options, NULL);
  ReplayCheck check = replay_check_begin(replay, level);
  for (guint tick = 0; tick < MIN(replay->inputs->len, PLAYED_TICKS) && is_running(run); tick++) {
    timeline_record(run, g_array_index(replay->inputs, Input, tick));
    replay_check_state(&check, replay, timeline_world(run));
  }
  assert_actors_are_somewhere(timeline_world(run));
  g_free(replay_check_describe(&check));
}

void exercise_replay(const Replay *replay) {
  for (int i = 0; mode_at(i); i++)
    play_start(replay, mode_at(i));
  if (replay->inputs->len > MAX_REPLAY_TICKS)
    return; /* it would only slow the fuzzer */

  g_autofree char *text = replay_to_text(replay);
  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) saved = replay_parse(text, -1, "saved", &error);
  g_assert_no_error(error);
  g_autofree char *saved_again = replay_to_text(saved);
  g_assert_cmpstr(saved_again, ==, text);
  g_assert_cmpuint(saved->inputs->len, ==, replay->inputs->len);
}
