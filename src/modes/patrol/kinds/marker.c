/* Markers. */
#include "model/drawing.h"
#include "modes/patrol/model/kinds.h"

static gboolean has_outline(const void *marker) {
  return ((const Entity *)marker)->points.count > 0;
}

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    HEADING_FIELD,
    {"points", FIELD_POINTS, offsetof(Entity, points), .label = N_("Points"),
     .help = N_("The corners of its shape, if it is more than a point"), .unit = UNIT_METRES,
     .max = LIMIT_POINTS, .step = 0.5, .applies = has_outline},
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 flag[] = {{0, 2.2}, {1.5, 1.65}, {0, 1.1}};
  Colour colour = drawing_colour(drawing, entity);
  if (pass == PASS_GROUND)
    painter_dashed_outline(drawing->painter, entity->points, 1.5, colour);
  if (pass != PASS_BODY)
    return;
  Icon icon = icon_at(drawing->painter, entity->position, 0, 0);
  painter_disc(drawing->painter, icon.centre, 3, colour);
  icon_line(&icon, vec2(0, 0), vec2(0, 2.2), 0.3, colour);
  icon_shape(&icon, flag, COUNT_OF(flag), colour);
}

const Kind marker_kind = {.name = "marker",
                          .label = N_("Marker"),
                          .plural = N_("Markers"),
                          .help =
                              N_("A named point or shape for your own use. The game ignores it"),
                          .icon = "prowl-marker-symbolic",
                          .shape = SHAPE_POINT,
                          .is_inert = TRUE,
                          .type = RECORD_TYPE(Entity, fields),
                          .hue = HUE_PURPLE,
                          .draw = draw,
                          .key = 'm'};
