/* Playing by keys or a gamepad where the game wants clicks: the directions move an aim, and the
 * sprint key clicks on it. */
#pragma once

#include "play/session.h"

/* A zeroed one aims at nothing. */
typedef struct {
  Aim aim;
  Input held;
} Aiming;

/* `seconds` have passed since the last call, and now `held` is down. */
void aiming_steer(Aiming *aiming, ProwlSession *session, Input held, double seconds);
