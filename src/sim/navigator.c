#include "sim/navigator.h"

#include "base/hash.h"
#include "base/heap.h"
#include "sim/visibility-graph.h"

enum {
  MAX_NODES = 8192,
  TABLE_SIZE = 2 * MAX_NODES,
  MAX_QUEUED = 4 * MAX_NODES,
  MAX_SWEEPS = 60000,
  VIEWS = 2048,
  START = 0
};

typedef struct {
  Vec2 place;
  double cost;
  int32_t parent, table_slot;
  bool is_settled;
} Node;

/* What stands between a place and the goal. The searches of one chase ask about the same places. */
typedef struct {
  Vec2 place;
  int64_t era;
  int blocker;
} View;

struct Navigator {
  const CollisionWorld *collision;
  CollisionMask mask;
  VisibilityGraph *graph;
  Vec2 goal;
  double radius;
  double length_limit; /* of the ways that are wanted */
  int sweeps;
  int64_t era; /* ends when the goal, the radius or a gate changes */
  View views[VIEWS];

  Node nodes[MAX_NODES];
  int node_count;
  int32_t table[TABLE_SIZE]; /* node + 1, by a hash of its place */
  Heap queue;                /* it never grows, so that a tick allocates nothing */
};

Navigator *navigator_new(const CollisionWorld *collision, CollisionMask mask) {
  Navigator *self = mem_alloc(1, sizeof *self);
  self->collision = collision;
  self->mask = mask;
  self->graph = visibility_graph_new(collision, mask);
  self->era = 1;
  array_reserve(&self->queue, MAX_QUEUED);
  return self;
}

void navigator_free(Navigator *self) {
  visibility_graph_free(self->graph);
  array_free(&self->queue);
  free(self);
}

static void offer(Navigator *self, Vec2 place, int parent, double cost) {
  double least_length = cost + vec2_distance(place, self->goal);
  if (self->node_count == MAX_NODES || self->queue.count == MAX_QUEUED ||
      least_length >= self->length_limit)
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
  heap_push(&self->queue, self->table[slot] - 1, least_length);
}

static int blocker_from(Navigator *self, const Node *node) {
  View *view = &self->views[node->table_slot % VIEWS];
  if (view->era != self->era || !vec2_equal(view->place, node->place))
    *view = (View){.place = node->place,
                   .era = self->era,
                   .blocker = collision_cast(self->collision, (Segment){node->place, self->goal},
                                             self->radius, self->mask)
                                  .solid};
  return view->blocker;
}

/* True if the goal is in plain reach of the node. */
static bool expand(Navigator *self, int from) {
  const Node *node = &self->nodes[from];
  int blocker = blocker_from(self, node);
  self->sweeps++;
  if (blocker == NO_SOLID)
    return true;
  VertexList vertices = visibility_graph_from(self->graph, node->place, self->radius, blocker);
  self->sweeps += vertices.sweeps;
  for (int i = 0; i < vertices.count; i++)
    offer(self, vertices.points[i], from,
          node->cost + vec2_distance(vertices.points[i], node->place));
  return false;
}

static NavPath trace_back(const Navigator *self, int last, bool arrives) {
  int length = 0;
  for (int node = last; node != START; node = self->nodes[node].parent)
    length++;
  NavPath nav_path = {.count = length < NAV_PATH_MAX_POINTS ? length : NAV_PATH_MAX_POINTS,
                      .sweeps = self->sweeps,
                      .arrives = arrives};
  for (int node = last, i = length - 1; node != START; node = self->nodes[node].parent, i--)
    if (i < NAV_PATH_MAX_POINTS)
      nav_path.points[i] = self->nodes[node].place;
  return nav_path;
}

static NavPath search(Navigator *self, Vec2 from, Vec2 to, double radius, double length_limit) {
  while (self->node_count)
    self->table[self->nodes[--self->node_count].table_slot] = 0;
  self->queue.count = self->sweeps = 0;
  if (visibility_graph_check_gates(self->graph) || !vec2_equal(self->goal, to) ||
      self->radius != radius)
    self->era++;
  self->goal = to;
  self->radius = radius;
  self->length_limit = length_limit;

  offer(self, from, START, 0);
  int nearest = START;
  while (self->queue.count && self->sweeps < MAX_SWEEPS &&
         !collision_is_over_budget(self->collision)) {
    int node = heap_pop(&self->queue).item;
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

NavPath navigator_find_path(Navigator *self, Vec2 from, Vec2 to, double radius) {
  return search(self, from, to, radius, INFINITY);
}

NavPath navigator_find_short_path(Navigator *self, Segment ends, double radius, double length) {
  return search(self, ends.a, ends.b, radius, length);
}
