/* A bound on work that grows with how much lies in one place, and so could take hours in a small
 * file. It counts steps and not time, so a level passes it on every machine or on none.
 *
 * A single query only counts its steps, and is answered truly however many are left. Whatever
 * repeats queries stops once the budget is spent, and says so: a search gives its answer for "not
 * found" or "not proved", and a function that builds or steps something fails, as MUST_CHECK. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

#define MUST_CHECK __attribute__((warn_unused_result))

/* A step is about as much work as comparing two boxes. */
enum { WORK_BUDGET_STEPS = 1000000000 };

/* Says whether the work is no longer wanted. A zeroed one never does. */
typedef struct {
  bool (*is_raised)(void *data);
  void *data;
} Interrupt;

enum { STEPS_BETWEEN_POLLS = 1 << 16 };

/* A zeroed one is whole. Each function takes NULL for one without end. */
typedef struct {
  int64_t spent;
  Vec2 place;          /* where it ran out */
  Interrupt interrupt; /* spends the rest at once */
} WorkBudget;

static inline bool work_budget_is_spent(const WorkBudget *budget) {
  return budget && budget->spent > WORK_BUDGET_STEPS;
}

/* For work that is finished whatever it costs. */
static inline void work_budget_charge(WorkBudget *budget, int64_t steps, Vec2 place) {
  if (!budget || work_budget_is_spent(budget))
    return;
  int64_t before = budget->spent;
  budget->spent += steps;
  budget->place = place;
  if (budget->interrupt.is_raised &&
      budget->spent / STEPS_BETWEEN_POLLS != before / STEPS_BETWEEN_POLLS &&
      budget->interrupt.is_raised(budget->interrupt.data))
    budget->spent += WORK_BUDGET_STEPS;
}

/* For work that may go ahead only if this is true. */
MUST_CHECK static inline bool work_budget_spend(WorkBudget *budget, int64_t steps, Vec2 place) {
  work_budget_charge(budget, steps, place);
  return !work_budget_is_spent(budget);
}
