/* Lights. */
#include "model/drawing.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/edit/tools.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    {"radius", FIELD_NUMBER, offsetof(LightEntity, range), .label = N_("Radius"),
     .help = N_("How far it shines"), .unit = UNIT_METRES, .default_value = 5, .max = 10000,
     .step = 0.5},
    {"on", FIELD_FLAG, offsetof(LightEntity, on), .label = N_("Starts On"),
     .help = N_("It shines until a trigger turns it off"), .default_value = TRUE},
    TAGS_FIELD,
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static double aura(const Entity *light) {
  return ((const LightEntity *)light)->range;
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  const LightEntity *light = (const LightEntity *)entity;
  array_push(&def->lights, (LightDef){.id = entity->id,
                                      .position = entity->position,
                                      .radius = light->range,
                                      .on = light->on});
}

static void add_lighting(const Entity *entity, Lighting *lighting) {
  const LightEntity *light = (const LightEntity *)entity;
  if (light->on)
    lighting_add_lamp(lighting, (Lamp){.position = entity->position, .radius = light->range});
}

/* A sun, which is hollow and has no rays while it is off. */
static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  if (pass != PASS_BODY)
    return;
  Icon icon = drawing_icon(drawing, entity);
  Colour colour = drawing_colour(drawing, entity);
  gboolean is_on = ((const LightEntity *)entity)->on;
  icon_circle(&icon, vec2(0, 0), is_on ? 0.55 : 0.65, is_on ? 0 : 0.3, colour);
  for (int degrees = 0; is_on && degrees < 360; degrees += 45)
    icon_line(&icon, vec2_scale(angle_direction(degrees), 0.9),
              vec2_scale(angle_direction(degrees), 1.2), 0.2, colour);
}

static void draw_selected(const Drawing *drawing, const Entity *light) {
  painter_ring(drawing->painter, light->position, aura(light) * drawing->painter->zoom, 1,
               colour_fade(drawing_colour(drawing, light), 0.8));
}

static const char *variant(const Entity *light) {
  return ((const LightEntity *)light)->on ? NULL : N_("Starts Off");
}

const Kind light_kind = {.name = "light",
                         .label = N_("Light"),
                         .plural = N_("Lights"),
                         .help = N_("In the dark, a player whom it shines on is seen from afar"),
                         .icon = "prowl-light-symbolic",
                         .shape = SHAPE_POINT,
                         .type = RECORD_TYPE(LightEntity, fields),
                         .since = 2,
                         .base = &device_kind,
                         .add_lighting = add_lighting,
                         .build = build,
                         .check = validate_darkness,
                         .hue = HUE_GOLD,
                         .icon_radius = 0.3,
                         .draw = draw,
                         .draw_selected = draw_selected,
                         .variant = variant,
                         .aura = aura,
                         .add_handles = light_add_handles};
