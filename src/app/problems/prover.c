#include "app/problems/prover.h"

#include "analysis/proof-store.h"
#include "app/problems/analysis-request.h"
#include "app/widgets/widgets.h"

struct _ProwlProver {
  GObject parent_instance;
  ProwlDocument *document;
  GSettings *settings;
  ProwlJob *search, *seeds;
  ProwlJob *claim; /* plays again a run that somebody else says is a win */
  AnalysisRequest *seed_trial;
};

G_DEFINE_FINAL_TYPE(ProwlProver, prowl_prover, G_TYPE_OBJECT)

static SearchOptions options_for(const AnalysisRequest *request, GCancellable *cancellable,
                                 int *progress) {
  SearchOptions options = {.seed = level_settings(request->level)->seed,
                           .time_limit = request->time_limit,
                           .cancellable = cancellable};
  options.progress = progress;
  return options;
}

static Solution *keep_if_solved(Solution *solution) {
  if (solution && solution->replay)
    proof_store_keep(solution);
  return solution;
}

static gpointer search(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const AnalysisRequest *request = input;
  SearchOptions options = options_for(request, cancellable, progress);
  return keep_if_solved(solver_solve(request->level, &options));
}

static gpointer try_seeds(gpointer input, GCancellable *cancellable, int *progress,
                          GError **error) {
  AnalysisRequest *request = input;
  SearchOptions options = options_for(request, cancellable, progress);
  solver_try_each_seed(request->level, &options, request->seed_count, request->fates);
  return NULL;
}

static gpointer test_claim(gpointer input, GCancellable *cancellable, int *progress,
                           GError **error) {
  const AnalysisRequest *request = input;
  const Level *level = request->level;
  return request->inputs ? keep_if_solved(solution_from_inputs(level, level_settings(level)->seed,
                                                               request->inputs, cancellable))
                         : proof_store_recall(level, cancellable);
}

ProverTask prowl_prover_get_task(ProwlProver *self) {
  g_return_val_if_fail(PROWL_IS_PROVER(self), PROVER_IDLE);
  if (prowl_job_is_running(self->search))
    return PROVER_SEARCHING;
  return prowl_job_is_running(self->seeds) ? PROVER_TRYING_SEEDS : PROVER_IDLE;
}

double prowl_prover_get_fraction(ProwlProver *self) {
  g_return_val_if_fail(PROWL_IS_PROVER(self), 0);
  return prowl_job_get_fraction(prowl_job_is_running(self->search) ? self->search : self->seeds);
}

static gboolean has_random_parts(ProwlProver *self) {
  const Level *level = prowl_document_get_level(self->document);
  return analysis_of(level->mode)->is_random && analysis_of(level->mode)->is_random(level);
}

const Solution *prowl_prover_get_solution(ProwlProver *self) {
  g_return_val_if_fail(PROWL_IS_PROVER(self), NULL);
  const Solution *found = analysis_request_answer(self->search, self->document);
  const Solution *claimed = analysis_request_answer(self->claim, self->document);
  return claimed && !(found && found->replay) ? claimed : found;
}

ProofSource prowl_prover_get_source(ProwlProver *self) {
  g_return_val_if_fail(PROWL_IS_PROVER(self), SOURCE_BOT);
  if (prowl_prover_get_solution(self) == analysis_request_answer(self->search, self->document))
    return SOURCE_BOT;
  return ((AnalysisRequest *)prowl_job_get_input(self->claim))->inputs ? SOURCE_DESIGNER
                                                                       : SOURCE_STORE;
}

const Replay *prowl_prover_get_run(ProwlProver *self) {
  g_return_val_if_fail(PROWL_IS_PROVER(self), NULL);
  const Solution *solution = prowl_prover_get_solution(self);
  return solution ? solution->replay : NULL;
}

void seed_results_clear(SeedResults *results) {
  g_clear_pointer(&results->not_won, g_array_unref);
}

