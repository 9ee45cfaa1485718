/* The field that says what a wall, an obstacle or a door stops. */
#pragma once

#include "modes/patrol/model/kinds.h"

extern const Choice barrier_choices[];
/* With “none” as well. */
extern const Choice opening_barrier_choices[];

#define BARRIER_FIELD(Struct)                                                                      \
  {                                                                                                \
    "barrier", FIELD_CHOICE, offsetof(Struct, barrier),                                            \
        .label = N_("Barrier"),                                                                    \
        .help = N_("Glass stops only movement, and a curtain only sight and light. A low one "     \
                   "stops movement, and hides a player who crouches"),                             \
        .choices = barrier_choices, .since = 2                                                     \
  }

/* Of a wall or an obstacle, on the canvas. */
static inline Colour barrier_colour(Barrier barrier, const Palette *palette) {
  if (barrier == BARRIER_GLASS)
    return palette->blue;
  return barrier == BARRIER_CURTAIN ? palette->purple : palette->solid;
}
