/* Openings: doorways and windows. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/kinds/wall.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    {"width", FIELD_NUMBER, offsetof(OpeningEntity, width), .label = N_("Width"),
     .help = N_("How much it leaves clear in the wall that it lies on"), .unit = UNIT_METRES,
     .default_value = 2, .min = 0.1, .max = 100, .step = 0.5},
    {"barrier", FIELD_CHOICE, offsetof(OpeningEntity, barrier), .label = N_("Barrier"),
     .help = N_("What fills it. With glass it is a window"), .choices = opening_barrier_choices,
     .default_value = BARRIER_NONE},
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static CollisionMask mask(const Entity *opening) {
  return barrier_mask(((const OpeningEntity *)opening)->barrier);
}

static double aura(const Entity *opening) {
  return ((const OpeningEntity *)opening)->width / 2 + 0.5;
}

static void draw(const Drawing *drawing, const Entity *opening, DrawPass pass) {
  const GArray *pieces = pieces_find(drawing->pieces, opening);
  Colour colour = drawing_colour(drawing, opening);
  /* A window goes under the ends of its wall. */
  for (guint i = 0; pass == PASS_ROUTES && pieces && i < pieces->len; i++)
    wall_draw_piece(drawing, opening, &g_array_index(pieces, Piece, i),
                    ((const OpeningEntity *)opening)->barrier);
  if (pass != PASS_BODY || (pieces && pieces->len))
    return;
  Icon icon = drawing_icon(drawing, opening);
  icon_circle(&icon, vec2(0, 0), 1, 0.25, colour);
  icon_line(&icon, vec2(-1.8, 0), vec2(-1, 0), 0.5, colour);
  icon_line(&icon, vec2(1, 0), vec2(1.8, 0), 0.5, colour);
}

const Kind opening_kind = {.name = "opening",
                           .label = N_("Opening"),
                           .plural = N_("Openings"),
                           .help = N_("A doorway or a window in a wall"),
                           .icon = "prowl-doorway-symbolic",
                           .shape = SHAPE_POINT,
                           .type = RECORD_TYPE(OpeningEntity, fields),
                           .since = 2,
                           .is_in_wall = TRUE,
                           .mask = mask,
                           .check = validate_openings,
                           .draw = draw,
                           .aura = aura};
