/* Aiming with keys or a stick. */
#pragma once

#include "modes/disks/sim/disks.h"

/* Moves an aim within the field, as direction keys that are held for a time do. */
Aim disks_slide_aim(const DisksWorld *self, Aim aim, Vec2 held, double seconds);
