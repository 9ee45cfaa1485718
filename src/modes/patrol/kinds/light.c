/* Lights. */
#include "modes/patrol/model/kinds.h"

static const Field fields[] = {
    NAME_FIELD,
    POSITION_FIELD,
    {"radius", FIELD_NUMBER, offsetof(LightEntity, range), .label = N_("Radius"),
     .help = N_("How far it shines"), .unit = UNIT_METRES, .default_value = 5, .max = 10000,
     .step = 0.5},
    {"on", FIELD_FLAG, offsetof(LightEntity, on), .label = N_("Starts On"),
     .help = N_("It shines until a trigger turns it off"), .default_value = TRUE},
    TAGS_FIELD,
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static double aura(const Entity *light) {
  return ((const LightEntity *)light)->range;
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  const LightEntity *light = (const LightEntity *)entity;
  array_push(&def->lights, (LightDef){.id = entity->id,
                                      .position = entity->position,
                                      .radius = light->range,
                                      .on = light->on});
}

const Kind light_kind = {.name = "light",
                         .label = N_("Light"),
                         .plural = N_("Lights"),
                         .help = N_("In the dark, a player whom it shines on is seen from afar"),
                         .icon = "prowl-light-symbolic",
                         .shape = SHAPE_POINT,
                         .type = RECORD_TYPE(LightEntity, fields),
                         .since = 2,
                         .base = &device_kind,
                         .build = build,
                         .hue = HUE_GOLD,
                         .aura = aura};
