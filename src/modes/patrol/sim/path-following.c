#include "modes/patrol/sim/path-following.h"

#include "modes/patrol/sim/avoidance.h"
#include "modes/patrol/sim/navigation.h"
#include "modes/patrol/sim/route-following.h"

enum { PAUSE_TICKS = TICKS_PER_SECOND, WAYPOINTS_TRIED = 64 };

/* Twice back past the start is a whole lap in reverse with nothing in the way. */
enum { LAPS_BACK = 2 };

/* Past this many, both ways are shut, and the guard tries the other legs by any way there is. */
enum { DEAD_ENDS_ON_LINE = 2 };

/* A way round stays this near to the line, besides the guard's own width. */
#define DETOUR_WIDTH 2.0
#define MIN_SPACING 0.25

static const Leg *leg_at(const PatrolWorld *self, const GuardDef *def, int leg) {
  return &self->def.legs.items[def->first_leg + (leg + def->leg_count) % def->leg_count];
}

/* The leg that has the stop at the corner which the guard is making for. */
static const Leg *stop_ahead(const PatrolWorld *self, int index) {
  const Guard *guard = patrol_guard(self, index);
  return leg_at(self, &self->def.guards.items[index],
                guard->next_leg - (guard->path.laps_back > 0 ? 2 : 1));
}

static double leg_length(const PathProgress *path) {
  return vec2_distance(path->leg.a, path->leg.b);
}

static Vec2 point_along(const PathProgress *path, double along) {
  return along >= leg_length(path) ? path->leg.b
                                   : vec2_lerp(path->leg.a, path->leg.b, along / leg_length(path));
}

static double along_nearest(const PathProgress *path, Vec2 place) {
  return vec2_distance(path->leg.a, segment_closest_point(path->leg, place));
}

static void take_next_leg(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  PathProgress *path = &guard->path;
  if (path->laps_back > 0 && guard->next_leg == 1 && --path->laps_back == 0)
    guard->next_leg = 0;
  bool is_back = path->laps_back > 0;
  int leg = (guard->next_leg - (is_back ? 2 : 0) + def->leg_count) % def->leg_count;
  Vec2 step = vec2_scale(leg_at(self, def, leg)->step, is_back ? -1 : 1);
  guard->next_leg = leg + 1;
  guard->avoidance = (Avoidance){0};
  path->leg = (Segment){path->leg.b, vec2_add(path->leg.b, step)};
  path->along = 0;
}

static void walk_on(PatrolWorld *self, int index, Vec2 to) {
  Guard *guard = patrol_guard(self, index);
  guard->path.phase = PATH_WALKING;
  guard->target = to;
  route_following_walk_to_stop(self, index, stop_ahead(self, index));
}

static void pause_for(PatrolWorld *self, int index, int ticks) {
  Guard *guard = patrol_guard(self, index);
  guard->path.phase = PATH_PAUSING;
  guard->target = patrol_guard_body(self, index)->position;
  action_start(&self->motion, index, action_wait(&self->motion, ticks));
}

static void turn_back(PatrolWorld *self, int index) {
  PathProgress *path = &patrol_guard(self, index)->path;
  path->dead_end = patrol_guard_body(self, index)->position;
  if (++path->dead_ends > DEAD_ENDS_ON_LINE) {
    path->dead_ends = DEAD_ENDS_ON_LINE;
    take_next_leg(self, index);
  } else {
    path->leg = (Segment){path->leg.b, path->leg.a};
    path->laps_back = path->laps_back > 0 ? 0 : LAPS_BACK;
    path->along = 0;
  }
  pause_for(self, index, PAUSE_TICKS);
}

static bool leaves_area(const PatrolWorld *self, int index, Vec2 place) {
  const GuardDef *def = &self->def.guards.items[index];
  return guard_is_outside_area(self, def, place) &&
         !guard_is_outside_area(self, def, patrol_guard_body(self, index)->position);
}

/* The next place on the leg where the guard fits, or beside it if the line grazes something. The
 * leg's end counts even with a guard on it, and even if it is a little way into a wall. */
