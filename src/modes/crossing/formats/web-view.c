#include "formats/html/view.h"

#include "modes/crossing/sim/aim.h"
#include "modes/crossing/sim/crossing.h"

#define FIGURE_RADIUS 0.4
#define MARGIN 2.0

static const Colour water_colour = 0x1d4e7aff, bank_colour = 0x4d7a45ff, hull_colour = 0x7a5230ff,
                    deck_colour = 0xb5835aff, aim_colour = 0xf8e45cff, eye_colour = 0x14171fff;

static Box frame(const World *world, double blend) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Vec2 boat = crossing_boat_size(self->def.puzzle.seats);
  Box box = box_grow(box_between(self->def.moorings[SIDE_START], self->def.moorings[SIDE_FAR]),
                     real_max(boat.x, boat.y));
  for (int body = FIRST_FIGURE; body < world->actor_count; body++)
    box = box_union(box, box_between(crossing_place(self, body, SIDE_START),
                                     crossing_place(self, body, SIDE_FAR)));
  return box_grow(box, MARGIN);
}

static void paint_boat(const CrossingWorld *self, const Picture *picture) {
  static const Vec2 hull[] = {{1, 0},  {0.85, 0.6},   {0.55, 1},   {-0.55, 1}, {-0.85, 0.6},
                              {-1, 0}, {-0.85, -0.6}, {-0.55, -1}, {0.55, -1}, {0.85, -0.6}};
  Vec2 place = body_shown_at(&self->actions.bodies[BOAT], picture->blend);
  Vec2 course = crossing_course(self->def.moorings);
  Vec2 size = crossing_boat_size(self->def.puzzle.seats);
  paint_shape(hull, COUNT_OF(hull), place, course, size,
              picture->aim.actor == BOAT + 1 ? aim_colour : hull_colour);
  paint_shape(hull, COUNT_OF(hull), place, course, vec2_sub(size, vec2(0.12, 0.12)), deck_colour);
}

/* The two differ in shape as well as in colour: a priest has a halo, and a devil horns. */
static void paint_figure(const CrossingWorld *self, int body, const Picture *picture) {
  static const Vec2 horns[] = {{-0.9, 0.3}, {-0.95, 1.35}, {0, 0.6}, {0.95, 1.35}, {0.9, 0.3}};
  static const Vec2 halo[] = {{-0.8, 1.25}, {-0.4, 1.4}, {0.4, 1.4},
                              {0.8, 1.25},  {0.4, 1.1},  {-0.4, 1.1}};
  const Figure *figure = &self->figures[body];
  bool is_priest = crossing_is_priest(self, body);
  Colour colour = is_priest ? 0xf6f5f4ff : 0xe0313aff;
  Vec2 size = {FIGURE_RADIUS, FIGURE_RADIUS};
  Vec2 place = body_shown_at(&self->actions.bodies[body], picture->blend);
  paint_disc(place.x, place.y - 0.05, FIGURE_RADIUS, 0x00000050);
  place.y += figure->previous_height + (figure->height - figure->previous_height) * picture->blend;
  paint_disc(place.x, place.y, FIGURE_RADIUS, colour);
  if (is_priest)
    paint_shape(halo, COUNT_OF(halo), place, vec2(1, 0), size, aim_colour);
  else
    paint_shape(horns, COUNT_OF(horns), place, vec2(1, 0), size, colour);
  paint_disc(place.x - 0.14, place.y + 0.06, 0.05, eye_colour);
  paint_disc(place.x + 0.14, place.y + 0.06, 0.05, eye_colour);
  if (picture->aim.actor == body + 1)
    paint_ring(place.x, place.y, FIGURE_RADIUS + 0.1, aim_colour);
}

static void paint(const World *world, const Picture *picture) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  paint_box(picture->visible, water_colour);
  for (int i = 0; i < self->def.banks.count; i++)
    paint_fill(self->def.banks.items[i].points, self->def.banks.items[i].count, bank_colour);
  paint_boat(self, picture);
  for (int body = FIRST_FIGURE; body < world->actor_count; body++)
    paint_figure(self, body, picture);
}

static void count(const World *world, Vec2 *counters) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  counters[0].x = self->ferry->crossings;
  counters[1] = vec2(party_size(crossing_count_aboard(self)), self->def.puzzle.seats);
}

static Aim point(const World *world, Vec2 place) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Vec2 course = crossing_course(self->def.moorings);
  Vec2 size = crossing_boat_size(self->def.puzzle.seats);
  Vec2 from_boat = vec2_sub(place, self->actions.bodies[BOAT].position);
  bool is_on_boat = fabs(vec2_dot(from_boat, course)) <= size.x &&
                    fabs(vec2_dot(from_boat, vec2_left(course))) <= size.y;
  Aim aim = {.actor = is_on_boat ? BOAT + 1 : 0};
  double least = FIGURE_RADIUS + 0.1;
  for (int body = FIRST_FIGURE; body < world->actor_count; body++) {
    double distance = vec2_distance(place, self->actions.bodies[body].position);
    if (distance < least) {
      least = distance;
      aim.actor = body + 1;
    }
  }
  return aim;
}

static Aim steer(const World *world, Aim aim, Vec2 held, Vec2 pressed, double seconds) {
  return crossing_step_aim((const CrossingWorld *)world, aim, pressed);
}

const View crossing_view = {frame,          paint,         count, .clock = crossing_clock,
                            .point = point, .steer = steer};
