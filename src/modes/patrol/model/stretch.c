#include "modes/patrol/model/stretch.h"

#include "model/limits.h"
#include "model/transform.h"

/* Along an edge, and to its left. */
static Vec2 seen_from(Segment edge, Vec2 point) {
  Vec2 along = vec2_unit(vec2_sub(edge.b, edge.a));
  return vec2(vec2_dot(along, vec2_sub(point, edge.a)), vec2_cross(along, vec2_sub(point, edge.a)));
}

gboolean stretch_shared(Segment edge, Segment other, double tolerance, Stretch *shared) {
  if (!box_overlaps(box_grow(segment_box(edge), tolerance), segment_box(other)))
    return FALSE;
  Vec2 a = seen_from(edge, other.a);
  Vec2 b = seen_from(edge, other.b);
  *shared = (Stretch){.from = real_max(real_min(a.x, b.x), 0),
                      .to = real_min(real_max(a.x, b.x), vec2_distance(edge.a, edge.b))};
  if (shared->to - shared->from <= ON_LINE)
    return FALSE;
  double slope = (b.y - a.y) / (b.x - a.x);
  return fabs(slope) <= PARALLEL && fabs(a.y + slope * (shared->from - a.x)) <= tolerance &&
         fabs(a.y + slope * (shared->to - a.x)) <= tolerance;
}

static int compare_stretches(gconstpointer a, gconstpointer b) {
  double difference = ((const Stretch *)a)->from - ((const Stretch *)b)->from;
  return (difference > 0) - (difference < 0);
}

GArray *stretches_invert(GArray *stretches, double length) {
  GArray *rest = g_array_new(FALSE, FALSE, sizeof(Stretch));
  double reached = 0;
  g_array_sort(stretches, compare_stretches);
  for (guint i = 0; i <= stretches->len; i++) {
    Stretch next =
        i < stretches->len ? g_array_index(stretches, Stretch, i) : (Stretch){length, length};
    Stretch left = {.from = reached, .to = next.from};
    if (left.to - left.from > ON_LINE)
      g_array_append_val(rest, left);
    reached = real_max(reached, next.to);
  }
  return rest;
}

/* A corner stays exactly as it is. */
static Vec2 point_at(Segment edge, double distance, double length) {
  if (distance <= ON_LINE || distance >= length - ON_LINE)
    return distance <= ON_LINE ? edge.a : edge.b;
  return tidy_point(vec2_lerp(edge.a, edge.b, distance / length));
}

void chains_add_edge(Chains *chains, Segment edge, GArray *missing) {
  double length = vec2_distance(edge.a, edge.b);
  g_autoptr(GArray) rest = stretches_invert(missing, length);
  for (guint i = 0; i < rest->len; i++) {
    Vec2 from = point_at(edge, g_array_index(rest, Stretch, i).from, length);
    const Chain *last = chains->count ? &chains->items[chains->count - 1] : NULL;
    if (!last || last->count == LIMIT_POINTS || !vec2_equal(last->items[last->count - 1], from)) {
      array_push(chains, (Chain){0});
      array_push(&chains->items[chains->count - 1], from);
    }
    array_push(&chains->items[chains->count - 1],
               point_at(edge, g_array_index(rest, Stretch, i).to, length));
  }
}

void chains_clear(Chains *chains) {
  for (int i = 0; i < chains->count; i++)
    array_free(&chains->items[i]);
  array_free(chains);
}
