/* Playing by keys or a gamepad where the game wants clicks: the directions move an aim, and the
 * sprint key clicks on it. */
#pragma once

#include "scene/hud.h"

/* A zeroed one aims at nothing. */
typedef struct {
  Aim aim;
  Input held;
} Aiming;

/* `seconds` have passed since the last call, and now `held` is down. True if that is a click. */
bool aiming_steer(Aiming *aiming, const ModeHud *hud, const World *world, Input held,
                  double seconds);
