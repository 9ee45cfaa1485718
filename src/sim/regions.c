#include "sim/regions.h"

#include <assert.h>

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

struct Regions {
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

static bool is_broken(const Regions *regions, const Link *link) {
  return is_open_gate(regions->collision, link->solids[0]) ||
         is_open_gate(regions->collision, link->solids[1]);
}

/* A link whose joint a third solid covers says nothing that the links to that solid don't, and
 * dense outlines and piles would have millions. Asking only later solids leaves one way standing.
 */
static bool has_stand_in(const Regions *regions, int last, Vec2 joint) {
  const CollisionWorld *collision = regions->collision;
  for (int i = last + 1; i <= last + STAND_INS && i < collision->solids.count; i++) {
    const Solid *solid = &collision->solids.items[i];
    if (solid->gate == NO_GATE && solid->mask & regions->mask &&
        segment_point_distance(solid->line, joint) <
            solid->radius + regions->radius - 3 * TOUCH_TOLERANCE)
      return true;
  }
  return false;
}

static void link_if_close(Regions *regions, int first, int second) {
  const Solid *a = &regions->collision->solids.items[first];
  const Solid *b = &regions->collision->solids.items[second];
  Segment bridge = segment_bridge(a->line, b->line);
  double needed = a->radius + b->radius + 2 * regions->radius;
  /* A circle may sink into each of the two by the tolerance. */
  if (vec2_distance(bridge.a, bridge.b) >= needed - 2 * TOUCH_TOLERANCE - ROUNDING)
    return;
  /* Rounding can make two edges along one line seem to cross, anywhere on the first. */
  bridge.b = segment_closest_point(b->line, bridge.a);
  bridge.a = segment_closest_point(a->line, bridge.b);
  Link link = {.solids = {first, second},
               .next = {regions->first_link[first], regions->first_link[second]},
               .joint = vec2_lerp(bridge.a, bridge.b, (a->radius + regions->radius) / needed)};
  work_budget_charge(collision_budget(regions->collision), STEPS_TO_TRY_LINK, link.joint);
  if (has_stand_in(regions, second, link.joint))
    return;
  regions->first_link[first] = regions->first_link[second] = regions->links.count;
  array_push(&regions->links, link);
  work_budget_charge(collision_budget(regions->collision), STEPS_TO_MAKE_LINK, link.joint);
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

static void find_links(Regions *regions) {
  const CollisionWorld *collision = regions->collision;
  bool *is_left_out = find_copies(collision);
  for (int i = 0; i < collision->solids.count; i++) {
    regions->first_link[i] = -1;
    is_left_out[i] |= !(collision->solids.items[i].mask & regions->mask);
  }
  for (int i = 0; i < collision->solids.count; i++) {
    if (is_left_out[i])
      continue;
    const Solid *solid = &collision->solids.items[i];
    GridQuery query =
        grid_query(&collision->solid_grid,
                   box_grow(segment_box(solid->line), solid->radius + 2 * regions->radius));
    for (int other = 0; !collision_is_over_budget(collision) && grid_next(&query, &other);)
      if (other > i && !is_left_out[other])
        link_if_close(regions, i, other);
  }
  free(is_left_out);
}

/* Lists the solids so that each comes after the one it hangs from in a spanning forest. */
static void span(const Regions *regions, int32_t *order, int32_t *parent_link) {
  int count = regions->collision->solids.count;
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
      for (int i = regions->first_link[solid]; i >= 0;) {
        const Link *link = &regions->links.items[i];
        int other = link->solids[!side_of(link, solid)];
        if (parent_link[other] == UNVISITED && !is_broken(regions, link)) {
          parent_link[other] = i;
          order[listed++] = other;
        }
        i = link->next[side_of(link, solid)];
      }
    }
  }
  assert(listed == count);
}

/* Each link outside the forest closes one chain. Its mark flows up the tree from both of its
 * ends, and cancels out above the solid where the two flows meet. */
