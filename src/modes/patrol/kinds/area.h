/* What a room has in common with an area. */
#pragma once

#include "model/drawing.h"
#include "modes/patrol/model/looks.h"
#include "modes/patrol/model/triggers.h"

/* clang-format off */
#define AREA_FIELDS                                                                                \
  {"cover", FIELD_FLAG, offsetof(AreaEntity, cover), .label = N_("Cover"),                         \
   .help = N_("Guards don’t sense a player who is in here. Touch still catches")},                 \
  {"dark", FIELD_FLAG, offsetof(AreaEntity, dark), .label = N_("Dark"),                            \
   .help = N_("It is unlit, but where a light shines"), .since = 2},                               \
  TRIGGERS_FIELD(AreaEntity, area_trigger_type,                                                    \
                 N_("What happens when the player enters or leaves"), 0),                          \
  {"floor", FIELD_CHOICE, offsetof(AreaEntity, floor), .label = N_("Floor"),                       \
   .help = N_("What the floor is made of"), .choices = floor_choices,                              \
   .flags = FIELD_DECORATION, .since = 2},                                                         \
  {"colour", FIELD_CHOICE, offsetof(AreaEntity, colour), .label = N_("Colour"),                    \
   .help = N_("The colour of the floor"), .choices = colour_choices, .flags = FIELD_DECORATION,    \
   .since = 2},                                                                                    \
  {"cover_style", FIELD_CHOICE, offsetof(AreaEntity, cover_style), .label = N_("Cover Style"),     \
   .help = N_("What the player hides among"), .choices = cover_choices, .flags = FIELD_DECORATION, \
   .since = 2, .applies = area_has_cover}
/* clang-format on */

gboolean area_has_cover(const void *area);
gboolean area_is_cover(const Entity *area);
void area_add_lighting(const Entity *area, Lighting *lighting);
void area_draw_floor(const Drawing *drawing, const Entity *area);
