#include "modes/patrol/model/barrier.h"

#define BARRIERS                                                                                   \
  [BARRIER_SOLID] = {"solid", .label = N_("Solid")},                                               \
  [BARRIER_GLASS] = {"glass", .label = N_("Glass")},                                               \
  [BARRIER_CURTAIN] = {"curtain", .label = N_("Curtain")},                                         \
  [BARRIER_LOW] = {"low", .label = N_("Low")}

const Choice barrier_choices[] = {BARRIERS, {0}};
const Choice opening_barrier_choices[] = {
    BARRIERS, [BARRIER_NONE] = {"none", .label = N_("None")}, {0}};
