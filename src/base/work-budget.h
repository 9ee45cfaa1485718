/* A bound on work that grows with how much lies in one place, and so could take hours in a small
 * file. It counts steps and not time, so a level passes it on every machine or on none.
 *
 * Once it is spent, whatever draws on it ends early with answers that must be thrown away. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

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

/* False if it is spent now. */
static inline bool work_budget_spend(WorkBudget *budget, int64_t steps, Vec2 place) {
  if (!budget || work_budget_is_spent(budget))
    return !budget;
  int64_t before = budget->spent;
  budget->spent += steps;
  budget->place = place;
  if (budget->interrupt.is_raised &&
      budget->spent / STEPS_BETWEEN_POLLS != before / STEPS_BETWEEN_POLLS &&
      budget->interrupt.is_raised(budget->interrupt.data))
    budget->spent += WORK_BUDGET_STEPS;
  return !work_budget_is_spent(budget);
}
