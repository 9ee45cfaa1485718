/* Treasures. */
#include "base/angle.h"
#include "model/drawing.h"
#include "modes/patrol/model/triggers.h"

#define GOLD 0xffcf4d

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    RADIUS_FIELD,
    {"optional", FIELD_FLAG, offsetof(TreasureEntity, optional), .label = N_("Optional"),
     .help = N_("The player can win without it"), .since = 2},
    {"score", FIELD_NUMBER, offsetof(TreasureEntity, score), .label = N_("Score"),
     .help = N_("The points for collecting it"), .flags = FIELD_WHOLE, .since = 2, .min = -1000000,
     .max = 1000000, .step = 10},
    TRIGGERS_FIELD(TreasureEntity, pickup_trigger_type, N_("What happens when it is collected"), 2),
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  PickupDef treasure = pickup_def_of(entity);
  treasure.is_optional = ((const TreasureEntity *)entity)->optional;
  treasure.points = (int)((const TreasureEntity *)entity)->score;
  treasure.triggers = triggers_build(entity, def);
  array_push(&def->treasures, treasure);
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 gem[] = {{0, -1}, {1, 0.25}, {0.55, 0.8}, {-0.55, 0.8}, {-1, 0.25}};
  if (pass != PASS_BODY)
    return;
  Icon icon = drawing_icon(drawing, entity);
  Colour colour = drawing_colour(drawing, entity);
  gboolean is_hollow = ((const TreasureEntity *)entity)->optional;
  icon_shape(&icon, gem, COUNT_OF(gem), is_hollow ? drawing->palette->paper : colour);
  for (int i = 0; is_hollow && i < COUNT_OF(gem); i++)
    icon_line(&icon, gem[i], gem[(i + 1) % COUNT_OF(gem)], 0.22, colour);
  icon_line(&icon, vec2(-0.7, 0.25), vec2(0.7, 0.25), 0.12,
            is_hollow ? colour : drawing->palette->paper);
}

static const char *variant(const Entity *treasure) {
  return ((const TreasureEntity *)treasure)->optional ? N_("Optional") : NULL;
}

/* A chest. */
static void build_prop(Scene *frame, const Prop *prop) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Joint base = joint_on_ground(prop->position, angle_direction(prop->index * 47.0 - 110),
                               prop->radius / 0.4);
  mesh_prism(mesh, &base, (Prism){4, 0, 0.34, {0.24, 0.36}, {0.27, 0.39}}, colour_rgb(0x9a5c2b));
  mesh_block(mesh, &base, vec2(0.285, 0.405), 0.28, 0.345, colour_rgb(GOLD));
  mesh_prism(mesh, &base, (Prism){4, 0.345, 0.42, {0.22, 0.33}, {0.08, 0.18}},
             colour_rgb(0xffeb8a));

  Joint hinge = joint_move(&base, -0.27, 0, 0.35);
  Joint ajar = joint_pitch(&hinge, -24 - 7 * sin(2.4 * prop->seconds + prop->index));
  Joint lid = joint_move(&ajar, 0.27, 0, 0);
  mesh_prism(mesh, &lid, (Prism){4, 0, 0.17, {0.27, 0.39}, {0.15, 0.39}}, colour_rgb(0xb06c34));
  for (int side = -1; side <= 1; side += 2) {
    Joint band = joint_move(&lid, 0, 0.25 * side, 0);
    mesh_prism(mesh, &band, (Prism){4, -0.005, 0.185, {0.285, 0.05}, {0.16, 0.05}},
               colour_rgb(GOLD));
  }
  mesh_flat_ring(&frame->layers[LAYER_SHADOWS], vec2_along(prop->position, SHADOW_CAST, 0.25), 0,
                 1.15 * prop->radius, 0.005, SHADOW_COLOUR);
  mesh_flat_ring(&frame->layers[LAYER_DECALS], prop->position, 1.6 * prop->radius,
                 1.75 * prop->radius, 0.01, colour_fade(colour_rgb(GOLD), 0.7));
}

const Kind treasure_kind = {.name = "treasure",
                            .label = N_("Treasure"),
                            .plural = N_("Treasures"),
                            .help = N_("Collected by touch. A win takes all that aren’t optional"),
                            .icon = "prowl-treasure-symbolic",
                            .shape = SHAPE_POINT,
                            .type = RECORD_TYPE(TreasureEntity, fields),
                            .is_pickup = TRUE,
                            .build = build,
                            .hue = HUE_GOLD,
                            .draw = draw,
                            .variant = variant,
                            .build_prop = build_prop,
                            .visit = VISIT_EVERY,
                            .edited = triggers_edited};
