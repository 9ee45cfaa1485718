/* Puts cameras and switches on the faces of walls and obstacles. */
#include "modes/patrol/edit/fittings.h"
#include "modes/patrol/edit/tools.h"

/* From the face. Within the wall, a camera would see nothing. */
#define STANDOFF 0.1
#define MIN_REACH 0.4

static double distance_to_face(WallSpot spot, Vec2 place) {
  return vec2_distance(spot.place, place) - spot.wall->thickness / 2;
}

/* Its wall is NULL if there is none in reach. */
static WallSpot find_face(ProwlEditor *editor, Vec2 aim) {
  double nearest = real_max(MIN_REACH, PICK_PIXELS * prowl_editor_get_options(editor)->pixel);
  WallSpot best = {0};
  GridQuery query = prowl_editor_query(editor, box_around(aim, nearest));
  for (int slot = 0; grid_next(&query, &slot);) {
    const Entity *wall = level_get(prowl_editor_get_level(editor), slot);
    if (!wall || !(entity_has_walls(wall) || wall->kind == &obstacle_kind) ||
        prowl_editor_is_hidden(editor, wall))
      continue;
    WallSpot spot = wall_spot_nearest(wall, aim);
    Segment edge = wall_spot_edge(spot);
    if (distance_to_face(spot, aim) < nearest && !vec2_equal(edge.a, edge.b)) {
      nearest = distance_to_face(spot, aim);
      best = spot;
    }
  }
  return best;
}

/* Out of an obstacle. Out of a wall on the side of the aim or, if that is on its line, into its
 * room. */
static Vec2 normal_at(WallSpot spot, Vec2 aim) {
  Vec2 left = vec2_left(segment_direction(wall_spot_edge(spot)));
  double side = vec2_dot(vec2_sub(aim, spot.place), left);
  double inside = polygon_signed_area(spot.wall->points) < 0 ? -1 : 1;
  if (spot.wall->kind == &obstacle_kind)
    side = -inside;
  else if (fabs(side) < ON_LINE)
    side = inside;
  return vec2_scale(left, side < 0 ? -1 : 1);
}

void mount_on_wall(ProwlEditor *editor, Entity *entity, Vec2 aim) {
  WallSpot spot = find_face(editor, aim);
  if (!spot.wall)
    return;
  Segment edge = wall_spot_edge(spot);
  Vec2 along = segment_direction(edge);
  Vec2 normal = normal_at(spot, aim);
  double out = spot.wall->thickness / 2 + STANDOFF;
  double length = vec2_distance(edge.a, edge.b);
  double margin = real_min(out, length / 2); /* clear of the next wall */
  double share =
      real_clamp(vec2_dot(vec2_sub(entity->position, edge.a), along), margin, length - margin);
  entity->position = tidy_point(vec2_along(vec2_along(edge.a, along, share), normal, out));

  /* One that is only slid along its wall stays as it was aimed. */
  gboolean looks_out = vec2_dot(angle_direction(entity->heading), normal) > ON_LINE;
  if (record_type_find(&entity->kind->type, "heading") && (entity->id == NO_ENTITY || !looks_out))
    entity->heading = tidy(angle_of(normal));
}
