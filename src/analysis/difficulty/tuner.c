/* A greedy search. Each round screens some changes with a few players, and keeps the best if all of
 * them confirm it. Every trial has the same players, so that luck mostly cancels out. */
#include "analysis/difficulty/tuner.h"

#include "analysis/solver.h"

enum { TRIED_IN_A_ROUND = 8, CONFIRMED_IN_A_ROUND = 2, WATCHERS_IN_A_ROUND = 3, MAX_ROUNDS = 6 };

#define TOLERANCE 0.0501
#define SCREENING_SHARE 0.3
#define LEANING 0.1
#define FAR_OFF 0.25

typedef struct {
  EstimateOptions options;
  double target;
  DifficultyReport *report; /* of the level with the changes so far */
  GHashTable *tried;        /* the descriptions of changes that did no good */
  GError *error;
} Tuner;

static void tweak_clear(gpointer data) {
  Tweak *tweak = data;
  g_clear_pointer(&tweak->edited, entity_unref);
  g_clear_pointer(&tweak->description, g_free);
}

static GArray *tweaks_new(void) {
  GArray *tweaks = g_array_new(FALSE, FALSE, sizeof(Tweak));
  g_array_set_clear_func(tweaks, tweak_clear);
  return tweaks;
}

static void move_tweak(Tweak *tweak, GArray *to) {
  g_array_append_vals(to, tweak, 1);
  *tweak = (Tweak){0};
}

static double miss(const Tuner *self, double rate) {
  return fabs(rate - self->target);
}

/* A few for each of the watchers that matter most. */
static GArray *list_candidates(const Tuner *self) {
  const Level *level = self->report->level;
  GArray *candidates = tweaks_new();
  double rate = difficulty_win_rate(self->report);
  int steps = (rate > self->target ? 1 : -1) * (miss(self, rate) > FAR_OFF ? 2 : 1);
  for (guint i = 0; i < self->report->watchers->len && candidates->len < TRIED_IN_A_ROUND; i++) {
    const WatcherTally *tally = &g_array_index(self->report->watchers, WatcherTally, i);
    guint most =
        MIN(TRIED_IN_A_ROUND, candidates->len + TRIED_IN_A_ROUND / WATCHERS_IN_A_ROUND + 1);
    g_autoptr(GArray) own = tweaks_new();
    /* A file may repeat an id, even on something that doesn't watch. */
    LEVEL_FOR_EACH (slot, level, NULL)
      if (level_get(level, slot)->id == tally->entity && level_get(level, slot)->kind->sight)
        playtesting_of(level)->list_tweaks(level, slot, steps, own);
    for (guint nth = 0; nth < own->len && candidates->len < most; nth++)
      if (!g_hash_table_contains(self->tried, g_array_index(own, Tweak, nth).description))
        move_tweak(&g_array_index(own, Tweak, nth), candidates);
  }
  return candidates;
}

static DifficultyReport *measure(Tuner *self, const Tweak *tweak, int players) {
  g_autoptr(Level) level = level_snapshot(self->report->level);
  entity_unref(level->slots->pdata[tweak->slot]);
  level->slots->pdata[tweak->slot] = entity_ref(tweak->edited);
  EstimateOptions options = self->options;
  options.players = players;
  return self->error ? NULL : difficulty_estimate(level, &options, &self->error);
}

/* A run counts as 1 if it is won and 0 if not, give or take a little for how it went. Where nearly
 * all win or nearly none do, only that shows which way a change leans. */
static double worth_of(const GPtrArray *runs, int count) {
  double total = 0;
  for (int i = 0; i < count; i++) {
    const TestRun *run = runs->pdata[i];
    total += run->outcome == OUTCOME_WON
                 ? 1 - LEANING * (run->sightings->len > 0)
                 : 3 * LEANING * run->ticks / (run->ticks + 60.0 * TICKS_PER_SECOND);
  }
  return total / count;
}

/* What the whole panel would come to, going by the change among its first few. */
static void screen(Tuner *self, Tweak *tweak) {
  int players = (int)ceil(self->options.players * SCREENING_SHARE);
  g_autoptr(DifficultyReport) trial = measure(self, tweak, players);
  if (trial)
    tweak->win_rate = difficulty_win_rate(self->report) + worth_of(trial->runs, players) -
                      worth_of(self->report->runs, players);
}

