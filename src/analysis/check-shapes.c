#include "analysis/check-shapes.h"

#include "base/angle.h"
#include "base/grid.h"

enum { MAX_MOVES = 200 };

static void widen_bounds(ProwlDocument *document, const Problem *problem) {
  Box needed =
      box_grow(entity_box(level_get(prowl_document_get_level(document), problem->slot)), 1);
  Settings *settings = prowl_document_edit(document, SETTINGS_SLOT);
  settings->bounds = box_union(settings->bounds, (Box){{floor(needed.min.x), floor(needed.min.y)},
                                                       {ceil(needed.max.x), ceil(needed.max.y)}});
}

void validate_bounds(CheckContext *context) {
  static const Fix fix = {N_("Widen the Map"), widen_bounds};
  Box bounds = level_settings(context->level)->bounds;
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    const Entity *entity = level_get(context->level, slot);
    /* What has a body takes part in the game; a wall or a marker out there does no harm. */
    gboolean matters = entity->kind->shape == SHAPE_POINT && entity->radius > 0;
    if (!entity->kind->is_editor_only && !box_is_empty(bounds) &&
        !box_overlaps(bounds, entity_frame(entity)))
      check_report(context, "out-of-bounds", matters ? SEVERITY_ERROR : SEVERITY_WARNING, slot,
                   _("%s is off the map"))
          ->fix = &fix;
  }
}

static double side(Segment line, Vec2 point) {
  return vec2_cross(vec2_sub(line.b, line.a), vec2_sub(point, line.a));
}

/* The points before and after a place on an edge, as the outline passes through it. */
static Segment passage(Polygon outline, int edge, Vec2 place) {
  Segment line = polygon_edge(outline, edge);
  if (vec2_equal(line.a, place))
    line.a = outline.points[(edge + outline.count - 1) % outline.count];
  else if (vec2_equal(line.b, place))
    line.b = outline.points[(edge + 2) % outline.count];
  return line;
}

/* Counter-clockwise round a centre, from 0 up to 360. */
static double degrees_between(Vec2 centre, Vec2 from, Vec2 to) {
  return fmod(angle_of(vec2_sub(to, centre)) - angle_of(vec2_sub(from, centre)) + 720, 360);
}

static gboolean is_sliver(double degrees) {
  return fabs(angle_wrap(degrees)) < 1e-6;
}

/* Snapping to a grid puts corners right on other edges, where the outline may cross or turn back.
 */
static gboolean crosses_at_corner(Polygon outline, int corner, int edge) {
  Vec2 place = outline.points[corner];
  if (segment_point_distance(polygon_edge(outline, edge), place) > TOUCH_TOLERANCE)
    return FALSE;
  Segment first = passage(outline, corner, place);
  Segment second = passage(outline, edge, place);
  if (vec2_equal(first.a, place) || vec2_equal(first.b, place) || vec2_equal(second.a, place) ||
      vec2_equal(second.b, place))
    return FALSE;
  double wedge = degrees_between(place, first.a, first.b);
  double in = degrees_between(place, first.a, second.a);
  double out = degrees_between(place, first.a, second.b);
  return !is_sliver(in) && !is_sliver(out) && !is_sliver(in - wedge) && !is_sliver(out - wedge) &&
         (in < wedge) != (out < wedge);
}

/* An outline that only touches itself doesn't count. */
static gboolean find_crossing(Polygon outline, WorkBudget *budget, int pair[2]) {
  Grid edges = {.budget = budget};
  gboolean is_found = FALSE;
  for (int i = 0; !is_found && i < outline.count && !work_budget_is_spent(budget); i++) {
    Segment edge = polygon_edge(outline, i);
    GridQuery query = grid_query(&edges, segment_box(edge));
    for (int j = 0; !is_found && grid_next(&query, &j);) {
      if (j == i - 1 || j == (i + 1) % outline.count)
        continue;
      Segment other = polygon_edge(outline, j);
      is_found = (side(edge, other.a) * side(edge, other.b) < -1e-12 &&
                  side(other, edge.a) * side(other, edge.b) < -1e-12) ||
                 crosses_at_corner(outline, i, j) || crosses_at_corner(outline, j, i);
      pair[0] = j;
      pair[1] = i;
    }
    grid_put(&edges, i, segment_box(edge));
  }
  grid_clear(&edges);
  return is_found;
}

/* By 2-opt moves: reversing the corners between two edges that cross uncrosses them, and never
 * lengthens the outline. No corner is lost, and a bow tie becomes the shape that was meant. */
static void untangle(ProwlDocument *document, const Problem *problem) {
  Polygon outline = ((Entity *)prowl_document_edit(document, problem->slot))->points;
  WorkBudget budget = {0};
  int pair[2];
  for (int move = 0; move < MAX_MOVES && find_crossing(outline, &budget, pair); move++)
    for (int i = pair[0] + 1, j = pair[1]; i < j; i++, j--) {
      Vec2 first = outline.points[i];
      outline.points[i] = outline.points[j];
      outline.points[j] = first;
    }
}

void validate_outlines(CheckContext *context) {
  static const Fix fix = {.label = N_("Untangle It"), .apply = untangle};
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    const Entity *entity = level_get(context->level, slot);
    int pair[2];
    if (entity->kind->shape != SHAPE_POLYGON || entity->kind->is_editor_only ||
        !find_crossing(entity->points, &context->budget, pair))
      continue;
    Problem *problem = check_report(context, "self-crossing", SEVERITY_ERROR, slot,
                                    _("The outline of %s crosses itself"));
    problem->place =
        segment_bridge(polygon_edge(entity->points, pair[1]), polygon_edge(entity->points, pair[0]))
            .a;
    problem->fix = &fix;
  }
}
