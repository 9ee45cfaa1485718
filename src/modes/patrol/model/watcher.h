/* The fields that guards and cameras share. */
#pragma once

#include "modes/patrol/model/triggers.h"

/* clang-format off */
#define SIGHT_FIELDS(Struct, metres, degrees, seconds)                                             \
  {"sense_radius", FIELD_NUMBER, offsetof(Struct, params.sense_radius),                            \
   .label = N_("Sense Radius"), .help = N_("How far away it senses the player"),                   \
   .unit = UNIT_METRES, .section = N_("Senses"), .default_value = (metres), .max = 10000,          \
   .step = 0.5},                                                                                   \
  {"dark_sense_radius", FIELD_NUMBER, offsetof(Struct, params.dark_sense_radius),                  \
   .label = N_("In the Dark"), .help = N_("How far away it senses a player who is unlit"),         \
   .unit = UNIT_METRES, .since = 2, .default_value = 1.5, .max = 10000, .step = 0.5},              \
  {"field_of_view", FIELD_NUMBER, offsetof(Struct, params.field_of_view),                          \
   .label = N_("Field of View"), .help = N_("How wide its cone of vision is"),                     \
   .unit = UNIT_DEGREES, .default_value = (degrees), .max = 360, .step = 15},                      \
  {"notice_time", FIELD_NUMBER, offsetof(Struct, params.notice_time), .label = N_("Notice Time"),  \
   .help = N_("How long it takes to spot a player at the rim of its range. Nearer is quicker"),    \
   .unit = UNIT_SECONDS, .since = 2, .default_value = (seconds), .max = 3600,                      \
   .step = 0.25}
/* clang-format on */

#define WATCHER_TRIGGERS_FIELD(Struct)                                                             \
  TRIGGERS_FIELD(Struct, watcher_trigger_type, N_("What happens when it spots the player"), 2)
