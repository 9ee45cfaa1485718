#include "edit/picking.h"

#define SNAP_PIXELS 8.0

typedef struct {
  int slot;
  int rank;    /* higher is likelier */
  double miss; /* among equals, lower is likelier */
} Candidate;

static double distance_to_edges(const Entity *entity, Vec2 place) {
  double nearest = INFINITY;
  for (int i = 0; i < entity_edge_count(entity); i++)
    nearest = real_min(nearest, segment_point_distance(polygon_edge(entity->points, i), place));
  return nearest - entity->thickness / 2;
}

/* Points come before solids, solids before outlines, and the inside of a region last. */
static Candidate rate(const Entity *entity, int slot, Vec2 place, double tolerance) {
  const Kind *kind = entity->kind;
  double to_centre = vec2_distance(entity->position, place);
  if (kind->shape == SHAPE_POINT &&
      to_centre <= real_max(entity->radius, tolerance) + tolerance / 2)
    return (Candidate){slot, 4, to_centre};
  double to_edge = distance_to_edges(entity, place);
  gboolean is_inside = kind->shape != SHAPE_LINE && polygon_contains(entity->points, place);
  if (kind->is_solid && (is_inside || to_edge <= tolerance))
    return (Candidate){slot, 3, is_inside ? 0 : to_edge};
  if (to_edge <= tolerance)
    return (Candidate){slot, 2, to_edge};
  return (Candidate){slot, is_inside, fabs(polygon_signed_area(entity->points))};
}

static int compare_candidates(gconstpointer first, gconstpointer second) {
  const Candidate *a = first;
  const Candidate *b = second;
  if (a->rank != b->rank)
    return b->rank - a->rank;
  return a->miss != b->miss ? (a->miss > b->miss) - (a->miss < b->miss) : b->slot - a->slot;
}

GArray *pick_all(ProwlEditor *editor, Vec2 place, const Kind *kind) {
  double tolerance = PICK_PIXELS * prowl_editor_get_options(editor)->pixel;
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  GridQuery query = prowl_editor_query(editor, box_around(place, 2 * tolerance));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    if (!entity || entity_is_locked(entity) ||
        (kind ? !kind_is_a(entity->kind, kind) : !prowl_editor_can_pick(editor, entity)))
      continue;
    Candidate candidate = rate(entity, slot, place, tolerance);
    if (candidate.rank)
      g_array_append_val(candidates, candidate);
  }
  g_array_sort(candidates, compare_candidates);

  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val(slots, g_array_index(candidates, Candidate, i).slot);
  return slots;
}

int pick_first(ProwlEditor *editor, Vec2 place, const Kind *kind) {
  g_autoptr(GArray) slots = pick_all(editor, place, kind);
  return slots->len ? g_array_index(slots, int, 0) : NO_SLOT;
}

GArray *pick_within(ProwlEditor *editor, Box box) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  GridQuery query = prowl_editor_query(editor, box);
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    if (box_encloses(box, entity_frame(entity)) && !entity_is_locked(entity))
      g_array_append_val(slots, slot);
  }
  return slots;
}

/* Without the grid, values still keep to centimetres, which keeps files readable. */
static double round_to_step(ProwlEditor *editor, double value, const Pointer *pointer) {
  const EditorOptions *options = prowl_editor_get_options(editor);
  if (pointer->is_exact)
    return tidy(value);
  double step = options->snaps_to_grid && !pointer->control ? options->grid_step : 0.01;
  return tidy(round(value / step) * step);
}

static Vec2 snap(ProwlEditor *editor, const Pointer *pointer, gboolean ignores_selection) {
  const EditorOptions *options = prowl_editor_get_options(editor);
  Vec2 place = pointer->place;
  if (pointer->is_exact)
    return place;
  Vec2 best =
      vec2(round_to_step(editor, place.x, pointer), round_to_step(editor, place.y, pointer));
  if (!options->snaps_to_points || pointer->control)
    return best;

  double nearest = SNAP_PIXELS * options->pixel;
  GridQuery query = prowl_editor_query(editor, box_around(place, nearest));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    if (!entity || entity->kind->is_editor_only || prowl_editor_is_hidden(editor, entity) ||
        (ignores_selection && selection_has(prowl_editor_get_selection(editor), slot)))
      continue;
    for (int i = entity->kind->shape == SHAPE_POINT ? -1 : 0; i < entity->points.count; i++) {
      Vec2 point = i < 0 ? entity->position : entity->points.points[i];
      if (vec2_distance(point, place) < nearest) {
        nearest = vec2_distance(point, place);
        best = point;
      }
    }
  }
  return best;
}

Vec2 snap_point(ProwlEditor *editor, const Pointer *pointer) {
  return snap(editor, pointer, FALSE);
}
Vec2 snap_dragged_point(ProwlEditor *editor, const Pointer *pointer) {
  return snap(editor, pointer, TRUE);
}
double snap_length(ProwlEditor *editor, double length, const Pointer *pointer) {
  return round_to_step(editor, length, pointer);
}

double snap_angle(double degrees, const Pointer *pointer) {
  double step = pointer->control ? 1 : ANGLE_STEP;
  return round(degrees / step) * step;
}

Vec2 snap_next_point(ProwlEditor *editor, Vec2 from, const Pointer *pointer) {
  if (!pointer->shift)
    return snap_point(editor, pointer);
  Vec2 offset = vec2_sub(pointer->place, from);
  Vec2 direction = angle_direction(round(angle_of(offset) / ANGLE_STEP) * ANGLE_STEP);
  return tidy_point(
      vec2_along(from, direction, snap_length(editor, vec2_dot(offset, direction), pointer)));
}
