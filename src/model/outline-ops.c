/* An overlay: every edge is split wherever another meets it, a piece is kept if the result lies on
 * just one side of it, and the kept pieces are chained into rings. Rooms nearly always share edges
 * and corners, which clipping by crossings alone gets wrong, and which need no special case here.
 * It takes the square of the edges, and spares the Flatpak a C++ geometry library. */
#include "model/outline-ops.h"

#include "base/mem.h"
#include "model/transform.h"

#define PROBE (4 * ON_LINE)
#define MIN_AREA 1e-4

enum { MAX_PIECES_PER_EDGE = 8, SPARE_PIECES = 200 };

typedef enum { UNION, DIFFERENCE, INTERSECTION } Operation;

typedef struct {
  const Polygon *outlines;
  int count;
  Operation operation;
  int pieces; /* so far; edges that run along each other make far more than there are corners */
  ARRAY(Vec2) corners;
  ARRAY(Segment) edges;
  ARRAY(Segment) kept; /* with the result on their left */
} Overlay;

static gboolean is_inside(const Overlay *self, Vec2 place) {
  int inside = 0;
  for (int i = 0; i < self->count; i++)
    inside += polygon_contains(self->outlines[i], place);
  if (self->operation == DIFFERENCE)
    return inside == 1 && polygon_contains(self->outlines[0], place);
  return self->operation == UNION ? inside > 0 : inside == self->count;
}

static void add_corner(Overlay *self, Vec2 place) {
  for (int i = 0; i < self->corners.count; i++)
    if (vec2_distance(self->corners.items[i], place) <= ON_LINE)
      return;
  array_push(&self->corners, place);
}

/* FALSE if there are too many. */
static gboolean find_corners(Overlay *self) {
  for (int i = 0; i < self->edges.count; i++)
    add_corner(self, self->edges.items[i].a);
  for (int i = 0; i < self->edges.count; i++)
    for (int j = 0; j < i; j++) {
      Segment first = self->edges.items[i];
      Segment second = self->edges.items[j];
      if (box_overlaps(segment_box(first), segment_box(second)) && segment_crosses(first, second))
        add_corner(self, tidy_point(segment_bridge(first, second).a));
      if (self->corners.count > 2 * MAX_OUTLINE_EDGES)
        return FALSE;
    }
  return TRUE;
}

static void classify(Overlay *self, Segment piece) {
  Vec2 middle = vec2_lerp(piece.a, piece.b, 0.5);
  Vec2 left = vec2_left(vec2_unit(vec2_sub(piece.b, piece.a)));
  gboolean has_left = is_inside(self, vec2_along(middle, left, PROBE));
  if (has_left == is_inside(self, vec2_along(middle, left, -PROBE)))
    return;
  if (!has_left)
    piece = (Segment){piece.b, piece.a};
  for (int i = 0; i < self->kept.count; i++)
    if (vec2_equal(self->kept.items[i].a, piece.a) && vec2_equal(self->kept.items[i].b, piece.b))
      return;
  array_push(&self->kept, piece);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer start) {
  double difference = vec2_distance(*(const Vec2 *)a, *(Vec2 *)start) -
                      vec2_distance(*(const Vec2 *)b, *(Vec2 *)start);
  return (difference > 0) - (difference < 0);
}

/* FALSE if that makes too many pieces. */
static gboolean split_edge(Overlay *self, Segment edge) {
  g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(Vec2));
  Box near = box_grow(segment_box(edge), ON_LINE);
  for (int i = 0; i < self->corners.count; i++)
    if (box_contains(near, self->corners.items[i]) &&
        segment_point_distance(edge, self->corners.items[i]) <= ON_LINE)
      g_array_append_val(stops, self->corners.items[i]);
  self->pieces += (int)stops->len;
  if (self->pieces > MAX_PIECES_PER_EDGE * self->edges.count + SPARE_PIECES)
    return FALSE;
  g_array_sort_with_data(stops, compare_distances, &edge.a);
  for (guint i = 1; i < stops->len; i++)
    classify(self, (Segment){g_array_index(stops, Vec2, i - 1), g_array_index(stops, Vec2, i)});
  return TRUE;
}

/* The sharpest turn to the left keeps apart two parts that touch at a corner. */
static int find_next(const Overlay *self, Segment last) {
  Vec2 along = vec2_sub(last.b, last.a);
  int best = -1;
  double sharpest = -INFINITY;
  for (int i = 0; i < self->kept.count; i++) {
    Segment piece = self->kept.items[i];
    if (!vec2_equal(piece.a, last.b))
      continue;
    double turn = angle_wrap(angle_of(vec2_sub(piece.b, piece.a)) - angle_of(along));
    if (turn > sharpest) {
      sharpest = turn;
      best = i;
    }
  }
  return best;
}

