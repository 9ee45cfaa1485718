#include "formats/html/view.h"

#include "modes/disks/sim/aim.h"
#include "modes/disks/sim/disks.h"

enum { BURST_TICKS = 40 };

static const Colour disk_colours[DISK_COLOURS] = {
    [DISK_WHITE] = 0xf6f5f4ff, [DISK_YELLOW] = 0xf8e45cff, [DISK_GREEN] = 0x57e389ff,
    [DISK_BLUE] = 0x62a0eaff,  [DISK_RED] = 0xf66151ff,
};

static Box frame(const World *world, double blend) {
  return box_grow(((const DisksWorld *)world)->def.field.box, 1);
}

static void paint_bursts(const DisksWorld *self, const Picture *picture) {
  for (const Burst *burst = self->card->bursts; burst < self->card->bursts + MAX_BURSTS; burst++) {
    double age = (self->world.status->tick - burst->tick + picture->blend) / BURST_TICKS;
    if (burst->tick == 0 || age >= 1)
      continue;
    Colour colour = colour_faded(disk_colours[burst->colour], 1 - age * age);
    paint_ring(burst->place.x, burst->place.y, burst->size * (0.5 + age / 2), colour);
    paint_points(burst->place.x, burst->place.y, burst->points, colour);
  }
}

static void paint(const World *world, const Picture *picture) {
  static const Vec2 barrel[] = {{-0.3, -0.3}, {0.8, -0.2}, {0.8, 0.2}, {-0.3, 0.3}};
  const DisksWorld *self = (const DisksWorld *)world;
  paint_fill(self->def.field.outline.points, self->def.field.outline.count, 0x223553ff);
  for (int i = 0; i < self->def.launchers.count; i++) {
    const Launcher *launcher = &self->def.launchers.items[i];
    paint_shape(barrel, COUNT_OF(barrel), launcher->position, launcher->facing, vec2(1, 1),
                0x7d879cff);
  }
  for (int number = 0; number < MAX_AT_ONCE; number++) {
    const Disk *disk = disks_flying(self, number);
    if (!disk)
      continue;
    Vec2 place = body_shown_at(&self->actions.bodies[number], picture->blend);
    paint_disc(place.x, place.y, disk->flight.size / 2, disk_colours[disk->flight.colour]);
    paint_ring(place.x, place.y, disk->flight.size / 3.5, 0x00000040);
  }
  paint_bursts(self, picture);
  if (picture->aim.has_place) {
    Vec2 aim = aim_place(picture->aim);
    double radius = box_size(picture->visible).y / 50;
    paint_ring(aim.x, aim.y, radius, 0xffffffff);
    paint_disc(aim.x, aim.y, radius / 6, 0xffffffff);
  }
}

static void count(const World *world, Vec2 *counters) {
  const DisksWorld *self = (const DisksWorld *)world;
  const Volley *trial = disks_present_trial(self);
  counters[0] = vec2(world->status->score, self->def.target_score);
  counters[1] = vec2(trial->round, self->def.trials.items[self->def.trials.count - 1].round);
  counters[2] = vec2(trial->number, trial->round_length);
}

static Aim point(const World *world, Vec2 place) {
  return aim_at_place(place);
}

static Aim steer(const World *world, Aim aim, Vec2 held, Vec2 pressed, double seconds) {
  return disks_slide_aim((const DisksWorld *)world, aim, held, seconds);
}

const View disks_view = {frame, paint, count, .point = point, .steer = steer};
