/* Joins the ends of neighbouring rays into triangles and outlines. */
#include "sim/cone.h"

#include <assert.h>

#include "sim/rays.h"

enum { TRACED = -1, MAX_DROPPED_IN_A_ROW = 32 };

#define THINNING_TOLERANCE 0.004
/* The cosine of the widest wedge that thinning may leave. */
#define WIDEST_WEDGE 0.96

/* An end of a ray's sensing, as a point of an outline. */
typedef struct {
  Vec2 place;
  int next;
} Node;

typedef struct {
  Vec2 eye;
  const double *distances;
  Node *nodes; /* one for each of the distances */
  Cone cone;
} Joiner;

static Vec2 end_towards(const Joiner *joiner, Ray ray, int end, Vec2 direction) {
  return vec2_along(joiner->eye, direction, joiner->distances[ray.first_end + end]);
}

/* Rays that differ in their number of ends are a hair apart, so the first one stands for both. */
static void fill_wedge(Joiner *joiner, Ray first, Ray last) {
  Ray other = first.end_count == last.end_count ? last : first;
  for (int i = 0; i < first.end_count; i += 2) {
    Vec2 near = end_towards(joiner, first, i, first.direction);
    Vec2 far = end_towards(joiner, first, i + 1, first.direction);
    Vec2 other_near = end_towards(joiner, other, i, last.direction);
    Vec2 other_far = end_towards(joiner, other, i + 1, last.direction);
    array_push(&joiner->cone.triangles, (Triangle){{near, far, other_far}});
    if (!vec2_equal(near, other_near))
      array_push(&joiner->cone.triangles, (Triangle){{near, other_far, other_near}});
  }
}

/* An outline runs counter-clockwise along far ends, and back along near ones. */
static void link_across(Joiner *joiner, Ray first, Ray last) {
  assert(first.end_count == last.end_count);
  for (int i = 0; i < first.end_count; i += 2) {
    joiner->nodes[first.first_end + i + 1].next = last.first_end + i + 1;
    joiner->nodes[last.first_end + i].next = first.first_end + i;
  }
}

/* Between rays a hair apart, an outline runs wherever just one of them senses. Those stretches lie
 * between the first and second of their merged ends, the third and fourth, and so on. */
static void link_along(Joiner *joiner, Ray first, Ray last) {
  assert(first.end_count % 2 == 0 && last.end_count % 2 == 0);
  for (int i = 0, j = 0; i < first.end_count || j < last.end_count;) {
    int from = 0;
    int to = 0;
    for (int taken = 0; taken < 2; taken++) {
      bool is_first =
          j == last.end_count || (i < first.end_count && joiner->distances[first.first_end + i] <=
                                                             joiner->distances[last.first_end + j]);
      bool leads_here = is_first ? i % 2 == 1 : j % 2 == 0;
      *(leads_here ? &from : &to) = is_first ? first.first_end + i++ : last.first_end + j++;
    }
    joiner->nodes[from].next = to;
  }
}

static void trace_outline(Joiner *joiner, int start) {
  ARRAY(Vec2) points = {0};
  for (Node *node = &joiner->nodes[start]; node->next != TRACED;) {
    Node *next = &joiner->nodes[node->next];
    if (vec2_distance(node->place, next->place) > TOUCH_TOLERANCE)
      array_push(&points, node->place);
    node->next = TRACED;
    node = next;
  }
  if (points.count >= 3)
    array_push(&joiner->cone.outlines, (Polygon){points.items, points.count});
  else
    array_free(&points);
}

static Vec2 end_offset(const Rays *cast, int ray, int end) {
  const Ray *item = &cast->rays.items[ray];
  return vec2_scale(item->direction, cast->distances.items[item->first_end + end]);
}

/* Whether the rays between two end on the straight borders that those two would make alone. */
static bool can_bridge(const Rays *cast, int first, int last) {
  const Ray *rays = cast->rays.items;
  if (last - first > MAX_DROPPED_IN_A_ROW || rays[last].end_count != rays[first].end_count ||
      rays[last - 1].end_count != rays[first].end_count ||
      vec2_dot(rays[first].direction, rays[last].direction) < WIDEST_WEDGE)
    return false;
  for (int end = 0; end < rays[first].end_count; end++) {
    Segment border = {end_offset(cast, first, end), end_offset(cast, last, end)};
    for (int i = first + 1; i < last; i++)
      if (segment_point_distance(border, end_offset(cast, i, end)) > THINNING_TOLERANCE)
        return false;
  }
  return true;
}

/* Most rays were cast only to close in on a corner, and slivers are slow to draw. */
static void thin_out(Rays *cast) {
  int kept = 0;
  for (int first = 0, last = 1; first < cast->rays.count; first = last++) {
    while (last + 1 < cast->rays.count && can_bridge(cast, first, last + 1))
      last++;
    cast->rays.items[kept++] = cast->rays.items[first];
  }
  cast->rays.count = kept;
}

/* Takes over the rays. */
static Cone join(Rays cast, Vec2 eye, bool is_all_round) {
  thin_out(&cast);
  const Ray *rays = cast.rays.items;
  int last = cast.rays.count - 1;
  Joiner joiner = {.eye = eye,
                   .distances = cast.distances.items,
                   .nodes = mem_alloc(cast.distances.count, sizeof(Node))};
  for (int i = 0; i < last; i++) {
    fill_wedge(&joiner, rays[i], rays[i + 1]);
    if (rays[i].end_count == rays[i + 1].end_count)
      link_across(&joiner, rays[i], rays[i + 1]);
    else
      link_along(&joiner, rays[i], rays[i + 1]);
  }
  if (is_all_round) {
    link_along(&joiner, rays[last], rays[0]);
  } else {
    link_along(&joiner, (Ray){0}, rays[0]);
    link_along(&joiner, rays[last], (Ray){0});
  }

  for (int i = 0; i <= last; i++)
    for (int end = 0; end < rays[i].end_count; end++)
      joiner.nodes[rays[i].first_end + end].place =
          end_towards(&joiner, rays[i], end, rays[i].direction);
  for (int i = 0; i <= last; i++)
    for (int end = 0; end < rays[i].end_count; end++)
      trace_outline(&joiner, rays[i].first_end + end);
  free(joiner.nodes);
  rays_clear(&cast);
  return joiner.cone;
}

Cone cone_new(const Sight *sight, const CollisionWorld *collision) {
  return join(rays_cast_sight(sight, collision), sight->eye, sight->field_of_view >= 360);
}

Cone cone_of_lamp(Lamp lamp, const CollisionWorld *collision) {
  return join(rays_cast_from(lamp.position, lamp.radius, collision, MASK_SIGHT), lamp.position,
              true);
}

void cone_clear(Cone *cone) {
  for (int i = 0; i < cone->outlines.count; i++)
    free(cone->outlines.items[i].points);
  array_free(&cone->outlines);
  array_free(&cone->triangles);
}
