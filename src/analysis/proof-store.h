/* Winning runs, kept in the user's cache under their level's checksum. Any thread may use it.
 *
 * A run can always be found again, so a cache that can't be read or written is no error. */
#pragma once

#include "analysis/solver.h"

enum { MAX_STORED_PROOFS = 200 };

/* Takes a solved solution. The oldest runs make room for it. */
void proof_store_keep(const Solution *solution);

/* NULL unless a run was kept for this very level, and it wins when played again. */
Solution *proof_store_recall(const Level *level, GCancellable *cancellable);
