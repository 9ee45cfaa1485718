#include "sim/reach.h"

#include "base/hash.h"
#include "base/rng.h"

enum { UNVISITED = -2, ROOT = -1, STAND_INS = 4 };

/* A link is paid for by its memory: a whole budget buys 400 MB of them. */
enum { STEPS_TO_MAKE_LINK = 100 };
enum { STEPS_TO_TRY_LINK = 16, STEPS_TO_MARK_LINK = 6, STEPS_TO_CROSS_LINK = 4 };

#define SMALLEST_SQUARE 4.0
#define ROUNDING 1e-9

/* Two solids too close to pass between. The link runs from each one's first end to the joint. */
typedef struct {
  int32_t solids[2];
  int32_t next[2]; /* the next link of each of the two solids */
  Vec2 joint;
  uint64_t mark;
} Link;

/* A square of a quadtree that grows where it is asked. Knowing the region at a post in each keeps
 * every line short, in whatever order places are asked about. */
typedef struct {
  uint64_t region;
  int32_t quarters[4]; /* 0 until needed */
} Square;

struct Reach {
  const CollisionWorld *collision;
  double radius;
  CollisionMask mask;
  ARRAY(Link) links;
  int32_t *first_link;
  Box extent;
  ARRAY(Square) squares;
};

static int side_of(const Link *link, int solid) {
  return link->solids[1] == solid;
}

static bool is_open_gate(const CollisionWorld *collision, int solid) {
  int gate = collision->solids.items[solid].gate;
  return gate != NO_GATE && collision->gates_open[gate];
}

static bool is_broken(const Reach *reach, const Link *link) {
  return is_open_gate(reach->collision, link->solids[0]) ||
         is_open_gate(reach->collision, link->solids[1]);
}

/* A link whose joint a third solid covers says nothing that the links to that solid don't, and
 * dense outlines and piles would have millions. Asking only later solids leaves one way standing.
 */
static bool has_stand_in(const Reach *reach, int last, Vec2 joint) {
  const CollisionWorld *collision = reach->collision;
  for (int i = last + 1; i <= last + STAND_INS && i < collision->solids.count; i++) {
    const Solid *solid = &collision->solids.items[i];
    if (solid->gate == NO_GATE && solid->mask & reach->mask &&
        segment_point_distance(solid->line, joint) <
            solid->radius + reach->radius - 3 * TOUCH_TOLERANCE)
      return true;
  }
  return false;
}

static void link_if_close(Reach *reach, int first, int second) {
  const Solid *a = &reach->collision->solids.items[first];
  const Solid *b = &reach->collision->solids.items[second];
  Segment bridge = segment_bridge(a->line, b->line);
  double needed = a->radius + b->radius + 2 * reach->radius;
  /* A circle may sink into each of the two by the tolerance. */
  if (vec2_distance(bridge.a, bridge.b) >= needed - 2 * TOUCH_TOLERANCE - ROUNDING)
    return;
  /* Rounding can make two edges along one line seem to cross, anywhere on the first. */
  bridge.b = segment_closest_point(b->line, bridge.a);
  bridge.a = segment_closest_point(a->line, bridge.b);
  Link link = {{first, second},
               {reach->first_link[first], reach->first_link[second]},
               vec2_lerp(bridge.a, bridge.b, (a->radius + reach->radius) / needed),
               0};
  work_budget_charge(collision_budget(reach->collision), STEPS_TO_TRY_LINK, link.joint);
  if (has_stand_in(reach, second, link.joint))
    return;
  reach->first_link[first] = reach->first_link[second] = reach->links.count;
  array_push(&reach->links, link);
  work_budget_charge(collision_budget(reach->collision), STEPS_TO_MAKE_LINK, link.joint);
}

static uint64_t hash_solid(const Solid *solid) {
  return hash_int(
      hash_vec2(hash_vec2(hash_vec2(0, solid->line.a), solid->line.b), vec2(solid->radius, 0)),
      (int64_t)solid->gate * (MASK_ALL + 1) + solid->mask);
}

/* Flags each solid that has a later copy, as when a shape is pasted in place many times. */
static bool *find_copies(const CollisionWorld *collision) {
  bool *is_copied = mem_alloc(collision->solids.count, sizeof(bool));
  size_t size = 2 * (size_t)collision->solids.count + 1;
  uint64_t *table = mem_alloc(size, sizeof(uint64_t));
  for (int i = collision->solids.count - 1; i >= 0; i--) {
    uint64_t hash = hash_solid(&collision->solids.items[i]) | 1;
    size_t slot = hash % size;
    while (table[slot] && table[slot] != hash)
      slot = (slot + 1) % size;
    is_copied[i] = table[slot] == hash;
    table[slot] = hash;
  }
  free(table);
  return is_copied;
}

