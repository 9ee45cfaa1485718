/* Switches. */
#include "modes/patrol/model/triggers.h"

static const Field fields[] = {
    NAME_FIELD,
    POSITION_FIELD,
    TRIGGERS_FIELD(SwitchEntity, switch_trigger_type, N_("What happens when the player uses it"),
                   0),
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->switches, (SwitchDef){.id = entity->id,
                                         .position = entity->position,
                                         .triggers = triggers_build(entity, def)});
}

const Kind switch_kind = {.name = "switch",
                          .label = N_("Switch"),
                          .plural = N_("Switches"),
                          .help = N_("Fires its triggers when the player uses it"),
                          .icon = "prowl-switch-symbolic",
                          .shape = SHAPE_POINT,
                          .type = RECORD_TYPE(SwitchEntity, fields),
                          .since = 2,
                          .build = build,
                          .hue = HUE_PURPLE,
                          .edited = triggers_edited};