static Polygon without_straight_corners(Polygon ring) {
  Polygon kept = {mem_alloc(ring.count, sizeof(Vec2)), 0};
  for (int i = 0; i < ring.count; i++) {
    Segment across = {kept.count ? kept.points[kept.count - 1] : ring.points[ring.count - 1],
                      i + 1 < ring.count || !kept.count ? ring.points[(i + 1) % ring.count]
                                                        : kept.points[0]};
    if (segment_point_distance(across, ring.points[i]) > ON_LINE)
      kept.points[kept.count++] = ring.points[i];
  }
  return kept;
}

static void take_ring(Overlay *self, GArray *rings) {
  ARRAY(Vec2) ring = {0};
  for (int at = 0; at >= 0;) {
    Segment piece = self->kept.items[at];
    memmove(&self->kept.items[at], &self->kept.items[at + 1],
            (--self->kept.count - at) * sizeof(Segment));
    array_push(&ring, piece.a);
    at = vec2_equal(piece.b, ring.items[0]) ? -1 : find_next(self, piece);
  }
  Polygon outline = without_straight_corners((Polygon){ring.items, ring.count});
  if (outline.count >= 3 && fabs(polygon_signed_area(outline)) >= MIN_AREA)
    g_array_append_val(rings, outline);
  else
    free(outline.points);
  array_free(&ring);
}

static void clear_ring(gpointer ring) {
  free(((Polygon *)ring)->points);
}

static int compare_areas(gconstpointer a, gconstpointer b) {
  double difference =
      polygon_signed_area(*(const Polygon *)b) - polygon_signed_area(*(const Polygon *)a);
  return (difference > 0) - (difference < 0);
}

static GArray *overlay(const Polygon *outlines, int count, Operation operation) {
  Overlay self = {.outlines = outlines, .count = count, .operation = operation};
  GArray *rings = NULL;
  for (int i = 0; i < count; i++)
    for (int edge = 0; edge < outlines[i].count && self.edges.count <= MAX_OUTLINE_EDGES; edge++)
      array_push(&self.edges, polygon_edge(outlines[i], edge));
  gboolean fits = self.edges.count <= MAX_OUTLINE_EDGES && find_corners(&self);
  for (int i = 0; fits && i < self.edges.count; i++)
    fits = split_edge(&self, self.edges.items[i]);
  if (fits) {
    rings = g_array_new(FALSE, FALSE, sizeof(Polygon));
    g_array_set_clear_func(rings, clear_ring);
    while (self.kept.count)
      take_ring(&self, rings);
    g_array_sort(rings, compare_areas);
  }
  array_free(&self.corners);
  array_free(&self.edges);
  array_free(&self.kept);
  return rings;
}

GArray *outline_union(const Polygon *outlines, int count) {
  return overlay(outlines, count, UNION);
}

GArray *outline_difference(Polygon outline, Polygon taken) {
  return overlay((Polygon[]){outline, taken}, 2, DIFFERENCE);
}

GArray *outline_intersection(Polygon first, Polygon second) {
  return overlay((Polygon[]){first, second}, 2, INTERSECTION);
}

GArray *outline_split(Polygon outline, Segment cut) {
  Box box = polygon_box(outline);
  double reach = vec2_distance(cut.a, box_centre(box)) + vec2_length(box_size(box)) + 1;
  Vec2 along = vec2_scale(vec2_unit(vec2_sub(cut.b, cut.a)), reach);
  Vec2 corners[] = {vec2_sub(cut.a, along), vec2_add(cut.a, along),
                    vec2_add(vec2_add(cut.a, along), vec2_left(along)),
                    vec2_add(vec2_sub(cut.a, along), vec2_left(along))};
  g_autoptr(GArray) parts = outline_intersection(outline, (Polygon){corners, 4});
  g_autoptr(GArray) others = outline_difference(outline, (Polygon){corners, 4});
  if (!parts || !others)
    return NULL;
  g_array_append_vals(parts, others->data, others->len);
  g_array_set_clear_func(others, NULL);
  g_array_sort(parts, compare_areas);
  return g_steal_pointer(&parts);
}

gboolean outlines_have_hole(const GArray *outlines) {
  return outlines->len && polygon_signed_area(outline_at(outlines, outlines->len - 1)) < 0;
}
