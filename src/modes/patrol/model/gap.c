#include "modes/patrol/model/gap.h"

#include "modes/patrol/model/stretch.h"

/* The cosine of the sharpest turn that is a bend in one wall, and not a corner between two. */
#define BEND 0.7
/* Of an arc to its chord: a door takes no more than about a third of a circle. */
#define MAX_BULGE 1.25

enum { WIDENINGS = 4 };

typedef ARRAY(Vec2) Points;

WallSpot wall_spot_on_edge(const Entity *wall, int edge, Vec2 near) {
  return (WallSpot){.wall = wall,
                    .edge = edge,
                    .place = segment_closest_point(polygon_edge(wall->points, edge), near)};
}

WallSpot wall_spot_nearest(const Entity *wall, Vec2 near) {
  WallSpot best = wall_spot_on_edge(wall, 0, near);
  for (int edge = 1; edge < entity_edge_count(wall); edge++) {
    WallSpot spot = wall_spot_on_edge(wall, edge, near);
    if (vec2_distance(spot.place, near) < vec2_distance(best.place, near))
      best = spot;
  }
  return best;
}

gboolean wall_spot_holds(WallSpot spot, Vec2 place) {
  return vec2_distance(spot.place, place) <= real_max(spot.wall->thickness / 2, DOOR_TOLERANCE);
}

Vec2 wall_spot_direction(WallSpot spot) {
  Segment edge = polygon_edge(spot.wall->points, spot.edge);
  return vec2_unit(vec2_sub(edge.b, edge.a));
}

/* Which ways an edge goes on from a spot: 1 along a direction, 2 against it, or both. */
static int ways_from(WallSpot spot, Vec2 direction) {
  Segment edge = polygon_edge(spot.wall->points, spot.edge);
  double a = vec2_dot(vec2_sub(edge.a, spot.place), direction);
  double b = vec2_dot(vec2_sub(edge.b, spot.place), direction);
  return (real_max(a, b) > ON_LINE) + 2 * (real_min(a, b) < -ON_LINE);
}

/* By itself, or as the next room's wall does. */
static gboolean runs_past(WallSpot spot, const GArray *spots) {
  Vec2 along = wall_spot_direction(spot);
  int ways = ways_from(spot, along);
  for (guint i = 0; i < spots->len && ways != 3; i++) {
    WallSpot other = g_array_index(spots, WallSpot, i);
    if (fabs(vec2_cross(along, wall_spot_direction(other))) <= PARALLEL &&
        vec2_distance(other.place, spot.place) <= DOOR_TOLERANCE)
      ways |= ways_from(other, along);
  }
  return ways == 3;
}

typedef struct {
  WallSpot spot;
  double miss;
} Ranked;

static int compare_ranked(gconstpointer first, gconstpointer second) {
  const Ranked *a = first;
  const Ranked *b = second;
  if (a->miss != b->miss)
    return a->miss < b->miss ? -1 : 1;
  if (a->spot.wall->thickness != b->spot.wall->thickness)
    return a->spot.wall->thickness > b->spot.wall->thickness ? -1 : 1;
  if (a->spot.wall->id != b->spot.wall->id)
    return a->spot.wall->id < b->spot.wall->id ? -1 : 1;
  return a->spot.edge - b->spot.edge;
}

/* Nearer comes first. Where a wall ends on another, the one that runs past is meant. */
void wall_spots_rank(GArray *spots, Vec2 place) {
  if (spots->len < 2)
    return;
  g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < spots->len; i++) {
    WallSpot spot = g_array_index(spots, WallSpot, i);
    double penalty = runs_past(spot, spots) ? 0 : spot.wall->thickness / 2 + DOOR_TOLERANCE;
    Ranked item = {.spot = spot, .miss = tidy(vec2_distance(spot.place, place) + penalty)};
    g_array_append_val(ranked, item);
  }
  g_array_sort(ranked, compare_ranked);
  g_array_set_size(spots, 0);
  for (guint i = 0; i < ranked->len; i++)
    if (g_hash_table_add(seen, (gpointer)g_array_index(ranked, Ranked, i).spot.wall))
      g_array_append_val(spots, g_array_index(ranked, Ranked, i).spot);
}

