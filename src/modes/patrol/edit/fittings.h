/* Fittings are openings and doors. This finds the walls that they lie in, and puts them there. */
#pragma once

#include "edit/editor.h"
#include "modes/patrol/model/gap.h"
#include "modes/patrol/model/walls.h"

/* The cosine of the sharpest turn in a curved wall. A sharper one is a corner. */
#define CURVE 0.9

/* A wall that a fitting lies in. */
typedef struct {
  int slot;
  WallSpot spot;
} Host;

static inline gboolean entity_is_fitting(const Entity *entity) {
  return entity->kind == &opening_kind || entity->kind == &door_kind;
}

static inline Vec2 segment_direction(Segment segment) {
  return vec2_unit(vec2_sub(segment.b, segment.a));
}

static inline Segment wall_spot_edge(WallSpot spot) {
  return polygon_edge(spot.wall->points, spot.edge);
}

Vec2 fitting_middle(const Entity *fitting);
/* How much of a wall's line it takes. */
double fitting_span(const Entity *fitting, const Entity *wall);

/* An array of Host, the likeliest first. It is empty for what is no fitting. */
GArray *fitting_list_hosts(ProwlEditor *editor, const Entity *fitting);
/* These three are FALSE if it lies in no wall. */
gboolean fitting_is_in_wall(ProwlEditor *editor, const Entity *fitting);
gboolean fitting_find_spot(ProwlEditor *editor, const Entity *fitting, WallSpot *spot);
gboolean fitting_find_gap(ProwlEditor *editor, const Entity *fitting, Segment *ends);

/* Centres it on a spot. A door runs the way that is nearer to `heading`. */
void fitting_put(Entity *fitting, WallSpot spot, double span, Vec2 heading);

/* The nearest wall that a click there would reach, of one kind unless that is NULL. */
gboolean wall_find_near(ProwlEditor *editor, Vec2 place, const Kind *kind, WallSpot *spot);
/* The spot on the same edge that is nearest to `wanted` and keeps a span between the corners of
 * every wall there. */
WallSpot wall_fit(ProwlEditor *editor, WallSpot spot, Vec2 wanted, double span);
Segment wall_gap_ends(WallSpot spot, double width);
/* Whether a drawn wall runs along there. */
gboolean wall_is_drawn_at(ProwlEditor *editor, WallSpot spot);
