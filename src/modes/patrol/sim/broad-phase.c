#include "modes/patrol/sim/broad-phase.h"

/* On patrol the stretch is straight ahead, and halved while something solid is beside it. */
#define LONGEST_STRETCH 3.0
#define SHORTEST_STRETCH 0.2
/* Otherwise the guard may go any way. */
#define LEEWAY 0.3
#define ROUNDING 1e-6

/* A tick is not bounded, so a level pays for this many of them when it is built. */
enum { TICKS_PAID_FOR = 10 };

static Box with_body(const PatrolWorld *self, int guard, Box range) {
  return box_grow(range, self->def.guards.items[guard].radius + ROUNDING);
}

static bool meets_scenery(const PatrolWorld *self, int guard, Box range) {
  Box room = with_body(self, guard, range);
  int area = self->def.guards.items[guard].area;
  Polygon outline = area == NO_INDEX ? (Polygon){0} : self->def.zones.items[area].outline;
  for (int i = 0; i < outline.count; i++)
    if (segment_meets_box(polygon_edge(outline, i), room))
      return true;
  return collision_may_touch(&self->collision, room);
}

static void choose_range(PatrolWorld *self, int guard) {
  const Body *body = patrol_guard_body(self, guard);
  GuardProxy *proxy = &self->proxies[guard];
  Box stride = box_between(body->previous, body->position);
  proxy->range = box_grow(stride, LEEWAY);
  proxy->is_in_open = false;
  if (patrol_guard(self, guard)->state != GUARD_PATROL ||
      patrol_guard_is_navigating(patrol_guard(self, guard)))
    return;
  Vec2 ahead = vec2_sub(patrol_guard(self, guard)->target, body->position);
  double length = real_min(vec2_length(ahead), LONGEST_STRETCH);
  do {
    Vec2 end = vec2_along(body->position, vec2_unit(ahead), length);
    proxy->range = box_grow(box_include(stride, end), ROUNDING);
    proxy->is_in_open = !meets_scenery(self, guard, proxy->range);
    length /= 2;
  } while (!proxy->is_in_open && length >= SHORTEST_STRETCH);
}

static void file_again(PatrolWorld *self, int guard) {
  choose_range(self, guard);
  Box room = with_body(self, guard, self->proxies[guard].range);
  grid_put(&self->broad_phase, guard, room);
  self->proxies[guard].is_alone = true;
  GridQuery query = grid_query(&self->broad_phase, room);
  for (int other = 0; grid_next(&query, &other);)
    if (other != guard)
      self->proxies[guard].is_alone = self->proxies[other].is_alone = false;
}

static void visit_all(const Grid *grid, Box box) {
  GridQuery query = grid_query(grid, box);
  for (int item = 0; grid_next(&query, &item);)
    continue;
}

/* Each tick may test a guard against all that is near it, and against each edge of its area. */
static bool pay_for_ticks(PatrolWorld *self, int guard, WorkBudget *budget) {
  const GuardDef *def = &self->def.guards.items[guard];
  int64_t before = budget->spent;
  Box room = with_body(self, guard, self->proxies[guard].range);
  visit_all(&self->broad_phase, room);
  visit_all(&self->collision.solid_grid, room);
  int edges = def->area == NO_INDEX ? 0 : self->def.zones.items[def->area].outline.count;
  return work_budget_spend(budget, TICKS_PAID_FOR * (budget->spent - before + edges),
                           def->position);
}

bool broad_phase_init(PatrolWorld *self) {
  for (int guard = 0; guard < self->def.guards.count; guard++) {
    self->proxies[guard] =
        (GuardProxy){.range = box_around(patrol_guard_body(self, guard)->position, 0),
                     .goal_blocker = NO_SOLID,
                     .shortcut_blocker = NO_SOLID};
    grid_put(&self->broad_phase, guard, with_body(self, guard, self->proxies[guard].range));
  }
  WorkBudget *budget = self->broad_phase.budget;
  for (int guard = 0; budget && guard < self->def.guards.count; guard++)
    if (!pay_for_ticks(self, guard, budget))
      return false;
  return true;
}

/* Unlike box_contains(), this branches, which is quicker when the answer is nearly always no. */
static bool has_left(const Box *range, Vec2 place) {
  return place.x < range->min.x || place.x > range->max.x || place.y < range->min.y ||
         place.y > range->max.y;
}

void broad_phase_update(PatrolWorld *self, int first, int count) {
  const GuardProxy *proxies = self->proxies;
  const Body *bodies = self->motion.bodies;
  for (int guard = first; guard < first + count; guard++)
    if (has_left(&proxies[guard].range, bodies[guard].position) && !patrol_is_over_budget(self))
      file_again(self, guard);
}
