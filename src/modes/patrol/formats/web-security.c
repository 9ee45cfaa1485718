#include "modes/patrol/formats/web-security.h"

#include "base/angle.h"
#include "modes/patrol/sim/using.h"

enum { RING_TICKS = 30, METER_POINTS = 12 };

static const Colour night_colour = 0x05070ca0, pool_colour = 0xffe9b038, lamp_colour = 0xffe9b0ff,
                    off_colour = 0x6b7280ff, camera_colour = 0xf66151ff, switch_colour = 0xdc8addff,
                    meter_colour = 0xffa348ff, noise_colour = 0xffffffff;

/* The outlines make one path, which goes out to each from the eye and comes back the same way. */
static void paint_cone(Cone cone, Vec2 eye, Colour colour) {
  ARRAY(Vec2) path = {0};
  for (int i = 0; i < cone.outlines.count; i++) {
    Polygon outline = cone.outlines.items[i];
    for (int point = 0; point <= outline.count; point++)
      array_push(&path, outline.points[point % outline.count]);
    array_push(&path, eye);
  }
  if (path.count)
    paint_fill(path.items, path.count, colour);
  array_free(&path);
  cone_clear(&cone);
}

void web_paint_light(const PatrolWorld *self, const Picture *picture) {
  const Lighting *lighting = &self->lighting;
  if (lighting->is_all_dark)
    paint_box(self->def.bounds, night_colour);
  for (int i = 0; !lighting->is_all_dark && i < lighting->dark_areas.count; i++)
    paint_fill(lighting->dark_areas.items[i].points, lighting->dark_areas.items[i].count,
               night_colour);
  for (int i = 0; lighting_has_dark(lighting) && i < lighting->lamps.count; i++) {
    Lamp lamp = lighting->lamps.items[i];
    if (lighting_lamp_is_on(lighting, i) &&
        picture_shows_point(picture, lamp.position, lamp.radius))
      paint_cone(cone_of_lamp(lamp, &self->collision), lamp.position, pool_colour);
  }
}

static void paint_sight(const PatrolWorld *self, const Picture *picture, Sight sight,
                        double suspicion) {
  if (!picture_shows_point(picture, sight.eye, sight.range))
    return;
  paint_cone(cone_new(&sight, &self->collision), sight.eye,
             suspicion == 1 ? 0xff4d4d58 : 0xffb03a40);
  sight.range *= suspicion;
  if (suspicion > 0 && suspicion < 1)
    paint_cone(cone_new(&sight, &self->collision), sight.eye, 0xff4d4d58);
}

void web_paint_sights(const PatrolWorld *self, const Picture *picture) {
  for (int i = 0; i < self->def.guards.count; i++) {
    const Guard *guard = patrol_guard(self, i);
    if (guard->state != GUARD_ASLEEP)
      paint_sight(self, picture, patrol_guard_sight(self, i),
                  guard->state == GUARD_CHASE ? 1 : guard->suspicion);
  }
  for (int i = 0; i < self->def.cameras.count; i++)
    if (patrol_camera_is_on(self, i))
      paint_sight(self, picture, patrol_camera_sight(self, i), self->cameras[i].suspicion);
}

void web_paint_devices(const PatrolWorld *self, const Picture *picture) {
  static const Vec2 housing[] = {{-0.6, -0.5}, {0.4, -0.5}, {0.4, -0.2}, {1, -0.6},
                                 {1, 0.6},     {0.4, 0.2},  {0.4, 0.5},  {-0.6, 0.5}};
  const PatrolDef *def = &self->def;
  for (int i = 0; i < def->lights.count; i++) {
    Vec2 place = def->lights.items[i].position;
    if (picture_shows_point(picture, place, 1))
      paint_disc(place.x, place.y, 0.15, self->device_on[i] ? lamp_colour : off_colour);
  }
  for (int i = 0; i < def->cameras.count; i++) {
    Sight sight = patrol_camera_sight(self, i);
    if (picture_shows_point(picture, sight.eye, 1))
      paint_shape(housing, COUNT_OF(housing), sight.eye, sight.facing, vec2(0.4, 0.4),
                  patrol_camera_is_on(self, i) ? camera_colour : off_colour);
  }
  for (int i = 0; i < def->switches.count; i++) {
    const SwitchDef *lever = &def->switches.items[i];
    if (!picture_shows_point(picture, lever->position, 1))
      continue;
    paint_box(box_around(lever->position, 0.2), switch_colour);
    paint_name(lever->position.x, lever->position.y + 0.2, lever->id);
  }
}

/* An arc round the watcher, which closes as it fills. */
static void paint_meter(Vec2 centre, double radius, double suspicion) {
  Vec2 arc[METER_POINTS];
  for (int i = 0; i < METER_POINTS; i++)
    arc[i] = vec2_along(centre, angle_direction(90 - 360 * suspicion * i / (METER_POINTS - 1)),
                        radius + 0.2);
  if (suspicion > 0 && suspicion < 1)
    paint_line(arc, METER_POINTS, 0.14, meter_colour);
}

static void paint_noise(const PatrolWorld *self, Vec2 place, int age) {
  double share = (age + 1.0) / RING_TICKS;
  if (age < RING_TICKS && self->longest_hearing > 0)
    paint_ring(place.x, place.y, share * self->longest_hearing,
               colour_faded(noise_colour, 0.8 * (1 - share)));
}

void web_paint_signs(const PatrolWorld *self, const Picture *picture) {
  const PatrolDef *def = &self->def;
  const Player *player = self->player;
  int tick = self->world.status->tick;
  for (int i = 0; i < def->guards.count; i++)
    paint_meter(body_shown_at(patrol_guard_body(self, i), picture->blend),
                def->guards.items[i].radius, patrol_guard(self, i)->suspicion);
  for (int i = 0; i < def->cameras.count; i++)
    paint_meter(def->cameras.items[i].position, 0.4, self->cameras[i].suspicion);
  if (player->is_noisy)
    paint_noise(self, body_shown_at(&player->body, picture->blend), tick % RING_TICKS);
  if (player->last_throw.tick)
    paint_noise(self, player->last_throw.flight.b, tick - player->last_throw.tick);
  Usable usable = using_find(self, player->body.position);
  if (usable.type != USABLE_NOTHING)
    paint_ring(usable.place.x, usable.place.y, 0.45, switch_colour);
}
