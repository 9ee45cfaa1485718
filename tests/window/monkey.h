/* Random clicks and keys. They never reach a file chooser, so every file stays in the test's own
 * folder. */
#pragma once

#include "window/driver.h"

typedef struct {
  Driver *driver;
  GRand *rand;
  int files; /* how many it has saved */
} Monkey;

/* One gesture in whichever window has the keyboard. It opens one if there is none. */
void monkey_act(Monkey *self);
