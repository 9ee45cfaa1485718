/* Obstacles. */
#include "model/drawing.h"
#include "modes/patrol/model/barrier.h"
#include "modes/patrol/model/looks.h"

static const Field fields[] = {ORIGIN_FIELDS,
                               NAME_FIELD,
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

/* A barrier has the colours that it has as a wall. Only what stops sight is hatched. */
static void draw(const Drawing *drawing, const Entity *obstacle, DrawPass pass) {
  const Palette *palette = drawing->palette;
  Painter2D *painter = drawing->painter;
  Barrier barrier = ((const ObstacleEntity *)obstacle)->barrier;
  Polygon outline = obstacle->points;
  Colour edge = drawing_colour_or(drawing, obstacle, barrier_colour(barrier, palette));
  if (pass != PASS_BODY)
    return;
  if (barrier == BARRIER_SOLID) {
    painter_fill(painter, outline, palette->solid_fill);
    painter_hatch(painter, outline, 45, colour_fade(edge, 0.45));
    painter_outline(painter, outline, TRUE, 2, edge);
  } else if (barrier == BARRIER_CURTAIN) {
    painter_hatch(painter, outline, 45, colour_fade(edge, 0.4));
    painter_dashed_outline(painter, outline, 3, edge);
  } else {
    painter_fill(painter, outline, colour_fade(edge, barrier == BARRIER_GLASS ? 0.15 : 0.28));
    painter_outline(painter, outline, TRUE, 1.5, edge);
  }
}

static const char *variant(const Entity *obstacle) {
  static const char *const labels[] = {[BARRIER_GLASS] = N_("Glass Obstacle"),
                                       [BARRIER_CURTAIN] = N_("Curtained Off"),
                                       [BARRIER_LOW] = N_("Low Obstacle")};
  return labels[((const ObstacleEntity *)obstacle)->barrier];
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
                            .build = build,
                            .material = wall_material,
                            .draw = draw,
                            .variant = variant};
