/* Keys. */
#include "model/drawing.h"
#include "modes/patrol/model/triggers.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    RADIUS_FIELD,
    TRIGGERS_FIELD(KeyEntity, pickup_trigger_type, N_("What happens when it is collected"), 2),
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  PickupDef key = pickup_def_of(entity);
  key.triggers = triggers_build(entity, def);
  array_push(&def->keys, key);
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  if (pass != PASS_BODY)
    return;
  Icon icon = drawing_icon(drawing, entity);
  Colour colour = drawing_colour(drawing, entity);
  icon_circle(&icon, vec2(-0.55, 0), 0.42, 0.3, colour);
  icon_line(&icon, vec2(-0.1, 0), vec2(1, 0), 0.3, colour);
  icon_line(&icon, vec2(0.95, 0), vec2(0.95, -0.45), 0.28, colour);
  icon_line(&icon, vec2(0.5, 0), vec2(0.5, -0.35), 0.24, colour);
}

const Kind key_kind = {.name = "key",
                       .label = N_("Key"),
                       .plural = N_("Keys"),
                       .help = N_("Collected by touch and kept. It opens the doors that name it"),
                       .icon = "prowl-key-symbolic",
                       .shape = SHAPE_POINT,
                       .type = RECORD_TYPE(KeyEntity, fields),
                       .is_pickup = TRUE,
                       .build = build,
                       .hue = HUE_ORANGE,
                       .draw = draw,
                       .pickup_model = PICKUP_KEY,
                       .visit = VISIT_USEFUL,
                       .edited = triggers_edited};
