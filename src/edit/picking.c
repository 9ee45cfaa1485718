#include "edit/picking.h"

#include "edit/floor-plan.h"
#include "model/prefab-copy.h"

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

gboolean pick_is_on_line(ProwlEditor *editor, const Entity *entity, Vec2 place) {
  return distance_to_edges(entity, place) <= PICK_PIXELS * prowl_editor_get_options(editor)->pixel;
}

/* Points come first, and then openings and doors, solids, outlines, and the inside of a region. */
static Candidate rate(ProwlEditor *editor, const Entity *entity, int slot, Vec2 place,
                      double tolerance) {
  const Kind *kind = entity->kind;
  double to_gap = floor_plan_of(editor)
                      ? floor_plan_of(editor)->distance_to_gap(editor, entity, place)
                      : INFINITY;
  if (to_gap <= tolerance)
    return (Candidate){slot, 4, to_gap};
  Vec2 start = entity_stance(entity, prowl_editor_get_level(editor)).position;
  double to_centre = real_min(vec2_distance(entity->position, place), vec2_distance(start, place));
  if (kind->shape == SHAPE_POINT &&
      to_centre <= real_max(entity_icon_radius(entity), tolerance) + tolerance / 2)
    return (Candidate){slot, entity_as_copy(entity) ? 4 : 5,
                       to_centre}; /* a part on it is likelier */
  double to_edge = distance_to_edges(entity, place);
  gboolean is_inside = kind->shape != SHAPE_LINE && polygon_contains(entity->points, place);
  if (kind->is_solid && (is_inside || to_edge <= tolerance))
    return (Candidate){slot, 3, is_inside ? 0 : to_edge};
  /* Of two rooms that share a wall, the one on the pointer's side is meant. */
  if (to_edge <= tolerance && floor_plan_is_room(editor, entity))
    return (Candidate){slot, 3, to_edge - is_inside * tolerance / 1000};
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

/* Whatever is there, the likeliest first. */
static GArray *list_under(ProwlEditor *editor, Vec2 place) {
  double tolerance = PICK_PIXELS * prowl_editor_get_options(editor)->pixel;
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  GridQuery query = prowl_editor_query(editor, box_around(place, 2 * tolerance));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    if (!entity || entity_is_locked(entity))
      continue;
    Candidate candidate = rate(editor, entity, slot, place, tolerance);
    if (candidate.rank)
      g_array_append_val(candidates, candidate);
  }
  g_array_sort(candidates, compare_candidates);

  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val(slots, g_array_index(candidates, Candidate, i).slot);
  return slots;
}

GArray *pick_all(ProwlEditor *editor, Vec2 place, const Kind *kind) {
  GArray *slots = list_under(editor, place);
  guint kept = 0;
  for (guint i = 0; i < slots->len; i++) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), g_array_index(slots, int, i));
    if (kind ? kind_is_a(entity->kind, kind) : prowl_editor_can_pick(editor, entity))
      g_array_index(slots, int, kept++) = g_array_index(slots, int, i);
  }
  return g_array_set_size(slots, kept);
}

gboolean pick_is_wanted(ProwlEditor *editor, const Entity *entity) {
  const Tool *tool = prowl_editor_get_tool(editor);
  return pick_is_under_way(editor) && tool->info->class->wants(tool, entity) &&
         !prowl_editor_is_hidden(editor, entity);
}

int pick_wanted(ProwlEditor *editor, Vec2 place) {
  g_autoptr(GArray) slots = list_under(editor, place);
  for (guint i = 0; i < slots->len; i++)
    if (pick_is_wanted(editor,
                       level_get(prowl_editor_get_level(editor), g_array_index(slots, int, i))))
      return g_array_index(slots, int, i);
  return NO_SLOT;
}

void pick_hover_wanted(Tool *tool, const Pointer *pointer) {
  prowl_editor_get_sketch(tool->editor)->hovered_slot = pick_wanted(tool->editor, pointer->place);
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

typedef struct {
  Vec2 place;
  double miss;
} Attraction;

static void attract(Attraction *best, Vec2 place, double miss) {
  if (miss < best->miss)
    *best = (Attraction){place, miss};
}

static Vec2 snap(ProwlEditor *editor, const Pointer *pointer, gboolean ignores_selection,
                 gboolean is_for_wall) {
  const EditorOptions *options = prowl_editor_get_options(editor);
  Vec2 place = pointer->place;
  if (pointer->is_exact)
    return place;
  Vec2 on_grid =
      vec2(round_to_step(editor, place.x, pointer), round_to_step(editor, place.y, pointer));
  if (!options->snaps_to_points || pointer->control)
    return on_grid;

  double reach = SNAP_PIXELS * options->pixel;
  Attraction corner = {.miss = reach};
  Attraction wall = {.place = on_grid, .miss = reach};
  GridQuery query = prowl_editor_query(editor, box_around(place, reach));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *entity = level_get(prowl_editor_get_level(editor), slot);
    if (!entity || entity->kind->is_editor_only || prowl_editor_is_hidden(editor, entity) ||
        (ignores_selection && selection_has(prowl_editor_get_selection(editor), slot)))
      continue;
    if (entity->kind->shape == SHAPE_POINT && !is_for_wall)
      attract(&corner, entity->position, vec2_distance(entity->position, place));
    for (int i = 0; i < entity->points.count; i++)
      attract(&corner, entity->points.points[i], vec2_distance(entity->points.points[i], place));
    if (!is_for_wall || !floor_plan_has_walls(editor, entity->kind))
      continue;
    for (int i = 0; i < entity_edge_count(entity); i++) {
      Segment edge = polygon_edge(entity->points, i);
      attract(&wall, tidy_point(segment_closest_point(edge, on_grid)),
              segment_point_distance(edge, place));
    }
  }
  return corner.miss < reach ? corner.place : wall.place;
}

Vec2 snap_point(ProwlEditor *editor, const Pointer *pointer) {
  const Kind *made = prowl_editor_get_tool(editor)->info->kind;
  return snap(editor, pointer, FALSE, made && floor_plan_has_walls(editor, made));
}
Vec2 snap_dragged_point(ProwlEditor *editor, const Pointer *pointer) {
  return snap(editor, pointer, TRUE, FALSE);
}
Vec2 snap_to_walls(ProwlEditor *editor, const Pointer *pointer, gboolean ignores_selection) {
  return snap(editor, pointer, ignores_selection, TRUE);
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