static bool find_waypoint(PatrolWorld *self, int index, Vec2 *waypoint) {
  PathProgress *path = &patrol_guard(self, index)->path;
  Vec2 from = patrol_guard_body(self, index)->position;
  double radius = self->def.guards.items[index].radius;
  double along = real_max(path->along, along_nearest(path, from));
  for (int tried = 0; tried < WAYPOINTS_TRIED; tried++) {
    along = real_min(along + real_max(radius, MIN_SPACING), leg_length(path));
    bool is_end = along == leg_length(path);
    Vec2 point = point_along(path, along);
    if (leaves_area(self, index, point))
      return false;
    if (is_end || collision_has_room(&self->guard_collision, point, RAY_RADIUS)) {
      *waypoint = collision_nearest_room(&self->guard_collision, point, radius);
      if (vec2_distance(*waypoint, point) <= 2 * radius &&
          (is_end || !avoidance_is_taken(self, index, *waypoint))) {
        path->along = along;
        return true;
      }
    }
    if (is_end)
      break;
  }
  return false;
}

/* A guard that is far from its line may take any way back to it. */
static bool is_acceptable(const PatrolWorld *self, int index, const NavPath *nav_path) {
  const PathProgress *path = &patrol_guard(self, index)->path;
  double width = DETOUR_WIDTH + 2 * self->def.guards.items[index].radius;
  bool is_lost =
      path->dead_ends >= DEAD_ENDS_ON_LINE ||
      segment_point_distance(path->leg, patrol_guard_body(self, index)->position) > width;
  for (int i = 0; !is_lost && i < nav_path->count; i++)
    if (segment_point_distance(path->leg, nav_path->points[i]) > width ||
        leaves_area(self, index, nav_path->points[i]))
      return false;
  return nav_path->arrives;
}

void path_following_go_round(PatrolWorld *self, int index) {
  PathProgress *path = &patrol_guard(self, index)->path;
  if (vec2_distance(patrol_guard_body(self, index)->position, path->dead_end) >
      2 * self->def.guards.items[index].radius)
    path->dead_ends = 0;
  double before = path->along;
  Vec2 waypoint = {0, 0};
  NavPath nav_path = {0};
  bool has_waypoint = find_waypoint(self, index, &waypoint);
  if (has_waypoint && !navigation_find_path(self, index, waypoint, &nav_path)) {
    path->along = before;
    pause_for(self, index, 1);
  } else if (has_waypoint && is_acceptable(self, index, &nav_path)) {
    path->phase = PATH_DETOURING;
    navigation_start(self, index, waypoint);
  } else {
    turn_back(self, index);
  }
}

static void end_detour(PatrolWorld *self, int index) {
  Guard *guard = patrol_guard(self, index);
  PathProgress *path = &guard->path;
  Vec2 place = patrol_guard_body(self, index)->position;
  if (!vec2_equal(place, guard->target) && !avoidance_is_taken(self, index, guard->target)) {
    path->along = 0; /* a door shut on the way */
    path_following_go_round(self, index);
    return;
  }
  if (path->along >= leg_length(path))
    walk_on(self, index, place);
  else if (vec2_equal(place, point_along(path, path->along)))
    walk_on(self, index, path->leg.b);
  else
    path_following_go_round(self, index);
}

void path_following_carry_on(PatrolWorld *self, int index) {
  PathProgress *path = &patrol_guard(self, index)->path;
  if (path->phase == PATH_WALKING)
    take_next_leg(self, index);
  if (self->def.guards.items[index].params.speed == 0 ||
      (path->phase == PATH_WALKING &&
       vec2_equal(patrol_guard_body(self, index)->position, path->leg.a)))
    walk_on(self, index, path->leg.b);
  else if (path->phase == PATH_DETOURING)
    end_detour(self, index);
  else
    path_following_go_round(self, index);
}

void path_following_begin(PatrolWorld *self, int index) {
  Vec2 start = self->def.guards.items[index].path_start;
  patrol_guard(self, index)->path = (PathProgress){.phase = PATH_WALKING, .leg = {start, start}};
}

/* A line that is walked there and back has two legs in each place, so ties go to the present one.
 */
void path_following_join_nearest(PatrolWorld *self, int index) {
  const GuardDef *def = &self->def.guards.items[index];
  Guard *guard = patrol_guard(self, index);
  Vec2 place = patrol_guard_body(self, index)->position;
  int present = guard->next_leg - 1;
  double least = INFINITY;
  Segment leg = {def->path_start, def->path_start};
  for (int i = 0; i < def->leg_count; i++) {
    leg = (Segment){leg.b, vec2_add(leg.b, leg_at(self, def, i)->step)};
    double distance = segment_point_distance(leg, place) - (i == present) * TOUCH_TOLERANCE;
    if (distance < least) {
      least = distance;
      guard->next_leg = i + 1;
      guard->path = (PathProgress){.phase = PATH_PAUSING, .leg = leg};
    }
  }
}