/* Goes along a wall one edge at a time, forwards or backwards. */
typedef struct {
  const Entity *wall;
  int edge, way, edges_left;
  Segment line; /* in the direction of walking */
} Walk;

static Segment edge_towards(const Entity *wall, int edge, int way) {
  Segment line = polygon_edge(wall->points, edge);
  return way > 0 ? line : (Segment){line.b, line.a};
}

static Walk walk_from(WallSpot spot, int way) {
  return (Walk){.wall = spot.wall,
                .edge = spot.edge,
                .way = way,
                .edges_left = entity_edge_count(spot.wall) - 1,
                .line = edge_towards(spot.wall, spot.edge, way)};
}

static Vec2 direction_of(Segment line) {
  return vec2_unit(vec2_sub(line.b, line.a));
}

/* FALSE at a corner or an end. */
static gboolean walk_on(Walk *walk) {
  Polygon points = walk->wall->points;
  int count = entity_edge_count(walk->wall);
  gboolean is_ring =
      count == points.count || vec2_equal(points.points[0], points.points[points.count - 1]);
  while (walk->edges_left-- > 0) {
    walk->edge += walk->way;
    if (!is_ring && (walk->edge < 0 || walk->edge >= count))
      return FALSE;
    walk->edge = (walk->edge + count) % count;
    Segment next = edge_towards(walk->wall, walk->edge, walk->way);
    if (vec2_equal(next.a, next.b))
      continue;
    if (vec2_dot(direction_of(walk->line), direction_of(next)) < BEND)
      return FALSE;
    walk->line = next;
    return TRUE;
  }
  return FALSE;
}

/* Adds the corners on one side of a spot, and then where the wall leaves a circle round it. FALSE
 * if the wall turns or ends before that. */
static gboolean add_side(Points *points, WallSpot spot, int way, double radius,
                         gboolean overshoots) {
  Walk walk = walk_from(spot, way);
  gboolean goes_on = TRUE;
  while (goes_on && vec2_distance(walk.line.b, spot.place) < radius) {
    array_push(points, walk.line.b);
    goes_on = walk_on(&walk);
  }
  Vec2 along = direction_of(walk.line);
  Vec2 offset = vec2_sub(spot.place, walk.line.a);
  double aside = vec2_cross(along, offset);
  double ahead = vec2_dot(along, offset) + sqrt(real_max(radius * radius - aside * aside, 0));
  if (goes_on || overshoots)
    array_push(points, vec2_along(walk.line.a, along, ahead));
  return goes_on;
}

/* On a bend the ends are nearer to each other than twice the radius, so it grows until they are
 * far enough apart. */
Polygon gap_around(WallSpot spot, double width, gboolean overshoots) {
  double span = width + spot.wall->thickness;
  double radius = span / 2;
  Points points = {0};
  for (int attempt = 0; attempt < WIDENINGS; attempt++) {
    points.count = 0;
    gboolean fits = add_side(&points, spot, -1, radius, overshoots);
    for (int i = 0, j = points.count - 1; i < j; i++, j--) {
      Vec2 first = points.items[i];
      points.items[i] = points.items[j];
      points.items[j] = first;
    }
    fits &= add_side(&points, spot, 1, radius, overshoots);
    double chord = vec2_distance(points.items[0], points.items[points.count - 1]);
    if (!fits || chord > span - 1e-9 || chord < radius)
      break;
    radius *= span / chord;
  }
  return (Polygon){points.items, points.count};
}

Polygon gap_behind_chord(WallSpot from, Vec2 to) {
  double longest = MAX_BULGE * vec2_distance(from.place, to);
  Points points = {0};
  for (int way = -1; way <= 1; way += 2) {
    Walk walk = walk_from(from, way);
    points.count = 0;
    array_push(&points, from.place);
    double length = 0;
    do {
      Vec2 last = points.items[points.count - 1];
      Vec2 end = segment_closest_point((Segment){last, walk.line.b}, to);
      gboolean is_there = vec2_distance(end, to) <= DOOR_TOLERANCE;
      array_push(&points, is_there ? end : walk.line.b);
      length += vec2_distance(last, points.items[points.count - 1]);
      if (is_there && length <= longest)
        return (Polygon){points.items, points.count};
    } while (length <= longest && walk_on(&walk));
  }
  array_free(&points);
  return (Polygon){0};
}
