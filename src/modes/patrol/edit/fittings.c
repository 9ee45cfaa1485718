#include "modes/patrol/edit/fittings.h"

#include "edit/picking.h"

Vec2 fitting_middle(const Entity *fitting) {
  return fitting->kind == &door_kind ? polygon_centre(fitting->points) : fitting->position;
}

double fitting_span(const Entity *fitting, const Entity *wall) {
  if (fitting->kind == &door_kind)
    return vec2_distance(fitting->points.points[0], fitting->points.points[1]);
  return ((const OpeningEntity *)fitting)->width + wall->thickness;
}

static gboolean runs_along(WallSpot spot, Vec2 direction) {
  return fabs(vec2_dot(wall_spot_direction(spot), direction)) >= CURVE;
}

/* Every wall near a place, the likeliest first. */
static GArray *list_walls(ProwlEditor *editor, Vec2 place, double reach) {
  g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(WallSpot));
  g_autoptr(GHashTable) slots = g_hash_table_new(NULL, NULL);
  GridQuery query = prowl_editor_query(editor, box_around(place, reach + DOOR_TOLERANCE));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *wall = level_get(prowl_editor_get_level(editor), slot);
    if (!wall || !entity_has_walls(wall))
      continue;
    g_hash_table_insert(slots, (gpointer)wall, GINT_TO_POINTER(slot));
    /* At a corner, either edge may be the one. */
    WallSpot nearest = wall_spot_nearest(wall, place);
    int count = entity_edge_count(wall);
    for (int step = -1; step <= 1; step++) {
      WallSpot spot = wall_spot_on_edge(wall, (nearest.edge + step + count) % count, place);
      if (step == 0 ||
          vec2_distance(spot.place, place) <= real_max(wall->thickness / 2, DOOR_TOLERANCE))
        g_array_append_val(spots, spot);
    }
  }
  wall_spots_rank(spots, place);
  GArray *walls = g_array_new(FALSE, FALSE, sizeof(Host));
  for (guint i = 0; i < spots->len; i++) {
    WallSpot spot = g_array_index(spots, WallSpot, i);
    Host host = {.slot = GPOINTER_TO_INT(g_hash_table_lookup(slots, spot.wall)), .spot = spot};
    g_array_append_val(walls, host);
  }
  return walls;
}

static GArray *list_hosts_at(ProwlEditor *editor, Vec2 place) {
  g_autoptr(GArray) walls = list_walls(editor, place, 0);
  GArray *hosts = g_array_new(FALSE, FALSE, sizeof(Host));
  for (guint i = 0; i < walls->len; i++) {
    Host host = g_array_index(walls, Host, i);
    if (wall_spot_holds(host.spot, place) &&
        (!hosts->len ||
         runs_along(host.spot, wall_spot_direction(g_array_index(hosts, Host, 0).spot))))
      g_array_append_val(hosts, host);
  }
  return hosts;
}

/* It lies along the wall, or is the chord of a curve in it. */
static gboolean holds_door(WallSpot middle, Segment door) {
  if (vec2_distance(middle.place, vec2_lerp(door.a, door.b, 0.5)) <= DOOR_TOLERANCE)
    return runs_along(middle, segment_direction(door));
  WallSpot end = wall_spot_nearest(middle.wall, door.a);
  if (vec2_distance(end.place, door.a) > DOOR_TOLERANCE)
    return FALSE;
  Polygon arc = gap_behind_chord(end, door.b);
  free(arc.points);
  return arc.count > 0;
}

GArray *fitting_list_hosts(ProwlEditor *editor, const Entity *fitting) {
  if (fitting->kind == &opening_kind)
    return list_hosts_at(editor, fitting->position);
  if (fitting->kind != &door_kind)
    return g_array_new(FALSE, FALSE, sizeof(Host));
  GArray *hosts = list_walls(editor, fitting_middle(fitting), 0);
  for (guint i = hosts->len; i-- > 0;)
    if (!holds_door(g_array_index(hosts, Host, i).spot, polygon_edge(fitting->points, 0)))
      g_array_remove_index(hosts, i);
  return hosts;
}

gboolean fitting_find_spot(ProwlEditor *editor, const Entity *fitting, WallSpot *spot) {
  g_autoptr(GArray) hosts = fitting_list_hosts(editor, fitting);
  if (hosts->len)
    *spot = g_array_index(hosts, Host, 0).spot;
  return hosts->len > 0;
}

