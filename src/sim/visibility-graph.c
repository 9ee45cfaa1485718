#include "sim/visibility-graph.h"

#include <assert.h>

#include "base/angle.h"
#include "base/hash.h"

enum {
  CORNERS = 8,
  MAX_SWEEPS = 8192, /* for one place */
  MAX_POINTS = MAX_SWEEPS + 2 * CORNERS,
  ANSWERS_PER_SOLID = 64,
  MAX_ANSWERS = 1 << 15,
  POINTS_PER_ANSWER = 8,
};

/* An octagon's corners lie this much further out than its sides, plus a little for rounding. */
#define OCTAGON_REACH 1.0834
/* A line touches the octagon at a corner if it is within 22.5 degrees of square to the spoke. */
#define TANGENT_LIMIT 0.3837

typedef struct {
  Vec2 place;
  double radius;
  int blocker;
  VertexList list;
} Answer;

/* The arrays never grow. When one is full, everything is forgotten. */
struct VisibilityGraph {
  const CollisionWorld *collision;
  CollisionMask mask;
  Vec2 spokes[CORNERS];
  bool *gates_open; /* as they were for the answers */
  ARRAY(Answer) answers;
  ARRAY(Vec2) points;
  int32_t *table; /* answer + 1, by a hash of its question */
  int table_size;

  /* The solids to get round from the place in hand. */
  int32_t *blockers;
  bool *is_blocker;
  int blocker_count;
};

VisibilityGraph *visibility_graph_new(const CollisionWorld *collision, CollisionMask mask) {
  VisibilityGraph *self = mem_alloc(1, sizeof *self);
  self->collision = collision;
  self->mask = mask;
  for (int i = 0; i < CORNERS; i++)
    self->spokes[i] = angle_direction((i + 0.5) * 360 / CORNERS);
  self->gates_open = mem_alloc(collision->gate_count, sizeof(bool));
  int answers = (int)real_min((double)collision->solids.count * ANSWERS_PER_SOLID, MAX_ANSWERS);
  array_reserve(&self->answers, answers + 1);
  array_reserve(&self->points, answers * POINTS_PER_ANSWER + MAX_POINTS);
  self->table_size = 2 * self->answers.capacity;
  self->table = mem_alloc(self->table_size, sizeof(int32_t));
  self->blockers = mem_alloc(collision->solids.count, sizeof(int32_t));
  self->is_blocker = mem_alloc(collision->solids.count, sizeof(bool));
  return self;
}

void visibility_graph_free(VisibilityGraph *self) {
  free(self->gates_open);
  array_free(&self->answers);
  array_free(&self->points);
  free(self->table);
  free(self->blockers);
  free(self->is_blocker);
  free(self);
}

static void forget(VisibilityGraph *self) {
  self->answers.count = self->points.count = 0;
  memset(self->table, 0, self->table_size * sizeof(int32_t));
}

bool visibility_graph_check_gates(VisibilityGraph *self) {
  size_t size = self->collision->gate_count * sizeof(bool);
  if (!size || memcmp(self->gates_open, self->collision->gates_open, size) == 0)
    return false;
  memcpy(self->gates_open, self->collision->gates_open, size);
  forget(self);
  return true;
}

static void add_blocker(VisibilityGraph *self, int solid) {
  if (!self->is_blocker[solid]) {
    self->is_blocker[solid] = true;
    self->blockers[self->blocker_count++] = solid;
  }
}

static void try_corners(VisibilityGraph *self, Answer *answer, Vec2 end, double solid_radius) {
  double reach = (solid_radius + answer->radius) * OCTAGON_REACH;
  /* From inside the octagon no corner is a tangent, and any may be the way out. */
  bool is_inside = vec2_distance(answer->place, end) < reach - TOUCH_TOLERANCE;
  for (int i = 0; i < CORNERS; i++) {
    Vec2 corner = vec2_along(end, self->spokes[i], reach);
    Vec2 line = vec2_sub(corner, answer->place);
    double length = vec2_length(line);
    bool is_tangent = fabs(vec2_dot(line, self->spokes[i])) <= TANGENT_LIMIT * length;
    if (!(is_tangent || is_inside) || length <= TOUCH_TOLERANCE)
      continue;
    answer->list.sweeps++;
    int solid = collision_cast(self->collision, (Segment){answer->place, corner}, answer->radius,
                               self->mask)
                    .solid;
    if (solid != NO_SOLID) {
      add_blocker(self, solid);
    } else {
      array_push(&self->points, corner);
      answer->list.count++;
    }
  }
}

static Answer work_out(VisibilityGraph *self, Vec2 place, double radius, int blocker) {
  Answer answer = {.place = place,
                   .radius = radius,
                   .blocker = blocker,
                   .list.points = self->points.items + self->points.count};
  add_blocker(self, blocker);
  /* The way may also go on round the solid at hand, away from the goal. */
  GridQuery beside = grid_query(&self->collision->solid_grid, box_around(place, 2 * radius));
  for (int solid = 0; grid_next(&beside, &solid);)
    add_blocker(self, solid);
  for (int i = 0; i < self->blocker_count && answer.list.sweeps < MAX_SWEEPS &&
                  !collision_is_over_budget(self->collision);
       i++) {
    const Solid *solid = &self->collision->solids.items[self->blockers[i]];
    try_corners(self, &answer, solid->line.a, solid->radius);
    try_corners(self, &answer, solid->line.b, solid->radius);
  }
  while (self->blocker_count)
    self->is_blocker[self->blockers[--self->blocker_count]] = false;
  return answer;
}

VertexList visibility_graph_from(VisibilityGraph *self, Vec2 place, double radius, int blocker) {
  if (self->answers.count == self->answers.capacity ||
      self->points.count + MAX_POINTS > self->points.capacity)
    forget(self);
  uint32_t slot = (uint32_t)hash_real(hash_vec2(blocker, place), radius) % self->table_size;
  for (; self->table[slot]; slot = (slot + 1) % self->table_size) {
    const Answer *known = &self->answers.items[self->table[slot] - 1];
    if (vec2_equal(known->place, place) && known->radius == radius && known->blocker == blocker)
      return known->list;
  }
  Answer answer = work_out(self, place, radius, blocker);
  if (collision_is_over_budget(self->collision))
    return answer.list; /* it may be short, so it isn't remembered */
  /* Answers point into the array of points, so it must not have moved. */
  assert(answer.list.points + answer.list.count == self->points.items + self->points.count);
  array_push(&self->answers, answer);
  self->table[slot] = self->answers.count;
  return answer.list;
}