static gint compare_promise(gconstpointer a, gconstpointer b, gpointer self) {
  double difference =
      miss(self, ((const Tweak *)a)->win_rate) - miss(self, ((const Tweak *)b)->win_rate);
  return (difference > 0) - (difference < 0);
}

/* A player's win is a proof. */
static gboolean is_winnable(const Tuner *self, const DifficultyReport *report) {
  if (report->wins > 0)
    return TRUE;
  g_autoptr(Solution) solution =
      solver_solve(report->level, &(SearchOptions){.seed = self->options.seed,
                                                   .time_limit = INFINITY,
                                                   .cancellable = self->options.cancellable});
  return solution->result == SOLVE_SOLVED;
}

static gboolean is_better(const Tuner *self, const DifficultyReport *trial) {
  double rate = difficulty_win_rate(self->report);
  int players = self->options.players;
  if (trial->wins == self->report->wins && fabs(rate - 0.5) >= 0.5 - LEANING)
    return (worth_of(trial->runs, players) - worth_of(self->report->runs, players)) *
               (self->target - rate) >
           0;
  return miss(self, difficulty_win_rate(trial)) < miss(self, rate);
}

static void play_round(Tuner *self, GArray *kept) {
  g_autoptr(GArray) candidates = list_candidates(self);
  for (guint i = 0; i < candidates->len; i++)
    screen(self, &g_array_index(candidates, Tweak, i));
  g_array_sort_with_data(candidates, compare_promise, self);
  for (guint i = 0; i < MIN(candidates->len, CONFIRMED_IN_A_ROUND); i++) {
    Tweak *tweak = &g_array_index(candidates, Tweak, i);
    g_autoptr(DifficultyReport) trial = measure(self, tweak, self->options.players);
    if (trial && is_better(self, trial) && is_winnable(self, trial)) {
      tweak->win_rate = difficulty_win_rate(trial);
      move_tweak(tweak, kept);
      difficulty_report_unref(self->report);
      self->report = g_steal_pointer(&trial);
      return;
    }
  }
  for (guint i = 0; i < candidates->len; i++)
    g_hash_table_add(self->tried,
                     g_steal_pointer(&g_array_index(candidates, Tweak, i).description));
}

/* Changes at the end that moved nothing are not worth making. */
static void drop_idle_tweaks(Tuning *tuning) {
  for (guint last = tuning->tweaks->len; last-- > 0;) {
    double before =
        last ? g_array_index(tuning->tweaks, Tweak, last - 1).win_rate : tuning->win_rate;
    if (g_array_index(tuning->tweaks, Tweak, last).win_rate != before)
      return;
    g_array_remove_index(tuning->tweaks, last);
  }
}

Tuning *tuner_propose(const Level *level, double target, const EstimateOptions *options,
                      GError **error) {
  g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Tuner self = {.options = *options, .target = target, .tried = tried};
  self.options.progress = NULL;
  self.options.seed = isnan(options->seed) ? level_settings(level)->seed : options->seed;
  self.report = difficulty_estimate(level, &self.options, error);
  if (!self.report)
    return NULL;
  g_autoptr(Tuning) tuning = g_new(Tuning, 1);
  *tuning = (Tuning){.win_rate = difficulty_win_rate(self.report), .tweaks = tweaks_new()};
  for (int round = 0; !self.error; round++) {
    tuning->is_on_target = miss(&self, difficulty_win_rate(self.report)) <= TOLERANCE;
    if (tuning->is_on_target || tuning->tweaks->len == MAX_TWEAKS || round == MAX_ROUNDS)
      break;
    if (options->progress)
      g_atomic_int_set(options->progress, 1000 * (round + 1) / (MAX_ROUNDS + 1));
    play_round(&self, tuning->tweaks);
  }
  difficulty_report_unref(self.report);
  drop_idle_tweaks(tuning);
  if (!self.error)
    return g_steal_pointer(&tuning);
  g_propagate_error(error, self.error);
  return NULL;
}

void tuning_free(Tuning *tuning) {
  g_array_unref(tuning->tweaks);
  g_free(tuning);
}

void tuning_apply(const Tuning *tuning, guint count, ProwlDocument *document) {
  prowl_document_begin(document, _("Tune Difficulty"));
  for (guint i = 0; i < MIN(count, tuning->tweaks->len); i++) {
    const Tweak *tweak = &g_array_index(tuning->tweaks, Tweak, i);
    prowl_document_put(document, tweak->slot, entity_copy(tweak->edited));
  }
  prowl_document_commit(document);
}
