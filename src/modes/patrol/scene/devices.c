/* Lamps, cameras and switches. None has a body in the rules, so each is kept slight. */
#include "modes/patrol/scene/hud.h"
#include "modes/patrol/scene/scene.h"

#define LAMP_HEIGHT 1.75
#define CAMERA_HEIGHT 1.75
/* High enough to show over a wall that it is set behind. */
#define SWITCH_HEIGHT 1.35
#define LEVER_SECONDS 0.5

static const Colour iron = RGB(0x4a4d63);

static Colour colour_of(const Moment *moment, int32_t id, Colour usual) {
  return hue_in_scene(moment_look(moment, id).colour, usual);
}

static void build_post(Mesh *mesh, const Joint *ground, double height) {
  mesh_prism(mesh, ground, (Prism){6, 0, 0.08, {0.13, 0.13}, {0.05, 0.05}}, iron);
  mesh_block(mesh, ground, vec2(0.028, 0.028), 0, height, iron);
}

/* It is flat and unshaded, so that it seems to shine. */
static void build_disc(Mesh *mesh, const Joint *centre, const Camera *camera, double radius,
                       Colour colour) {
  Vec2 points[16];
  Vec3 place = centre->origin;
  Joint ground = joint_on_ground(vec2(place.x, place.y), angle_direction(camera->heading - 90), 1);
  Joint above = joint_move(&ground, 0, 0, place.z);
  Joint plane = joint_roll(&above, 90 - camera->pitch);
  for (int i = 0; i < COUNT_OF(points); i++)
    points[i] = vec2_scale(angle_direction(360.0 * i / COUNT_OF(points)), radius);
  mesh_panel(mesh, &plane, (Polygon){points, COUNT_OF(points)}, colour);
}

static void build_halo(Scene *frame, const Joint *centre, const Camera *camera, double radius,
                       Colour colour) {
  for (int ring = 3; ring > 0; ring--)
    build_disc(&frame->layers[LAYER_DECALS], centre, camera, radius * (1 + 0.55 * ring),
               colour_fade(colour, 0.2));
}

static void build_lamp(const Moment *moment, Scene *frame, const LightDef *def, bool is_on) {
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  Joint ground = joint_on_ground(def->position, vec2(1, 0), 1);
  Joint bulb = joint_move(&ground, 0, 0, LAMP_HEIGHT + 0.17);
  build_post(mesh, &ground, LAMP_HEIGHT - 0.06);
  mesh_prism(mesh, &ground, (Prism){6, LAMP_HEIGHT - 0.1, LAMP_HEIGHT, {0.03, 0.03}, {0.1, 0.1}},
             colour_of(moment, def->id, iron));
  build_disc(mesh, &bulb, moment->camera, 0.18, colour_rgb(is_on ? 0xfffbe6 : 0x6c7290));
  if (is_on)
    build_halo(frame, &bulb, moment->camera, 0.18, colour_rgb(0xffe9a8));
}

/* One that is off hangs its head. */
static void build_camera(const Moment *moment, Scene *frame, int index) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const CameraDef *def = &self->def.cameras.items[index];
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  bool is_on = patrol_camera_is_on(self, index);
  double heading = is_on ? camera_heading_at(def, self->world.status->tick) : def->heading;
  Joint ground = joint_on_ground(def->position, angle_direction(heading), 1);
  Joint pivot = joint_move(&ground, 0, 0, CAMERA_HEIGHT);
  Joint barrel = joint_pitch(&pivot, is_on ? 105 : 155);
  Joint light = joint_move(&barrel, -0.24, 0, 0.2);
  build_post(mesh, &ground, CAMERA_HEIGHT);
  int first = mesh->count;
  mesh_block(mesh, &barrel, vec2(0.13, 0.15), -0.24, 0.34,
             colour_of(moment, def->id, colour_rgb(0xf2f4f8)));
  mesh_prism(mesh, &barrel, (Prism){8, 0.34, 0.5, {0.08, 0.08}, {0.12, 0.12}},
             colour_rgb(0x2b2d3d));
  if (!is_on) {
    mesh_light(mesh, first, colour_rgb(0x484c5c));
    return;
  }
  build_disc(mesh, &light, moment->camera, 0.06, colour_rgb(0xff4a3d));
  build_halo(frame, &light, moment->camera, 0.06, colour_rgb(0xff4a3d));
  if (self->cameras[index].suspicion == 0)
    return;
  Joint sign = patrol_billboard(moment->camera, def->position, CAMERA_HEIGHT + 0.6);
  sign = patrol_build_meter(frame, &sign, self->cameras[index].suspicion);
  patrol_build_mark(frame, &sign,
                    self->cameras[index].has_spotted ? MARK_EXCLAMATION : MARK_QUESTION);
}

