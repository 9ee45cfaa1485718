#include "modes/patrol/sim/avoidance.h"

/* In the guard's radii. Passing one other guard takes it clear in about four. */
#define CLEAR_RADII 3.0
#define PATIENCE_RADII 6.0
/* A guard that has walked a radius and is not this far on is shaking on the spot. */
#define HEADWAY_RADII 0.25

/* How far a guard steps off its path for another, as a share of their two radii. */
#define MAX_SIDESTEP 1.1

static double radius_of(const PatrolWorld *self, int guard) {
  return self->def.guards.items[guard].radius;
}

static void count_stride(Avoidance *avoidance, const Body *body, double radius) {
  double stride = vec2_distance(body->previous, body->position);
  if (avoidance->since_checkpoint >= radius) {
    if (vec2_distance(avoidance->checkpoint, body->previous) < HEADWAY_RADII * radius) {
      avoidance->began = body->previous;
      avoidance->walked = INFINITY;
    }
    avoidance->checkpoint = body->previous;
    avoidance->since_checkpoint = 0;
  }
  avoidance->walked += stride;
  avoidance->since_checkpoint += stride;
}

/* Counts this tick's stride against the guard's patience. True if it still steps aside. */
static bool steps_aside(PatrolWorld *self, int guard, bool is_hindered) {
  Avoidance *avoidance = &patrol_guard(self, guard)->avoidance;
  const Body *body = patrol_guard_body(self, guard);
  double radius = radius_of(self, guard);
  if (avoidance->is_under_way &&
      vec2_distance(avoidance->began, body->previous) > CLEAR_RADII * radius)
    avoidance->is_under_way = false;
  if (is_hindered && !avoidance->is_under_way)
    *avoidance = (Avoidance){.is_under_way = true,
                             .began = body->previous,
                             .checkpoint = body->previous,
                             .side = avoidance->side};
  if (avoidance->is_under_way)
    count_stride(avoidance, body, radius);
  return is_hindered && avoidance->walked <= PATIENCE_RADII * radius;
}

/* Of the guards ahead that one at `place` would overlap, the one it would be deepest in. */
static int guard_in_way(const PatrolWorld *self, int guard, Vec2 place) {
  const Body *body = patrol_guard_body(self, guard);
  double radius = radius_of(self, guard);
  int nearest = NO_INDEX;
  double least = INFINITY;
  Box near = box_around(place, radius);
  GridQuery query = grid_query(&self->broad_phase, near);
  for (int other = 0; grid_next(&query, &other);) {
    const Body *neighbour = patrol_guard_body(self, other);
    /* Those before it have moved already, and the broad phase knows only where they began the tick.
     */
    Vec2 began = other < guard ? neighbour->previous : neighbour->position;
    if (other == guard || !box_overlaps(near, box_around(began, radius_of(self, other))))
      continue;
    double gap = vec2_distance(neighbour->position, place) - radius - radius_of(self, other);
    if (gap < 0 && vec2_dot(vec2_sub(neighbour->position, body->previous), body->facing) >= 0 &&
        (gap < least || (gap == least && other < nearest))) {
      nearest = other;
      least = gap;
    }
  }
  return nearest;
}

void avoidance_veer(PatrolWorld *self, int guard, Vec2 to, bool can_search_again) {
  Body *body = patrol_guard_body(self, guard);
  int other = guard_in_way(self, guard, body->previous);
  if (!steps_aside(self, guard, other != NO_INDEX))
    return;
  Vec2 offset = vec2_sub(patrol_guard_body(self, other)->position, body->previous);
  Vec2 motion = vec2_sub(body->position, body->previous);
  double stride = vec2_length(motion);
  Vec2 aside =
      vec2_scale(vec2_left(body->facing), vec2_cross(body->facing, offset) > 0 ? -stride : stride);
  /* 0.8 and 0.6 keep the stride's length. */
  Vec2 veered = vec2_along(vec2_along(body->previous, motion, 0.8), aside, 0.6);
  /* Veering behind a corner takes a new search. */
  if (collision_is_clear(&self->guard_collision, (Segment){body->previous, veered},
                         radius_of(self, guard)) &&
      (can_search_again ||
       collision_is_clear(&self->guard_collision, (Segment){veered, to}, radius_of(self, guard))))
    body->position = veered;
}

/* By the motion of one relative to the other, so that both choose the same way round. Two that meet
 * squarely keep right. */
static int choose_side(const Body *body, const Body *other) {
  Vec2 closing = vec2_sub(vec2_sub(body->position, body->previous),
                          vec2_sub(other->position, other->previous));
  return vec2_cross(closing, vec2_sub(other->position, body->previous)) < -1e-9 ? 1 : -1;
}

static bool covers(const PatrolWorld *self, int other, int guard, Vec2 place) {
  return vec2_distance(patrol_guard_body(self, other)->position, place) <
         radius_of(self, guard) + radius_of(self, other);
}

/* A step along the tangent to the other's circle comes no closer to it. */
static bool step_round(PatrolWorld *self, int guard, int other, int side) {
  Body *body = patrol_guard_body(self, guard);
  Segment leg = patrol_guard(self, guard)->path.leg;
  Vec2 offset = vec2_sub(patrol_guard_body(self, other)->position, body->previous);
  Vec2 tangent = vec2_scale(vec2_left(vec2_unit(offset)), side);
  Vec2 aside = vec2_along(body->previous, tangent, vec2_distance(body->previous, body->position));
  double widest = real_max(MAX_SIDESTEP * (radius_of(self, guard) + radius_of(self, other)),
                           segment_point_distance(leg, body->previous));
  if (vec2_length(offset) < TOUCH_TOLERANCE || segment_point_distance(leg, aside) > widest ||
      !collision_is_clear(&self->guard_collision, (Segment){body->previous, aside},
                          radius_of(self, guard)))
    return false;
  body->position = aside;
  body->facing = vec2_unit(vec2_add(body->facing, tangent));
  return true;
}

bool avoidance_go_round(PatrolWorld *self, int guard) {
  Body *body = patrol_guard_body(self, guard);
  Guard *walker = patrol_guard(self, guard);
  int other = guard_in_way(self, guard, body->position);
  if (other == NO_INDEX)
    walker->avoidance.side = 0;
  if (!steps_aside(self, guard, other != NO_INDEX))
    return true;

  int32_t *side = &walker->avoidance.side;
  if (*side == 0)
    *side = choose_side(body, patrol_guard_body(self, other));
  if (!step_round(self, guard, other, *side) && !walker->avoidance.has_changed_side) {
    walker->avoidance.has_changed_side = true;
    *side = -*side;
    step_round(self, guard, other, *side);
  }
  return !covers(self, other, guard, walker->target);
}

bool avoidance_is_taken(const PatrolWorld *self, int guard, Vec2 place) {
  GridQuery query = grid_query(&self->broad_phase, box_around(place, radius_of(self, guard)));
  for (int other = 0; grid_next(&query, &other);)
    if (other != guard && covers(self, other, guard, place))
      return true;
  return false;
}
