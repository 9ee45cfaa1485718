/* Whether a level can be won, as far as the bot or the designer has shown. What it knows holds for
 * one revision of the level: an edit hides it, and undoing the edit brings it back.
 *
 *   "changed"  anything below, progress included. */
#pragma once

#include <gio/gio.h>

#include "analysis/solver.h"
#include "play/session.h"

#define PROWL_TYPE_PROVER (prowl_prover_get_type())
G_DECLARE_FINAL_TYPE(ProwlProver, prowl_prover, PROWL, PROVER, GObject)

typedef enum { PROVER_IDLE, PROVER_SEARCHING, PROVER_TRYING_SEEDS } ProverTask;
typedef enum { SOURCE_BOT, SOURCE_DESIGNER, SOURCE_STORE } ProofSource;

typedef struct {
  int tried, won;
  GArray *not_won; /* double */
} SeedResults;

void seed_results_clear(SeedResults *results);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SeedResults, seed_results_clear)

/* It starts by looking for a run that won this level before. */
ProwlProver *prowl_prover_new(ProwlDocument *document, GSettings *settings);

/* Searches with the level's seed, and then with many more if the level has random parts. */
void prowl_prover_start(ProwlProver *self);
void prowl_prover_cancel(ProwlProver *self);

/* A fair win in this session, of the level as it then stands, will count as a proof. */
void prowl_prover_witness(ProwlProver *self, ProwlSession *session);

ProverTask prowl_prover_get_task(ProwlProver *self);
double prowl_prover_get_fraction(ProwlProver *self);

/* NULL if nothing is known. */
const Solution *prowl_prover_get_solution(ProwlProver *self);
ProofSource prowl_prover_get_source(ProwlProver *self);
/* The winning run, or NULL. */
const Replay *prowl_prover_get_run(ProwlProver *self);
/* So far. Cancelling keeps it. */
SeedResults prowl_prover_get_seed_results(ProwlProver *self);