SeedResults prowl_prover_get_seed_results(ProwlProver *self) {
  g_return_val_if_fail(PROWL_IS_PROVER(self), (SeedResults){0});
  SeedResults results = {.not_won = g_array_new(FALSE, FALSE, sizeof(double))};
  AnalysisRequest *trial = self->seed_trial;
  int count = analysis_request_is_current(trial, self->document) ? trial->seed_count : 0;
  for (int i = 0; i < count; i++) {
    SeedFate fate = g_atomic_int_get(&trial->fates[i]);
    double seed = solver_seed_at(level_settings(trial->level)->seed, i);
    results.tried += fate != SEED_UNTRIED;
    results.won += fate == SEED_WON;
    if (fate == SEED_NOT_WON)
      g_array_append_val(results.not_won, seed);
  }
  return results;
}

static AnalysisRequest *timed_request_new(ProwlProver *self, int seed_count) {
  AnalysisRequest *request = analysis_request_new(self->document, seed_count);
  request->time_limit = g_settings_get_int(self->settings, "proof-seconds");
  return request;
}

void prowl_prover_start(ProwlProver *self) {
  g_return_if_fail(PROWL_IS_PROVER(self));
  g_clear_pointer(&self->seed_trial, analysis_request_unref);
  prowl_job_cancel(self->seeds);
  prowl_job_start(self->search, timed_request_new(self, 0));
}

static void on_searched(ProwlProver *self) {
  int count = g_settings_get_int(self->settings, "proof-seeds");
  if (count < 2 || !has_random_parts(self) ||
      ((Solution *)prowl_job_get_result(self->search))->result == SOLVE_IMPOSSIBLE)
    return;
  self->seed_trial = timed_request_new(self, count);
  prowl_job_start(self->seeds, analysis_request_ref(self->seed_trial));
}

void prowl_prover_cancel(ProwlProver *self) {
  g_return_if_fail(PROWL_IS_PROVER(self));
  prowl_job_cancel(self->search);
  prowl_job_cancel(self->seeds);
}

/* Whatever level the session has, the run counts only if it wins the document's when played again.
 */
static void on_session_advanced(ProwlProver *self, ProwlSession *session) {
  g_autoptr(Replay) run = solver_fair_win(prowl_document_get_level(self->document),
                                          prowl_session_get_timeline(session));
  if (!run || prowl_prover_get_run(self))
    return;
  AnalysisRequest *request = analysis_request_new(self->document, 0);
  request->inputs = g_array_ref(run->inputs);
  prowl_job_start(self->claim, request);
}

void prowl_prover_witness(ProwlProver *self, ProwlSession *session) {
  g_return_if_fail(PROWL_IS_PROVER(self));
  connect_method(session, "advanced", on_session_advanced, self);
}

static void announce(ProwlProver *self) {
  g_signal_emit_by_name(self, "changed");
}

ProwlProver *prowl_prover_new(ProwlDocument *document, GSettings *settings) {
  g_return_val_if_fail(PROWL_IS_DOCUMENT(document), NULL);
  ProwlProver *self = g_object_new(PROWL_TYPE_PROVER, NULL);
  self->document = g_object_ref(document);
  self->settings = g_object_ref(settings);
  connect_method(document, "changed", prowl_prover_cancel, self);
  prowl_job_start(self->claim, analysis_request_new(document, 0));
  return self;
}

static void finalize(GObject *object) {
  ProwlProver *self = PROWL_PROVER(object);
  prowl_job_drop(self->search);
  prowl_job_drop(self->seeds);
  prowl_job_drop(self->claim);
  g_clear_pointer(&self->seed_trial, analysis_request_unref);
  g_object_unref(self->document);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(prowl_prover_parent_class)->finalize(object);
}

static void prowl_prover_class_init(ProwlProverClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", PROWL_TYPE_PROVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void prowl_prover_init(ProwlProver *self) {
  static const JobWork searching = {.work = search,
                                    .free_input = analysis_request_unref,
                                    .free_result = (GDestroyNotify)solution_free};
  static const JobWork trying = {
      .work = try_seeds, .free_input = analysis_request_unref, .free_result = g_free};
  static const JobWork testing = {.work = test_claim,
                                  .free_input = analysis_request_unref,
                                  .free_result = (GDestroyNotify)solution_free};
  self->search = prowl_job_new(&searching);
  self->seeds = prowl_job_new(&trying);
  self->claim = prowl_job_new(&testing);
  connect_method(self->search, "changed", announce, self);
  connect_method(self->search, "done", on_searched, self);
  connect_method(self->seeds, "changed", announce, self);
  connect_method(self->claim, "done", announce, self);
}
