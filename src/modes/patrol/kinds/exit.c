/* Exits. */
#include "model/drawing.h"
#include "modes/patrol/model/kinds.h"

static const Field fields[] = {ORIGIN_FIELDS, NAME_FIELD, POINTS_FIELD(3, LIMIT_POINTS),
                               GROUP_FIELD, PROPERTIES_FIELD};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->zones,
             (ZoneDef){.id = entity->id, .outline = polygon_copy(entity->points), .is_exit = true});
  def->has_exit = true;
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  Painter2D *painter = drawing->painter;
  Colour colour = drawing_colour(drawing, entity);
  if (pass != PASS_GROUND)
    return;
  painter_fill(painter, entity->points, colour_fade(colour, 0.3));
  painter_outline(painter, entity->points, TRUE, 3, colour);
  painter_ring(painter, polygon_centre(entity->points), 7, 2, colour);
  painter_disc(painter, polygon_centre(entity->points), 3, colour);
}

const Kind exit_kind = {.name = "exit",
                        .label = N_("Exit"),
                        .plural = N_("Exits"),
                        .help = N_("The player wins by getting here with every treasure"),
                        .icon = "prowl-exit-symbolic",
                        .shape = SHAPE_POLYGON,
                        .type = RECORD_TYPE(Entity, fields),
                        .build = build,
                        .hue = HUE_GREEN,
                        .is_landmark = TRUE,
                        .draw = draw,
                        .visit = VISIT_ANY};