gboolean fitting_is_in_wall(ProwlEditor *editor, const Entity *fitting) {
  WallSpot spot;
  return entity_is_fitting(fitting) && fitting_find_spot(editor, fitting, &spot);
}

gboolean fitting_find_gap(ProwlEditor *editor, const Entity *fitting, Segment *ends) {
  WallSpot spot;
  if (!fitting_find_spot(editor, fitting, &spot))
    return FALSE;
  *ends = fitting->kind == &door_kind
              ? polygon_edge(fitting->points, 0)
              : wall_gap_ends(spot, ((const OpeningEntity *)fitting)->width);
  return TRUE;
}

void fitting_put(Entity *fitting, WallSpot spot, double span, Vec2 heading) {
  if (fitting->kind == &opening_kind) {
    fitting->position = tidy_point(spot.place);
    return;
  }
  Segment ends = wall_gap_ends(spot, span - spot.wall->thickness);
  gboolean is_reversed = vec2_dot(segment_direction(ends), heading) < 0;
  fitting->points.points[is_reversed] = ends.a;
  fitting->points.points[!is_reversed] = ends.b;
}

gboolean wall_find_near(ProwlEditor *editor, Vec2 place, const Kind *kind, WallSpot *spot) {
  double reach = PICK_PIXELS * prowl_editor_get_options(editor)->pixel;
  g_autoptr(GArray) walls = list_walls(editor, place, reach);
  for (guint i = 0; i < walls->len; i++) {
    WallSpot near = g_array_index(walls, Host, i).spot;
    if ((!kind || near.wall->kind == kind) && !prowl_editor_is_hidden(editor, near.wall) &&
        vec2_distance(near.place, place) <= reach + near.wall->thickness / 2) {
      *spot = near;
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether the wall stops or turns sharply after an edge, or before it if `way` is -1. */
static gboolean has_corner(WallSpot spot, int way) {
  Polygon points = spot.wall->points;
  int count = entity_edge_count(spot.wall);
  int next = spot.edge + way;
  if ((next < 0 || next == count) && count < points.count &&
      !vec2_equal(points.points[0], points.points[count]))
    return TRUE;
  return vec2_dot(wall_spot_direction(spot),
                  segment_direction(polygon_edge(points, (next + count) % count))) < CURVE;
}

WallSpot wall_fit(ProwlEditor *editor, WallSpot spot, Vec2 wanted, double span) {
  g_autoptr(GArray) hosts = list_hosts_at(editor, spot.place);
  Host own = {NO_SLOT, spot};
  g_array_prepend_val(hosts, own);
  Vec2 along = wall_spot_direction(spot);
  double low = -INFINITY;
  double high = INFINITY;
  for (guint i = 0; i < hosts->len; i++) {
    WallSpot host = g_array_index(hosts, Host, i).spot;
    Segment edge = wall_spot_edge(host);
    int way = vec2_dot(wall_spot_direction(host), along) > 0 ? 1 : -1;
    double a = vec2_dot(vec2_sub(edge.a, spot.place), along);
    double b = vec2_dot(vec2_sub(edge.b, spot.place), along);
    double from = has_corner(host, -way) ? real_max(low, real_min(a, b) + span / 2) : low;
    double to = has_corner(host, way) ? real_min(high, real_max(a, b) - span / 2) : high;
    if (from <= to) {
      low = from;
      high = to;
    } else if (i == 0) {
      low = high = (a + b) / 2;
    }
  }
  double distance = real_clamp(vec2_dot(vec2_sub(wanted, spot.place), along), low, high);
  return wall_spot_on_edge(spot.wall, spot.edge, vec2_along(spot.place, along, distance));
}

Segment wall_gap_ends(WallSpot spot, double width) {
  Polygon gap = gap_around(spot, width, FALSE);
  Segment ends = {tidy_point(gap.points[0]), tidy_point(gap.points[gap.count - 1])};
  free(gap.points);
  return ends;
}

gboolean wall_is_drawn_at(ProwlEditor *editor, WallSpot spot) {
  g_autoptr(GArray) hosts = list_hosts_at(editor, spot.place);
  for (guint i = 0; i < hosts->len; i++)
    if (g_array_index(hosts, Host, i).spot.wall->kind == &wall_kind)
      return TRUE;
  return FALSE;
}
