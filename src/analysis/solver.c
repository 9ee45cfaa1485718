#include "analysis/solver.h"

const char *solve_result_name(SolveResult result) {
  static const char *const names[] = {"unknown", "solved", "impossible"};
  return names[result];
}

void solution_free(Solution *solution) {
  g_clear_pointer(&solution->replay, replay_free);
  g_free(solution->reason);
  g_free(solution->obstruction_text);
  g_clear_pointer(&solution->trail, g_array_unref);
  g_free(solution);
}

static int count_events(const Timeline *run, const char *name) {
  const GArray *events = timeline_events(run);
  int count = 0;
  for (guint i = 0; i < events->len; i++)
    count += g_strcmp0(g_array_index(events, Event, i).name, name) == 0;
  return count;
}

Solution *solution_from_run(const Level *level, const Timeline *run) {
  const Analysis *analysis = analysis_of(level->mode);
  const WorldStatus *status = timeline_world(run)->status;
  if (status->verdict.outcome != OUTCOME_WON)
    return NULL;
  Solution *solution = g_new(Solution, 1);
  *solution = (Solution){.result = SOLVE_SOLVED,
                         .replay = timeline_to_replay(run),
                         .trail = g_array_copy((GArray *)timeline_trail(run)),
                         .ticks = status->tick,
                         .score = status->score,
                         .times_spotted = count_events(run, analysis->spotted_event),
                         .event_count = count_events(run, analysis->counted_event)};
  return solution;
}

static Solution *confirm(const Level *level, double seed, const GArray *inputs, Deadline deadline) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.seed = seed;
  options.cancellable = deadline.cancellable;
  g_autoptr(Timeline) run = timeline_new(level, &options, NULL);
  for (guint i = 0; run && i < inputs->len; i++) {
    if (deadline_has_passed(deadline))
      return NULL;
    Input input = g_array_index(inputs, Input, i);
    input.unseen = false;
    timeline_record(run, input);
  }
  return run ? solution_from_run(level, run) : NULL;
}

Solution *solution_from_inputs(const Level *level, double seed, const GArray *inputs,
                               GCancellable *cancellable) {
  return confirm(level, seed, inputs, deadline_on_cancel(cancellable));
}

Replay *solver_fair_win(const Level *level, const Timeline *timeline) {
  if (timeline_world(timeline)->status->verdict.outcome != OUTCOME_WON ||
      timeline_spans_edits(timeline))
    return NULL;
  g_autoptr(Replay) run = timeline_to_replay(timeline);
  for (guint i = 0; i < run->inputs->len; i++)
    if (g_array_index(run->inputs, Input, i).unseen)
      return NULL;
  return isnan(run->start.x) && run->seed == level_settings(level)->seed ? g_steal_pointer(&run)
                                                                         : NULL;
}

Solution *solver_solve(const Level *level, const SearchOptions *options) {
  const Analysis *analysis = analysis_of(level->mode);
  gboolean is_resolved = game_check_resolved(level, NULL);
  char *reason = is_resolved ? analysis->refute(level, options->seed, options->cancellable) : NULL;
  Obstruction obstruction = {0};
  SearchOptions asking = *options;
  asking.obstruction = &obstruction;
  g_autoptr(Replay) found = reason || !is_resolved ? NULL : analysis->search(level, &asking);
  /* The search is not trusted: only a run that wins when played from the start counts. That
   * has the time limit afresh, since a search may use nearly all of it. */
  Solution *solution =
      found ? confirm(level, options->seed, found->inputs, deadline_from_options(options)) : NULL;
  if (solution)
    return solution;
  solution = g_new(Solution, 1);
  *solution = (Solution){.result = reason ? SOLVE_IMPOSSIBLE : SOLVE_UNKNOWN,
                         .reason = reason,
                         .obstruction = obstruction,
                         .obstruction_text = obstruction_describe(obstruction, level)};
  return solution;
}

double solver_seed_at(double first, int index) {
  double room = LIMIT_SEED - first;
  return index <= room ? first + index : -LIMIT_SEED + (index - room - 1);
}

typedef struct {
  const Level *level;
  const SearchOptions *options;
  int *fates;
  int count, done;
} SeedTrial;

static void try_seed(gpointer number, gpointer data) {
  SeedTrial *trial = data;
  int index = GPOINTER_TO_INT(number) - 1;
  SearchOptions options = {.seed = solver_seed_at(trial->options->seed, index),
                           .time_limit = trial->options->time_limit,
                           .cancellable = trial->options->cancellable};
  if (g_cancellable_is_cancelled(options.cancellable))
    return;
  g_autoptr(Solution) solution = solver_solve(trial->level, &options);
  if (g_cancellable_is_cancelled(options.cancellable))
    return;
  g_atomic_int_set(&trial->fates[index],
                   solution->result == SOLVE_SOLVED ? SEED_WON : SEED_NOT_WON);
  int done = g_atomic_int_add(&trial->done, 1) + 1;
  if (trial->options->progress)
    g_atomic_int_set(trial->options->progress, 1000 * done / trial->count);
}

void solver_try_each_seed(const Level *level, const SearchOptions *options, int count, int *fates) {
  SeedTrial trial = {.level = level, .options = options, .count = count};
  trial.fates = fates;
  GThreadPool *pool = g_thread_pool_new(try_seed, &trial, (int)g_get_num_processors(), FALSE, NULL);
  for (int i = 1; i <= count; i++)
    g_thread_pool_push(pool, GINT_TO_POINTER(i), NULL);
  g_thread_pool_free(pool, FALSE, TRUE);
}

GArray *solver_try_seeds(const Level *level, const SearchOptions *options, int count) {
  g_autofree int *fates = g_new0(int, count);
  solver_try_each_seed(level, options, count, fates);
  GArray *failed = g_array_new(FALSE, FALSE, sizeof(double));
  for (int i = 0; i < count; i++) {
    double seed = solver_seed_at(options->seed, i);
    if (fates[i] != SEED_WON)
      g_array_append_val(failed, seed);
  }
  return failed;
}
