/* Walls that are drawn as lines. */
#include "modes/patrol/kinds/wall.h"

#include "modes/patrol/model/looks.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POINTS_FIELD(2, LIMIT_POINTS),
    THICKNESS_FIELD(0.4),
    BARRIER_FIELD(WallEntity),
    HEIGHT_FIELD,
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static CollisionMask mask(const Entity *wall) {
  return barrier_mask(((const WallEntity *)wall)->barrier);
}

void wall_draw_piece(const Drawing *drawing, const Entity *owner, const Piece *piece,
                     Barrier barrier) {
  Painter2D *painter = drawing->painter;
  const Palette *palette = drawing->palette;
  double width = real_max(piece->thickness * painter->zoom, drawing->is_overview ? 0 : 1.5);
  Colour edge = drawing_colour_or(drawing, owner, barrier_colour(barrier, palette));
  if (barrier == BARRIER_SOLID) {
    painter_outline(painter, piece->line, FALSE, width, edge);
  } else if (barrier == BARRIER_GLASS || barrier == BARRIER_LOW) {
    gboolean is_glass = barrier == BARRIER_GLASS;
    painter_outline(painter, piece->line, FALSE, real_max(0.7 * width, 4), edge);
    painter_outline(painter, piece->line, FALSE, real_max(0.7 * width, 4) - 2,
                    colour_mix(palette->paper, edge, is_glass ? 0.15 : 0.4));
  } else {
    painter->class->stroke(
        painter, piece->line,
        (LineStyle){.width = barrier == BARRIER_CURTAIN ? 3 : 1,
                    .colour = barrier == BARRIER_CURTAIN ? edge : colour_fade(edge, 0.45),
                    .is_dashed = TRUE});
  }
}

void wall_draw(const Drawing *drawing, const Entity *wall, DrawPass pass) {
  const GArray *pieces = pieces_find(drawing->pieces, wall);
  Barrier barrier = wall->kind == &wall_kind ? ((const WallEntity *)wall)->barrier : BARRIER_SOLID;
  if (pass != PASS_BODY)
    return;
  for (guint i = 0; pieces && i < pieces->len; i++)
    wall_draw_piece(drawing, wall, &g_array_index(pieces, Piece, i), barrier);
  if (pieces)
    return;
  Piece whole = {.line = wall->points, .thickness = wall->thickness};
  wall_draw_piece(drawing, wall, &whole, barrier);
  if (wall->kind->shape == SHAPE_POLYGON) {
    whole.line =
        (Polygon){(Vec2[]){wall->points.points[wall->points.count - 1], wall->points.points[0]}, 2};
    wall_draw_piece(drawing, wall, &whole, barrier);
  }
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->walls, (WallDef){.line = polygon_copy(entity->points),
                                    .thickness = entity->thickness,
                                    .mask = mask(entity)});
}

static const char *variant(const Entity *wall) {
  static const char *const labels[] = {[BARRIER_GLASS] = N_("Glass"),
                                       [BARRIER_CURTAIN] = N_("Curtain"),
                                       [BARRIER_LOW] = N_("Low Wall")};
  return labels[((const WallEntity *)wall)->barrier];
}

const Kind wall_kind = {.name = "wall",
                        .label = N_("Wall"),
                        .plural = N_("Walls"),
                        .help = N_("A line that stops movement and sight"),
                        .icon = "prowl-wall-symbolic",
                        .shape = SHAPE_LINE,
                        .is_solid = TRUE,
                        .type = RECORD_TYPE(WallEntity, fields),
                        .mask = mask,
                        .build = build,
                        .draw = wall_draw,
                        .variant = variant,
                        .material = wall_material};
