/* Obstacles. */
#include "modes/patrol/model/kinds.h"

static const Field fields[] = {NAME_FIELD, POINTS_FIELD(3, LIMIT_POINTS), HEIGHT_FIELD, GROUP_FIELD,
                               PROPERTIES_FIELD};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->obstacles, polygon_copy(entity->points));
}

const Kind obstacle_kind = {.name = "obstacle",
                            .label = N_("Obstacle"),
                            .plural = N_("Obstacles"),
                            .help = N_("A solid block that stops movement and sight"),
                            .icon = "prowl-obstacle-symbolic",
                            .shape = SHAPE_POLYGON,
                            .is_solid = TRUE,
                            .type = RECORD_TYPE(Entity, fields),
                            .build = build};
