/* Obstacles. */
#include "modes/patrol/model/barrier.h"

static const Field fields[] = {NAME_FIELD,
                               POINTS_FIELD(3, LIMIT_POINTS),
                               BARRIER_FIELD(ObstacleEntity),
                               HEIGHT_FIELD,
                               GROUP_FIELD,
                               PROPERTIES_FIELD};

static CollisionMask mask(const Entity *obstacle) {
  return barrier_mask(((const ObstacleEntity *)obstacle)->barrier);
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->obstacles,
             (ObstacleDef){.outline = polygon_copy(entity->points), .mask = mask(entity)});
}

const Kind obstacle_kind = {.name = "obstacle",
                            .label = N_("Obstacle"),
                            .plural = N_("Obstacles"),
                            .help = N_("A solid block that stops movement and sight"),
                            .icon = "prowl-obstacle-symbolic",
                            .shape = SHAPE_POLYGON,
                            .is_solid = TRUE,
                            .type = RECORD_TYPE(ObstacleEntity, fields),
                            .mask = mask,
                            .build = build};
