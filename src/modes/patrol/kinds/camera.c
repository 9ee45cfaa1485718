/* Security cameras. */
#include "base/angle.h"
#include "modes/patrol/edit/tools.h"
#include "modes/patrol/model/watcher-drawing.h"
#include "modes/patrol/model/watcher.h"

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    HEADING_FIELD,
    {"on", FIELD_FLAG, offsetof(CameraEntity, on), .label = N_("Starts On"),
     .help = N_("It watches until a trigger turns it off"), .default_value = TRUE},
    SIGHT_FIELDS(CameraEntity, 8, 60, 1),
    {"sweep", FIELD_NUMBER, offsetof(CameraEntity, params.sweep), .label = N_("Sweep"),
     .help = N_("The angle through which it swings"), .unit = UNIT_DEGREES, .max = 360, .step = 15},
    {"sweep_time", FIELD_NUMBER, offsetof(CameraEntity, params.sweep_time),
     .label = N_("Sweep Time"), .help = N_("How long one sweep there and back takes"),
     .unit = UNIT_SECONDS, .default_value = 6, .min = 0.1, .max = 3600, .step = 0.5},
    WATCHER_TRIGGERS_FIELD(CameraEntity),
    TAGS_FIELD,
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static gboolean sight(const Entity *entity, ProwlDocument *document, Sight *found) {
  const CameraEntity *camera = (const CameraEntity *)entity;
  *found = (Sight){.eye = entity->position,
                   .facing = angle_direction(entity->heading),
                   .range = camera->params.sense_radius,
                   .field_of_view = camera->params.field_of_view,
                   .dark_range = camera->params.dark_sense_radius};
  return camera->on && found->range > 0;
}

static double aura(const Entity *camera) {
  return ((const CameraEntity *)camera)->params.sense_radius;
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  const CameraEntity *camera = (const CameraEntity *)entity;
  array_push(&def->cameras, (CameraDef){.id = entity->id,
                                        .position = entity->position,
                                        .heading = entity->heading,
                                        .params = camera->params,
                                        .on = camera->on,
                                        .triggers = triggers_build(entity, def)});
}

static void draw(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  const CameraEntity *camera = (const CameraEntity *)entity;
  Icon icon = drawing_icon(drawing, entity);
  if (pass != PASS_BODY)
    return;
  watcher_draw_sweep(drawing, entity, camera->params.sweep);
  if (!drawing->shows_future)
    camera_draw_icon(drawing, &icon, entity, camera->on);
}

static void draw_selected(const Drawing *drawing, const Entity *entity) {
  const CameraParams *params = &((const CameraEntity *)entity)->params;
  watcher_draw_swept(drawing, entity, params->sweep, params->field_of_view, params->sense_radius);
}

static const char *variant(const Entity *camera) {
  return ((const CameraEntity *)camera)->on ? NULL : N_("Starts Off");
}

const Kind camera_kind = {.name = "camera",
                          .label = N_("Camera"),
                          .plural = N_("Cameras"),
                          .help = N_("Watches, and raises the alarm when it spots the player"),
                          .icon = "prowl-camera-symbolic",
                          .shape = SHAPE_POINT,
                          .type = RECORD_TYPE(CameraEntity, fields),
                          .since = 2,
                          .base = &device_kind,
                          .sight = sight,
                          .build = build,
                          .hue = HUE_RED,
                          .icon_radius = 0.35,
                          .draw = draw,
                          .draw_selected = draw_selected,
                          .variant = variant,
                          .aura = aura,
                          .mount = mount_on_wall,
                          .add_handles = camera_add_handles,
                          .edited = triggers_edited};
