/* out-of-bounds and self-crossing. */
#include "analysis/validators.h"
#include "base/grid.h"

static void widen_bounds(ProwlDocument *document, const Problem *problem) {
  Box needed =
      box_grow(entity_box(level_get(prowl_document_get_level(document), problem->slot)), 1);
  Settings *settings = prowl_document_edit(document, SETTINGS_SLOT);
  settings->bounds = box_union(settings->bounds, (Box){{floor(needed.min.x), floor(needed.min.y)},
                                                       {ceil(needed.max.x), ceil(needed.max.y)}});
}

void validate_bounds(Review *review) {
  static const Fix fix = {N_("Widen the Map"), widen_bounds};
  Box bounds = level_settings(review->level)->bounds;
  LEVEL_FOR_EACH (slot, review->level, NULL) {
    const Entity *entity = level_get(review->level, slot);
    /* What has a body takes part in the game; a wall or a marker out there does no harm. */
    gboolean matters = entity->kind->shape == SHAPE_POINT && entity->radius > 0;
    if (!box_is_empty(bounds) && !box_overlaps(bounds, entity_frame(entity)))
      review_report(review, "out-of-bounds", matters ? SEVERITY_ERROR : SEVERITY_WARNING, slot,
                    _("%s is off the map"))
          ->fix = &fix;
  }
}

static double side(Segment line, Vec2 point) {
  return vec2_cross(vec2_sub(line.b, line.a), vec2_sub(point, line.a));
}

/* Edges that only touch don't count. */
static gboolean find_crossing(Polygon outline, Vec2 *place) {
  Grid edges = {0};
  gboolean is_found = FALSE;
  for (int i = 0; !is_found && i < outline.count; i++) {
    Segment edge = polygon_edge(outline, i);
    GridQuery query = grid_query(&edges, segment_box(edge));
    for (int j = 0; !is_found && grid_next(&query, &j);) {
      Segment other = polygon_edge(outline, j);
      is_found = side(edge, other.a) * side(edge, other.b) < -1e-12 &&
                 side(other, edge.a) * side(other, edge.b) < -1e-12;
      *place = segment_bridge(edge, other).a;
    }
    grid_put(&edges, i, segment_box(edge));
  }
  grid_clear(&edges);
  return is_found;
}

void validate_outlines(Review *review) {
  LEVEL_FOR_EACH (slot, review->level, NULL) {
    const Entity *entity = level_get(review->level, slot);
    Vec2 place = {0, 0};
    if (entity->kind->shape == SHAPE_POLYGON && find_crossing(entity->points, &place))
      review_report(review, "self-crossing", SEVERITY_ERROR, slot,
                    _("The outline of %s crosses itself"))
          ->place = place;
  }
}
