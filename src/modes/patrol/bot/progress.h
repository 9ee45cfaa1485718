/* What a run has done to a level. */
#pragma once

#include "modes/patrol/sim/state.h"

/* Of how much has been taken, and of what has been opened, turned off and used up. */
static inline uint64_t progress_hash(const PatrolWorld *patrol) {
  uint64_t hash = hash_int(0, patrol->tally->required_left);
  hash = hash_int(hash_int(hash, factory_count_out(&patrol->treasures)),
                  factory_count_out(&patrol->keys));
  for (int i = 0; i < patrol->def.doors.count; i++)
    hash = hash_int(hash, patrol->door_open[i]);
  for (int i = 0; i < patrol_def_device_count(&patrol->def); i++)
    hash = hash_int(hash, patrol->device_on[i]);
  for (int i = 0; i < patrol->def.triggers.count; i++)
    hash = hash_int(hash, patrol->trigger_spent[i]);
  return hash;
}
