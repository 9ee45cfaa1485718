#include "sim/navigator.h"

#include "base/angle.h"
#include "base/hash.h"

enum {
  MAX_NODES = 8192,
  TABLE_SIZE = 2 * MAX_NODES,
  MAX_QUEUED = 4 * MAX_NODES,
  MAX_SWEEPS = 60000,
  CORNERS = 8,
  START = 0
};

/* An octagon's corners lie this much further out than its sides, plus a little for rounding. */
#define OCTAGON_REACH 1.0834
/* A line touches the octagon at a corner if it is within 22.5 degrees of square to the spoke. */
#define TANGENT_LIMIT 0.3837

typedef struct {
  Vec2 place;
  double cost;
  int32_t parent, table_slot;
  bool is_settled;
} Node;

typedef struct {
  double estimate;
  int32_t node;
} Queued;

struct Navigator {
  const Map *map;
  Vec2 spokes[CORNERS];
  Vec2 goal;
  double radius;
  int sweeps;

  Node nodes[MAX_NODES];
  int node_count;
  int32_t table[TABLE_SIZE]; /* node + 1, by a hash of its place */
  Queued queue[MAX_QUEUED];  /* a binary heap */
  int queue_count;

  /* The solids to get round from the node in hand. */
  int32_t *blockers;
  bool *is_blocker;
  int blocker_count;
};

Navigator *navigator_new(const Map *map) {
  Navigator *self = mem_alloc(1, sizeof *self);
  self->map = map;
  self->blockers = mem_alloc(map->solids.count, sizeof(int32_t));
  self->is_blocker = mem_alloc(map->solids.count, sizeof(bool));
  for (int i = 0; i < CORNERS; i++)
    self->spokes[i] = angle_direction((i + 0.5) * 360 / CORNERS);
  return self;
}

void navigator_free(Navigator *self) {
  free(self->blockers);
  free(self->is_blocker);
  free(self);
}

static void enqueue(Navigator *self, Queued entry) {
  int i = self->queue_count++;
  for (; i > 0 && entry.estimate < self->queue[(i - 1) / 2].estimate; i = (i - 1) / 2)
    self->queue[i] = self->queue[(i - 1) / 2];
  self->queue[i] = entry;
}

static int dequeue(Navigator *self) {
  int best = self->queue[0].node;
  Queued last = self->queue[--self->queue_count];
  int i = 0;
  for (int child = 1; child < self->queue_count; i = child, child = 2 * i + 1) {
    if (child + 1 < self->queue_count &&
        self->queue[child + 1].estimate < self->queue[child].estimate)
      child++;
    if (last.estimate <= self->queue[child].estimate)
      break;
    self->queue[i] = self->queue[child];
  }
  self->queue[i] = last;
  return best;
}

static void offer(Navigator *self, Vec2 place, int parent, double cost) {
  if (self->node_count == MAX_NODES || self->queue_count == MAX_QUEUED)
    return;
  int slot = (int)(hash_vec2(0, place) % TABLE_SIZE);
  while (self->table[slot] && !vec2_equal(self->nodes[self->table[slot] - 1].place, place))
    slot = (slot + 1) % TABLE_SIZE;
  if (!self->table[slot]) {
    self->nodes[self->node_count] = (Node){.place = place, .cost = INFINITY, .table_slot = slot};
    self->table[slot] = ++self->node_count;
  }
  Node *node = &self->nodes[self->table[slot] - 1];
  if (node->is_settled || cost >= node->cost)
    return;
  node->cost = cost;
  node->parent = parent;
  enqueue(self, (Queued){cost + vec2_distance(place, self->goal), self->table[slot] - 1});
}

static void add_blocker(Navigator *self, int solid) {
  if (!self->is_blocker[solid]) {
    self->is_blocker[solid] = true;
    self->blockers[self->blocker_count++] = solid;
  }
}

/* Whether the line is free. If not, what blocks it joins the solids to get round. */
static bool try_line(Navigator *self, Vec2 from, Vec2 to) {
  self->sweeps++;
  int solid = map_sweep(self->map, (Segment){from, to}, self->radius).solid;
  if (solid != NO_SOLID)
    add_blocker(self, solid);
  return solid == NO_SOLID;
}

static void try_corners(Navigator *self, int from, Vec2 end, double solid_radius) {
  const Node *node = &self->nodes[from];
  double reach = (solid_radius + self->radius) * OCTAGON_REACH;
  /* From inside the octagon no corner is a tangent, and any may be the way out. */
  bool is_inside = vec2_distance(node->place, end) < reach - TOUCH_TOLERANCE;
  for (int i = 0; i < CORNERS; i++) {
    Vec2 corner = vec2_along(end, self->spokes[i], reach);
    Vec2 line = vec2_sub(corner, node->place);
    double length = vec2_length(line);
    bool is_tangent = fabs(vec2_dot(line, self->spokes[i])) <= TANGENT_LIMIT * length;
    if ((is_tangent || is_inside) && length > TOUCH_TOLERANCE &&
        try_line(self, node->place, corner))
      offer(self, corner, from, node->cost + length);
  }
}

/* True if the goal is in plain reach of the node. */
static bool expand(Navigator *self, int from) {
  bool sees_goal = try_line(self, self->nodes[from].place, self->goal);
  /* The way may also go on round the solid at hand, away from the goal. */
  GridQuery beside =
      grid_query(&self->map->solid_grid, box_around(self->nodes[from].place, 2 * self->radius));
  for (int solid = 0; !sees_goal && grid_next(&beside, &solid);)
    add_blocker(self, solid);
  for (int i = 0; i < self->blocker_count; i++) {
    const Solid *solid = &self->map->solids.items[self->blockers[i]];
    try_corners(self, from, solid->line.a, solid->radius);
    try_corners(self, from, solid->line.b, solid->radius);
  }
  while (self->blocker_count)
    self->is_blocker[self->blockers[--self->blocker_count]] = false;
  return sees_goal;
}

static Way trace_back(const Navigator *self, int last, bool arrives) {
  int length = 0;
  for (int node = last; node != START; node = self->nodes[node].parent)
    length++;
  Way way = {.count = length < WAY_MAX_POINTS ? length : WAY_MAX_POINTS, .arrives = arrives};
  for (int node = last, i = length - 1; node != START; node = self->nodes[node].parent, i--)
    if (i < WAY_MAX_POINTS)
      way.points[i] = self->nodes[node].place;
  return way;
}

Way navigator_find_way(Navigator *self, Vec2 from, Vec2 to, double radius) {
  while (self->node_count)
    self->table[self->nodes[--self->node_count].table_slot] = 0;
  self->queue_count = self->sweeps = 0;
  self->goal = to;
  self->radius = radius;

  offer(self, from, START, 0);
  int nearest = START;
  while (self->queue_count && self->sweeps < MAX_SWEEPS) {
    int node = dequeue(self);
    if (self->nodes[node].is_settled)
      continue;
    self->nodes[node].is_settled = true;
    if (expand(self, node))
      return trace_back(self, node, true);
    if (vec2_distance(self->nodes[node].place, to) < vec2_distance(self->nodes[nearest].place, to))
      nearest = node;
  }
  return trace_back(self, nearest, false);
}
