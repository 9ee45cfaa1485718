/* Keys. */
#include "base/angle.h"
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

Colour key_colour(int key) {
  static const guint32 colours[] = {0xffb52e, 0x5fd3f3, 0xf277d0, 0x8be36b};
  return colour_rgb(key == NO_INDEX ? 0x9aa3b2 : colours[key % COUNT_OF(colours)]);
}

static void build_prop(Scene *frame, const Prop *prop) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Colour colour = key_colour(prop->index);
  Joint ground =
      joint_on_ground(prop->position, angle_direction(90 * prop->seconds), prop->radius / 0.4);
  Joint hover = joint_move(&ground, 0, 0, 0.7 + 0.08 * sin(3 * prop->seconds));
  Joint bow = joint_move(&hover, -0.28, 0, 0);
  for (int i = 0; i < 6; i++) {
    Joint spoke = joint_yaw(&bow, 60.0 * i);
    Joint piece = joint_move(&spoke, 0.16, 0, 0);
    mesh_block(mesh, &piece, vec2(0.05, 0.12), 0, 0.09, colour);
  }
  const Box parts[] = {
      {{-0.12, -0.05}, {0.48, 0.05}}, {{0.38, -0.22}, {0.48, 0}}, {{0.2, -0.17}, {0.3, 0}}};
  for (int i = 0; i < COUNT_OF(parts); i++) {
    Joint part = joint_move(&hover, box_centre(parts[i]).x, box_centre(parts[i]).y, 0);
    mesh_block(mesh, &part, vec2_scale(box_size(parts[i]), 0.5), 0, 0.09, colour);
  }
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], prop->position, 0, 0.7 * prop->radius, 0.005,
                 SHADOW_COLOUR);
  mesh_flat_ring(&frame->layers[LAYER_DECALS], prop->position, 1.6 * prop->radius,
                 1.75 * prop->radius, 0.01, colour_fade(colour, 0.7));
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
                       .build_prop = build_prop,
                       .visit = VISIT_USEFUL,
                       .edited = triggers_edited};