static void mark_links(Regions *regions) {
  int count = regions->collision->solids.count;
  int32_t *order = mem_alloc(count, sizeof(int32_t));
  int32_t *parent_link = mem_alloc(count, sizeof(int32_t));
  uint64_t *flow = mem_alloc(count, sizeof(uint64_t));
  span(regions, order, parent_link);

  Rng rng = {0};
  for (int i = 0; i < regions->links.count; i++) {
    Link *link = &regions->links.items[i];
    link->mark = 0;
    if (parent_link[link->solids[0]] == i || parent_link[link->solids[1]] == i ||
        is_broken(regions, link))
      continue;
    link->mark = rng_next(&rng);
    flow[link->solids[0]] ^= link->mark;
    flow[link->solids[1]] ^= link->mark;
  }
  for (int i = count - 1; i >= 0; i--) {
    int solid = order[i];
    if (parent_link[solid] == ROOT)
      continue;
    Link *link = &regions->links.items[parent_link[solid]];
    link->mark = flow[solid];
    flow[link->solids[!side_of(link, solid)]] ^= flow[solid];
  }
  free(order);
  free(parent_link);
  free(flow);
}

bool regions_update(Regions *regions) {
  int64_t size = (int64_t)regions->links.count + regions->collision->solids.count;
  if (regions->links.count &&
      work_budget_spend(collision_budget(regions->collision), STEPS_TO_MARK_LINK * size,
                        regions->links.items[0].joint))
    mark_links(regions);
  regions->squares.count = 0;
  array_push(&regions->squares, (Square){0});
  return !collision_is_over_budget(regions->collision);
}

Regions *regions_new(const CollisionWorld *collision, double radius, CollisionMask mask) {
  Regions *regions = mem_alloc(1, sizeof *regions);
  regions->collision = collision;
  regions->radius = radius;
  regions->mask = mask;
  regions->first_link = mem_alloc(collision->solids.count, sizeof(int32_t));
  regions->extent = box_around(vec2(0, 0), 1);
  for (int i = 0; i < collision->solids.count; i++)
    regions->extent = box_union(regions->extent, segment_box(collision->solids.items[i].line));
  find_links(regions);
  if (regions_update(regions))
    return regions;
  regions_free(regions);
  return NULL;
}

void regions_free(Regions *regions) {
  if (!regions)
    return;
  array_free(&regions->links);
  array_free(&regions->squares);
  free(regions->first_link);
  free(regions);
}

/* Along a chain of lines, the values XOR to that of the line between its two ends. */
static uint64_t marks_crossed(const Regions *regions, Segment line) {
  uint64_t crossed = 0;
  GridQuery query =
      grid_query(&regions->collision->solid_grid, box_grow(segment_box(line), regions->radius));
  for (int solid = 0; grid_next(&query, &solid);) {
    Vec2 hub = regions->collision->solids.items[solid].line.a;
    int64_t links = 0;
    for (int i = regions->first_link[solid]; i >= 0; links++) {
      const Link *link = &regions->links.items[i];
      if (link->mark && segment_crosses(line, (Segment){hub, link->joint}))
        crossed ^= link->mark;
      i = link->next[side_of(link, solid)];
    }
    work_budget_charge(collision_budget(regions->collision), STEPS_TO_CROSS_LINK * links, hub);
  }
  return crossed;
}

/* Off the middle, because levels are drawn on round numbers and a post must not lie on a link. */
static Vec2 post_in(Vec2 corner, double size) {
  return vec2_along(corner, vec2(0.48304591539648, 0.52359877559829), size);
}

uint64_t regions_at(Regions *regions, Vec2 place) {
  Vec2 corner = regions->extent.min;
  double size = real_max(box_size(regions->extent).x, box_size(regions->extent).y);
  int square = 0;
  while (size > SMALLEST_SQUARE) {
    Vec2 outer_post = post_in(corner, size);
    size /= 2;
    int east = place.x >= corner.x + size;
    int north = place.y >= corner.y + size;
    corner = vec2_along(corner, vec2(east, north), size);
    if (!regions->squares.items[square].quarters[2 * north + east]) {
      Square quarter = {.region =
                            regions->squares.items[square].region ^
                            marks_crossed(regions, (Segment){outer_post, post_in(corner, size)})};
      regions->squares.items[square].quarters[2 * north + east] = regions->squares.count;
      array_push(&regions->squares, quarter);
    }
    square = regions->squares.items[square].quarters[2 * north + east];
  }
  return regions->squares.items[square].region ^
         marks_crossed(regions, (Segment){post_in(corner, size), place});
}
