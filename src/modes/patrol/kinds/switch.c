/* Switches. */
#include "model/drawing.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/edit/tools.h"
#include "modes/patrol/model/triggers.h"
#include "modes/patrol/sim/using.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    TRIGGERS_FIELD(SwitchEntity, switch_trigger_type, N_("What happens when the player uses it"),
                   0),
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->switches, (SwitchDef){.id = entity->id,
                                         .position = entity->position,
                                         .triggers = triggers_build(entity, def)});
}

/* A plate with a rocker on it. */
static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  static const Vec2 plate[] = {{-0.7, -0.9}, {0.7, -0.9}, {0.7, 0.9}, {-0.7, 0.9}};
  static const Vec2 rocker[] = {{-0.25, 0.05}, {0.25, 0.05}, {0.25, 0.5}, {-0.25, 0.5}};
  if (pass != PASS_BODY)
    return;
  Icon icon = drawing_icon(drawing, entity);
  icon_shape(&icon, plate, COUNT_OF(plate), drawing_colour(drawing, entity));
  icon_shape(&icon, rocker, COUNT_OF(rocker), drawing->palette->paper);
}

/* How near the player must be. */
static void draw_selected(const Drawing *drawing, const Entity *entity) {
  painter_ring(drawing->painter, entity->position, USE_RANGE * drawing->painter->zoom, 1,
               colour_fade(drawing_colour(drawing, entity), 0.5));
}

const Kind switch_kind = {.name = "switch",
                          .label = N_("Switch"),
                          .plural = N_("Switches"),
                          .help = N_("Fires its triggers when the player uses it"),
                          .icon = "prowl-switch-symbolic",
                          .shape = SHAPE_POINT,
                          .type = RECORD_TYPE(SwitchEntity, fields),
                          .since = 2,
                          .build = build,
                          .check = validate_switches,
                          .hue = HUE_PURPLE,
                          .icon_radius = 0.3,
                          .draw = draw,
                          .draw_selected = draw_selected,
                          .mount = mount_on_wall,
                          .edited = triggers_edited};
