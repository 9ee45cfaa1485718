/* A bound on work that grows with how much lies in one place, and so could take hours in a small
 * file. It counts steps and not time, so a level passes it on every machine or on none.
 *
 * Once it is spent, whatever draws on it ends early with answers that must be thrown away. */
#pragma once

#include <stdint.h>

#include "base/vec2.h"

/* A step is about as much work as comparing two boxes. */
enum { ALLOWANCE_STEPS = 1000000000 };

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
} Allowance;

static inline bool allowance_is_spent(const Allowance *allowance) {
  return allowance && allowance->spent > ALLOWANCE_STEPS;
}

/* False if it is spent now. */
static inline bool allowance_spend(Allowance *allowance, int64_t steps, Vec2 place) {
  if (!allowance || allowance_is_spent(allowance))
    return !allowance;
  int64_t before = allowance->spent;
  allowance->spent += steps;
  allowance->place = place;
  if (allowance->interrupt.is_raised &&
      allowance->spent / STEPS_BETWEEN_POLLS != before / STEPS_BETWEEN_POLLS &&
      allowance->interrupt.is_raised(allowance->interrupt.data))
    allowance->spent += ALLOWANCE_STEPS;
  return !allowance_is_spent(allowance);
}