/* Its lever stays over for as long as its countdown runs. */
static void build_switch(const Moment *moment, Scene *frame, int index) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const SwitchDef *def = &self->def.switches.items[index];
  Mesh *mesh = &frame->layers[LAYER_FIGURES];
  int32_t used = self->switch_used_tick[index];
  bool is_thrown = patrol_countdown_ticks(self, def->triggers) ||
                   (used && seconds_since_tick(moment, used) < LEVER_SECONDS);
  Colour colour = colour_rgb(is_thrown ? 0xffbe6f : 0xe79cf0);
  Joint ground = joint_on_ground(def->position, vec2(1, 0), 1);
  Joint hinge = joint_move(&ground, 0, 0, SWITCH_HEIGHT);
  Joint lever = joint_pitch(&hinge, is_thrown ? 42 : -42);
  Joint knob = joint_move(&lever, 0, 0, 0.36);
  build_post(mesh, &ground, SWITCH_HEIGHT);
  mesh_block(mesh, &hinge, vec2(0.2, 0.14), -0.34, 0,
             colour_of(moment, def->id, colour_rgb(0x8f94ad)));
  mesh_block(mesh, &hinge, vec2(0.21, 0.15), -0.2, -0.12, colour);
  mesh_block(mesh, &lever, vec2(0.025, 0.025), 0, 0.3, colour_rgb(0xe6ebf2));
  build_disc(mesh, &knob, moment->camera, 0.085, colour);
  build_halo(frame, &knob, moment->camera, 0.085, colour);
}

void patrol_build_devices(const Moment *moment, Scene *frame) {
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  Box near = camera_ground_box(moment->camera);
  GridQuery query = grid_query(&self->lighting.lamp_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    build_lamp(moment, frame, &self->def.lights.items[i], self->device_on[i]);
  query = grid_query(&self->camera_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    build_camera(moment, frame, i);
  query = grid_query(&self->switch_grid, near);
  for (int i = 0; grid_next(&query, &i);)
    build_switch(moment, frame, i);
}

static void add_countdown(const Moment *moment, Callouts *callouts, Vec2 place, int ticks) {
  Callout callout = {.style = CALLOUT_COUNTDOWN, .value = game_seconds_left(ticks), .opacity = 1};
  if (camera_project(moment->camera, place, CALLOUT_HEIGHT, &callout.pixel) &&
      box_contains((Box){{0, 0}, moment->camera->size}, callout.pixel))
    array_push(callouts, callout);
}

static Vec2 target_place(const PatrolDef *def, TargetType type, int index) {
  if (type == TARGET_DOOR)
    return vec2_lerp(def->doors.items[index].line.a, def->doors.items[index].line.b, 0.5);
  return index < def->lights.count ? def->lights.items[index].position
                                   : def->cameras.items[index - def->lights.count].position;
}

/* Over the switch, and over each door and device that it will act on. */
void patrol_add_countdowns(const Moment *moment, Callouts *callouts) {
  enum { MAX_TARGETS_SHOWN = 32 };
  const PatrolWorld *self = (const PatrolWorld *)moment->world;
  const PatrolDef *def = &self->def;
  for (int i = 0; *self->next_due_tick && i < def->switches.count; i++) {
    const SwitchDef *lever = &def->switches.items[i];
    int soonest = patrol_countdown_ticks(self, lever->triggers);
    if (!soonest)
      continue;
    add_countdown(moment, callouts, lever->position, soonest);
    SPAN_FOR_EACH (index, lever->triggers) {
      const TriggerDef *trigger = &def->triggers.items[index];
      TargetType type = effect_target_type(trigger->effect);
      if (patrol_countdown_ticks(self, (Span){.first = index, .count = 1}) != soonest ||
          (type != TARGET_DOOR && type != TARGET_DEVICE))
        continue;
      for (int nth = 0; nth < trigger_target_count(trigger) && callouts->count < MAX_TARGETS_SHOWN;
           nth++)
        add_countdown(moment, callouts, target_place(def, type, trigger_target(def, trigger, nth)),
                      soonest);
    }
  }
}
