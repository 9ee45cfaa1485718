/* The drawer's page for the proof: its progress, its result, the difficulty and the seeds. */
#pragma once

#include <adwaita.h>

#include "app/problems/checker.h"
#include "app/problems/prover.h"

#define PROWL_TYPE_PROOF_PANE (prowl_proof_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlProofPane, prowl_proof_pane, PROWL, PROOF_PANE, AdwBin)

void prowl_proof_pane_set_sources(ProwlProofPane *self, ProwlProver *prover, ProwlChecker *checker,
                                  GSettings *settings);
