/* The drawer's page for the proof: its progress, its result, the difficulty and the seeds. */
#pragma once

#include "app/page/pane.h"

#define PROWL_TYPE_PROOF_PANE (prowl_proof_pane_get_type())
G_DECLARE_FINAL_TYPE(ProwlProofPane, prowl_proof_pane, PROWL, PROOF_PANE, ProwlPane)
