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
/* Releases the button and closes any menu, as a person must before a window can go. */
void monkey_let_go(Monkey *self);
