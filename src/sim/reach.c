#include "sim/reach.h"

#include "base/rng.h"

enum { UNVISITED = -2, ROOT = -1 };

/* Two solids too close to pass between. The link runs from each one's first end to the joint. */
typedef struct {
  int32_t solids[2];
  int32_t next[2]; /* the next link of each of the two solids */
  Vec2 joint;
  uint64_t mark;
} Link;

struct Reach {
  const Map *map;
  double radius;
  ARRAY(Link) links;
  int32_t *first_link;
};

static int side_of(const Link *link, int solid) {
  return link->solids[1] == solid;
}

static bool is_open_gate(const Map *map, int solid) {
  int gate = map->solids.items[solid].gate;
  return gate != NO_GATE && map->gates_open[gate];
}

static void link_if_close(Reach *reach, int first, int second) {
  const Solid *a = &reach->map->solids.items[first];
  const Solid *b = &reach->map->solids.items[second];
  Segment bridge = segment_bridge(a->line, b->line);
  double needed = a->radius + b->radius + 2 * reach->radius;
  if (vec2_distance(bridge.a, bridge.b) >= needed - TOUCH_TOLERANCE)
    return;
  Link link = {{first, second},
               {reach->first_link[first], reach->first_link[second]},
               vec2_lerp(bridge.a, bridge.b, (a->radius + reach->radius) / needed),
               0};
  reach->first_link[first] = reach->first_link[second] = reach->links.count;
  array_push(&reach->links, link);
}

static void find_links(Reach *reach) {
  const Map *map = reach->map;
  for (int i = 0; i < map->solids.count; i++)
    reach->first_link[i] = -1;
  for (int i = 0; i < map->solids.count; i++) {
    const Solid *solid = &map->solids.items[i];
    GridQuery query = grid_query(
        &map->solid_grid, box_grow(segment_box(solid->line), solid->radius + 2 * reach->radius));
    for (int other = 0; !is_open_gate(map, i) && grid_next(&query, &other);)
      if (other > i && !is_open_gate(map, other))
        link_if_close(reach, i, other);
  }
}

/* Lists the solids so that each comes after the one it hangs from in a spanning forest. */
static void span(const Reach *reach, int32_t *order, int32_t *parent_link) {
  int count = reach->map->solids.count;
  int listed = 0;
  for (int i = 0; i < count; i++)
    parent_link[i] = UNVISITED;
  for (int root = 0, visited = 0; root < count; root++) {
    if (parent_link[root] != UNVISITED)
      continue;
    parent_link[root] = ROOT;
    order[listed++] = root;
    for (; visited < listed; visited++) {
      int solid = order[visited];
      for (int i = reach->first_link[solid]; i >= 0;) {
        const Link *link = &reach->links.items[i];
        int other = link->solids[!side_of(link, solid)];
        if (parent_link[other] == UNVISITED) {
          parent_link[other] = i;
          order[listed++] = other;
        }
        i = link->next[side_of(link, solid)];
      }
    }
  }
}

/* Each link outside the forest closes one chain. Its mark flows up the tree from both of its
 * ends, and cancels out above the solid where the two flows meet. */
static void mark_links(Reach *reach) {
  int count = reach->map->solids.count;
  int32_t *order = mem_alloc(count, sizeof(int32_t));
  int32_t *parent_link = mem_alloc(count, sizeof(int32_t));
  uint64_t *flow = mem_alloc(count, sizeof(uint64_t));
  span(reach, order, parent_link);

  Rng rng = {0};
  for (int i = 0; i < reach->links.count; i++) {
    Link *link = &reach->links.items[i];
    if (parent_link[link->solids[0]] == i || parent_link[link->solids[1]] == i)
      continue;
    link->mark = rng_next(&rng);
    flow[link->solids[0]] ^= link->mark;
    flow[link->solids[1]] ^= link->mark;
  }
  for (int i = count - 1; i >= 0; i--) {
    int solid = order[i];
    if (parent_link[solid] == ROOT)
      continue;
    Link *link = &reach->links.items[parent_link[solid]];
    link->mark = flow[solid];
    flow[link->solids[!side_of(link, solid)]] ^= flow[solid];
  }
  free(order);
  free(parent_link);
  free(flow);
}

Reach *reach_new(const Map *map, double radius) {
  Reach *reach = mem_alloc(1, sizeof *reach);
  reach->map = map;
  reach->radius = radius;
  reach->first_link = mem_alloc(map->solids.count, sizeof(int32_t));
  find_links(reach);
  if (reach->links.count)
    mark_links(reach);
  return reach;
}

void reach_free(Reach *reach) {
  array_free(&reach->links);
  free(reach->first_link);
  free(reach);
}

bool reach_connects(const Reach *reach, Vec2 from, Vec2 to) {
  return reach_barriers(reach, from, to) == 0;
}

uint64_t reach_barriers(const Reach *reach, Vec2 from, Vec2 to) {
  Segment line = {from, to};
  uint64_t crossed = 0;
  GridQuery query = grid_query(&reach->map->solid_grid, box_grow(segment_box(line), reach->radius));
  for (int solid = 0; grid_next(&query, &solid);) {
    Vec2 hub = reach->map->solids.items[solid].line.a;
    for (int i = reach->first_link[solid]; i >= 0;) {
      const Link *link = &reach->links.items[i];
      if (segment_crosses(line, (Segment){hub, link->joint}))
        crossed ^= link->mark;
      i = link->next[side_of(link, solid)];
    }
  }
  return crossed;
}
