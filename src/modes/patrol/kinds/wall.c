/* Walls that are drawn as lines. */
#include "modes/patrol/model/kinds.h"

static const Field fields[] = {NAME_FIELD, POINTS_FIELD(2, LIMIT_POINTS), THICKNESS_FIELD(0.4),
                               PROPERTIES_FIELD};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->walls,
             (WallDef){.line = polygon_copy(entity->points), .thickness = entity->thickness});
}

const Kind wall_kind = {.name = "wall",
                        .label = N_("Wall"),
                        .plural = N_("Walls"),
                        .help = N_("A line that stops movement and sight"),
                        .icon = "prowl-wall-symbolic",
                        .shape = SHAPE_LINE,
                        .is_solid = TRUE,
                        .type = RECORD_TYPE(Entity, fields),
                        .build = build};
