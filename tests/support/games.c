#include "games.h"

enum { RANDOM_TICKS = 1500, SEEKS = 30 };

Level *game_level(const char *mode, const char *entities, const char *rules, ...) {
  va_list arguments;
  va_start(arguments, rules);
  g_autofree char *members = g_strdup_vprintf(rules, arguments);
  va_end(arguments);
  g_autofree char *plain = g_strdup_printf(
      "{'format': 'prowl-level', 'version': 1, 'mode': '%s', 'rules': {%s}, 'entities': [%s]}",
      mode, members, entities);
  g_autofree char *text = json_quotes(plain);
  g_autoptr(GError) error = NULL;
  Level *level = level_parse(text, -1, "test", &error);
  g_assert_no_error(error);
  return level;
}

Timeline *game_start(const Level *level) {
  return timeline_new(level, &PLAY_OPTIONS_DEFAULT, NULL);
}

Outcome game_outcome(const Timeline *run) {
  return timeline_world(run)->status->verdict.outcome;
}

void game_wait(Timeline *run, int ticks) {
  for (; ticks > 0 && game_outcome(run) == OUTCOME_RUNNING; ticks--)
    timeline_record(run, (Input){0});
}

int game_count(const Timeline *run, const char *event) {
  const GArray *events = timeline_events(run);
  int count = 0;
  for (guint i = 0; i < events->len; i++)
    count += g_str_equal(g_array_index(events, Event, i).name, event);
  return count;
}

Solution *game_solve(const Level *level) {
  return solver_solve(level, &(SearchOptions){level_settings(level)->seed, .time_limit = 600});
}

void assert_search_gives_up(const Level *level) {
  g_autoptr(GCancellable) cancelled = g_cancellable_new();
  g_cancellable_cancel(cancelled);
  const SearchOptions cases[] = {{1, .time_limit = 0}, {1, 600, .cancellable = cancelled}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    g_assert_null(analysis_of(level->mode)->search(level, &cases[i]));
    g_autoptr(Solution) solution = solver_solve(level, &cases[i]);
    g_assert_cmpint(solution->result, ==, SOLVE_UNKNOWN);
  }
  g_autoptr(Solution) solution = game_solve(level);
  g_assert_cmpint(solution->result, ==, SOLVE_SOLVED);
}

Timeline *game_replay(const Level *level, const Replay *replay) {
  g_autofree char *text = replay_to_text(replay);
  g_autoptr(GError) error = NULL;
  g_autoptr(Replay) read = replay_parse(text, -1, "test", &error);
  g_assert_no_error(error);
  Timeline *run = game_start(level);
  for (guint tick = 0; tick < read->inputs->len; tick++)
    timeline_record(run, g_array_index(read->inputs, Input, tick));
  return run;
}

void assert_saved_replay_plays(const char *template, const char *hash) {
  g_autofree char *name = g_strconcat(template, REPLAY_SUFFIX, NULL);
  g_autoptr(GFile) file =
      g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "support/fixtures", name, NULL));
  g_autoptr(Replay) replay = replay_load(file, NULL);
  g_autoptr(Level) level = level_load_template(template, NULL);
  g_autoptr(Timeline) run = game_replay(level, replay);
  g_assert_cmpint(game_outcome(run), ==, OUTCOME_WON);
  g_assert_cmphex(world_hash(timeline_world(run)), ==, g_ascii_strtoull(hash, NULL, 16));
}

char *game_problems(const Level *level) {
  g_autoptr(GArray) problems = analysis_check(level);
  GString *codes = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf(codes, "%s%s", i ? " " : "", g_array_index(problems, Problem, i).code);
  return g_string_free(codes, FALSE);
}

void assert_fix_mends(const Level *level) {
  g_autoptr(GArray) problems = analysis_check(level);
  g_autoptr(Level) copy = level_snapshot(level);
  g_autoptr(ProwlDocument) document = prowl_document_new(copy);
  g_assert_cmpuint(problems->len, >, 0);
  problem_fix(&g_array_index(problems, Problem, 0), document);
  assert_problems(prowl_document_get_level(document), "");
}

void assert_run_repeats(const Level *level, Aim (*random_aim)(const World *world, GRand *rand)) {
  g_autoptr(GRand) rand = g_rand_new_with_seed(6);
  g_autoptr(Timeline) run = game_start(level);
  guint64 hashes[RANDOM_TICKS + 1] = {world_hash(timeline_world(run))};
  while (timeline_tick(run) < RANDOM_TICKS && game_outcome(run) == OUTCOME_RUNNING) {
    timeline_record(run, (Input){.click = random_aim(timeline_world(run), rand)});
    hashes[timeline_tick(run)] = world_hash(timeline_world(run));
  }
  g_assert_cmpuint(timeline_events(run)->len, >, 10);
  g_autoptr(Replay) replay = timeline_to_replay(run);
  g_autoptr(Timeline) again = game_replay(level, replay);
  for (int i = 0; i < SEEKS; i++) {
    int tick = g_rand_int_range(rand, 0, timeline_length(run) + 1);
    timeline_seek(again, tick);
    g_assert_cmphex(world_hash(timeline_world(again)), ==, hashes[tick]);
  }
}