static void find_links(Reach *reach) {
  const CollisionWorld *collision = reach->collision;
  bool *is_left_out = find_copies(collision);
  for (int i = 0; i < collision->solids.count; i++) {
    reach->first_link[i] = -1;
    is_left_out[i] |= !(collision->solids.items[i].mask & reach->mask);
  }
  for (int i = 0; i < collision->solids.count; i++) {
    if (is_left_out[i])
      continue;
    const Solid *solid = &collision->solids.items[i];
    GridQuery query =
        grid_query(&collision->solid_grid,
                   box_grow(segment_box(solid->line), solid->radius + 2 * reach->radius));
    for (int other = 0; !collision_is_over_budget(collision) && grid_next(&query, &other);)
      if (other > i && !is_left_out[other])
        link_if_close(reach, i, other);
  }
  free(is_left_out);
}

/* Lists the solids so that each comes after the one it hangs from in a spanning forest. */
static void span(const Reach *reach, int32_t *order, int32_t *parent_link) {
  int count = reach->collision->solids.count;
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
        if (parent_link[other] == UNVISITED && !is_broken(reach, link)) {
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
  int count = reach->collision->solids.count;
  int32_t *order = mem_alloc(count, sizeof(int32_t));
  int32_t *parent_link = mem_alloc(count, sizeof(int32_t));
  uint64_t *flow = mem_alloc(count, sizeof(uint64_t));
  span(reach, order, parent_link);

  Rng rng = {0};
  for (int i = 0; i < reach->links.count; i++) {
    Link *link = &reach->links.items[i];
    link->mark = 0;
    if (parent_link[link->solids[0]] == i || parent_link[link->solids[1]] == i ||
        is_broken(reach, link))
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

bool reach_update(Reach *reach) {
  int64_t size = (int64_t)reach->links.count + reach->collision->solids.count;
  if (reach->links.count &&
      work_budget_spend(collision_budget(reach->collision), STEPS_TO_MARK_LINK * size,
                        reach->links.items[0].joint))
    mark_links(reach);
  reach->squares.count = 0;
  array_push(&reach->squares, (Square){0});
  return !collision_is_over_budget(reach->collision);
}

Reach *reach_new(const CollisionWorld *collision, double radius, CollisionMask mask) {
  Reach *reach = mem_alloc(1, sizeof *reach);
  reach->collision = collision;
  reach->radius = radius;
  reach->mask = mask;
  reach->first_link = mem_alloc(collision->solids.count, sizeof(int32_t));
  reach->extent = box_around(vec2(0, 0), 1);
  for (int i = 0; i < collision->solids.count; i++)
    reach->extent = box_union(reach->extent, segment_box(collision->solids.items[i].line));
  find_links(reach);
  if (reach_update(reach))
    return reach;
  reach_free(reach);
  return NULL;
}

void reach_free(Reach *reach) {
  if (!reach)
    return;
  array_free(&reach->links);
  array_free(&reach->squares);
  free(reach->first_link);
  free(reach);
}

/* Along a chain of lines, the values XOR to that of the line between its two ends. */
static uint64_t marks_crossed(const Reach *reach, Segment line) {
  uint64_t crossed = 0;
  GridQuery query =
      grid_query(&reach->collision->solid_grid, box_grow(segment_box(line), reach->radius));
  for (int solid = 0; grid_next(&query, &solid);) {
    Vec2 hub = reach->collision->solids.items[solid].line.a;
    int64_t links = 0;
    for (int i = reach->first_link[solid]; i >= 0; links++) {
      const Link *link = &reach->links.items[i];
      if (link->mark && segment_crosses(line, (Segment){hub, link->joint}))
        crossed ^= link->mark;
      i = link->next[side_of(link, solid)];
    }
    work_budget_charge(collision_budget(reach->collision), STEPS_TO_CROSS_LINK * links, hub);
  }
  return crossed;
}

/* Off the middle, because levels are drawn on round numbers and a post must not lie on a link. */
static Vec2 post_in(Vec2 corner, double size) {
  return vec2_along(corner, vec2(0.48304591539648, 0.52359877559829), size);
}

uint64_t reach_region(Reach *reach, Vec2 place) {
  Vec2 corner = reach->extent.min;
  double size = real_max(box_size(reach->extent).x, box_size(reach->extent).y);
  int square = 0;
  while (size > SMALLEST_SQUARE) {
    Vec2 outer_post = post_in(corner, size);
    size /= 2;
    int east = place.x >= corner.x + size;
    int north = place.y >= corner.y + size;
    corner = vec2_along(corner, vec2(east, north), size);
    if (!reach->squares.items[square].quarters[2 * north + east]) {
      Square quarter = {.region =
                            reach->squares.items[square].region ^
                            marks_crossed(reach, (Segment){outer_post, post_in(corner, size)})};
      reach->squares.items[square].quarters[2 * north + east] = reach->squares.count;
      array_push(&reach->squares, quarter);
    }
    square = reach->squares.items[square].quarters[2 * north + east];
  }
  return reach->squares.items[square].region ^
         marks_crossed(reach, (Segment){post_in(corner, size), place});
}
