#include "modes/patrol/model/route.h"

#define DEFAULT_SIDE 4.0
#define CLOSING_TOLERANCE 1e-5
#define MIN_BEND 1e-3 /* metres; each turn of a route rounds its corners to 1e-6 */

enum { STREAMS_PER_VARIANT = 16 };

static Polygon polygon_new(int count) {
  return (Polygon){mem_alloc(count, sizeof(Vec2)), count};
}

static const Field *stops_field(void) {
  return record_type_find(&route_type, "stops");
}

gboolean route_is_closed(const Route *route) {
  return route->type != ROUTE_NONE && (route->type != ROUTE_PATH || route->repeat == REPEAT_LOOP);
}

/* The corners that steps lead to from (0, 0). */
static Polygon offsets_of_steps(Polygon steps, gboolean is_closed) {
  Polygon offsets = polygon_new(steps.count + 1);
  for (int i = 0; i < steps.count; i++)
    offsets.points[i + 1] = vec2_add(offsets.points[i], steps.points[i]);
  if (is_closed && steps.count && vec2_length(offsets.points[steps.count]) < CLOSING_TOLERANCE)
    offsets.count--;
  return offsets;
}

static Polygon steps_of_corners(Polygon corners, gboolean with_closing_step) {
  Polygon steps = polygon_new(with_closing_step ? corners.count : corners.count - 1);
  for (int i = 0; i < steps.count; i++)
    steps.points[i] = tidy_point(vec2_sub(polygon_edge(corners, i).b, corners.points[i]));
  return steps;
}

static void replace_steps(Route *route, Polygon steps) {
  free(route->steps.points);
  route->steps = steps;
}

static Polygon random_offsets(const GuardEntity *guard, double seed) {
  const Route *route = &guard->route;
  RandomRouteDef def = {(int)route->sides.x, (int)route->sides.y, route->size.x, route->size.y};
  Rng rng = rng_stream((gint64)seed, entity_stream_id(&guard->entity, guard->random_id),
                       STREAM_ROUTE + STREAMS_PER_VARIANT * (int)route->variant);
  Polygon offsets = polygon_new(ROUTE_MAX_SIDES);
  offsets.count = random_route_draw(&def, &rng, offsets.points);
  for (int i = 0; i < offsets.count; i++) {
    Vec2 offset =
        vec2(offsets.points[i].x, route->clockwise ? -offsets.points[i].y : offsets.points[i].y);
    offsets.points[i] = tidy_point(vec2_rotate(offset, angle_direction(guard->entity.heading)));
  }
  return offsets;
}

static Polygon route_offsets(const GuardEntity *guard, double seed) {
  if (guard->route.type == ROUTE_NONE)
    return polygon_new(1);
  if (guard->route.type == ROUTE_RANDOM)
    return random_offsets(guard, seed);
  return offsets_of_steps(guard->route.steps, route_is_closed(&guard->route));
}

Polygon guard_route_corners(const GuardEntity *guard, double seed) {
  Polygon corners = route_offsets(guard, seed);
  corners.points[0] = guard->entity.position;
  for (int i = 1; i < corners.count; i++)
    corners.points[i] = tidy_point(vec2_add(corners.points[i], guard->entity.position));
  return corners;
}

int route_step_corner_count(const Route *route) {
  Polygon offsets = offsets_of_steps(route->steps, route_is_closed(route));
  free(offsets.points);
  return offsets.count;
}

void guard_set_route_corners(GuardEntity *guard, Polygon corners) {
  guard->entity.position = corners.points[0];
  replace_steps(&guard->route, steps_of_corners(corners, guard->route.type == ROUTE_POLYGON));
}

static void add_path_leg(GArray *legs, const Route *route, Vec2 step, int corner) {
  Leg leg = {step, 0, NAN};
  if (corner < route->stops.count) {
    const Stop *stop = (Stop *)route->stops.items + corner;
    leg.wait_ticks = ticks_from_seconds(stop->wait);
    leg.facing = stop->facing;
  }
  g_array_append_val(legs, leg);
}

static void add_path_legs(GArray *legs, const Route *route) {
  Polygon steps = route->steps;
  Polygon offsets = offsets_of_steps(steps, route_is_closed(route));
  for (int i = 0; i < steps.count; i++)
    add_path_leg(legs, route, steps.points[i], (i + 1) % offsets.count);
  if (route->repeat == REPEAT_REVERSE)
    for (int i = steps.count - 1; i >= 0; i--)
      add_path_leg(legs, route, vec2_scale(steps.points[i], -1), i);
  else if (steps.count && offsets.count > steps.count)
    add_path_leg(legs, route, vec2_scale(offsets.points[steps.count], -1), 0);
  free(offsets.points);
}

static void add_plain_legs(GArray *legs, Polygon steps) {
  for (int i = 0; i < steps.count; i++) {
    Leg leg = {steps.points[i], 0, NAN};
    g_array_append_val(legs, leg);
  }
}

GArray *guard_route_legs(const GuardEntity *guard, double seed) {
  GArray *legs = g_array_new(FALSE, FALSE, sizeof(Leg));
  if (guard->route.type == ROUTE_PATH) {
    add_path_legs(legs, &guard->route);
  } else if (guard->route.type == ROUTE_POLYGON) {
    add_plain_legs(legs, guard->route.steps);
  } else if (guard->route.type == ROUTE_RANDOM) {
    Polygon offsets = random_offsets(guard, seed);
    Polygon steps = steps_of_corners(offsets, TRUE);
    add_plain_legs(legs, steps);
    free(offsets.points);
    free(steps.points);
  }
  return legs;
}

double route_walking_ticks(const GArray *legs, double speed) {
  double ticks = 0;
  for (guint i = 0; i < legs->len; i++)
    ticks += leg_walking_ticks(&g_array_index(legs, Leg, i), speed);
  return ticks;
}

double route_waiting_ticks(const GArray *legs) {
  double ticks = 0;
  for (guint i = 0; i < legs->len; i++)
    ticks += g_array_index(legs, Leg, i).wait_ticks;
  return ticks;
}

/* To its left and back, and then to its right and back. */
static double sweep_offset(const Route *route) {
  double laps = route->offset / route->sweep_time + 0.25;
  return route->sweep * (0.5 - fabs(2 * (laps - floor(laps)) - 1));
}

static Stance walk(Stance stance, const GArray *legs, double speed, double ticks) {
  for (guint i = 0; i < legs->len && ticks > 0; i++) {
    const Leg *leg = &g_array_index(legs, Leg, i);
    double length = vec2_length(leg->step);
    double walked = real_min(length, speed * ticks / TICKS_PER_SECOND);
    if (length > 0)
      stance = (Stance){.position = vec2_along(stance.position, leg->step, walked / length),
                        .heading = angle_of(leg->step)};
    ticks -= leg_walking_ticks(leg, speed);
    if (ticks > 0 && leg->wait_ticks > 0 && !isnan(leg->facing))
      stance.heading = leg->facing;
    ticks -= leg->wait_ticks;
  }
  return stance;
}

Stance guard_stance(const Entity *entity, const Level *level) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  Stance stance = {.position = entity->position, .heading = entity->heading};
  if (guard->route.offset == 0 || guard->asleep)
    return stance;
  g_autoptr(GArray) legs = guard_route_legs(guard, level_settings(level)->seed);
  if (legs->len == 0)
    stance.heading += sweep_offset(&guard->route);
  if (legs->len == 0 || guard->params.speed == 0)
    return stance;
  double lap = route_walking_ticks(legs, guard->params.speed) + route_waiting_ticks(legs);
  return walk(stance, legs, guard->params.speed,
              fmod(ticks_from_seconds(guard->route.offset), real_max(lap, 1)));
}

double guard_lap_time(const GuardEntity *guard, double seed) {
  if (guard->params.speed == 0)
    return 0;
  g_autoptr(GArray) legs = guard_route_legs(guard, seed);
  return (route_walking_ticks(legs, guard->params.speed) + route_waiting_ticks(legs)) /
         TICKS_PER_SECOND;
}

gboolean route_corners_are_convex(Polygon corners) {
  for (int i = 0; i < corners.count; i++) {
    Segment edge = polygon_edge(corners, i);
    Vec2 onward = vec2_sub(corners.points[(i + 2) % corners.count], edge.b);
    if (fabs(vec2_cross(vec2_unit(vec2_sub(edge.b, edge.a)), onward)) < MIN_BEND)
      return FALSE;
  }
  return polygon_is_strictly_convex(corners);
}

static gboolean is_proper_polygon(Polygon corners) {
  return corners.count <= ROUTE_MAX_SIDES && route_corners_are_convex(corners);
}

void route_make_regular(Route *route, int sides) {
  Polygon old = offsets_of_steps(route->steps, TRUE);
  Vec2 centre = polygon_centre(old);
  double winding = polygon_signed_area(old) < 0 ? -1 : 1;
  if (vec2_length(centre) < 0.25)
    centre = vec2(DEFAULT_SIDE / 2, DEFAULT_SIDE / 2);
  Polygon corners = polygon_new(sides);
  for (int i = 1; i < sides; i++) {
    Vec2 corner = vec2_sub(centre, vec2_rotate(centre, angle_direction(winding * 360 * i / sides)));
    corners.points[i] = vec2(round(corner.x * 100) / 100, round(corner.y * 100) / 100);
  }
  replace_steps(route, steps_of_corners(corners, TRUE));
  free(corners.points);
  free(old.points);
}

void guard_change_route_type(GuardEntity *guard, RouteType type, double seed) {
  Route *route = &guard->route;
  Polygon offsets = route_offsets(guard, seed);
  route->type = type;
  for (int i = 0; i < route_type.field_count; i++)
    if (field_is_stored(&route_type.fields[i]) && !field_applies(&route_type.fields[i], route))
      record_reset_field(&route_type, &route_type.fields[i], route);

  if (type == ROUTE_POLYGON) {
    replace_steps(route, steps_of_corners(offsets, TRUE));
    if (!is_proper_polygon(offsets))
      route_make_regular(route, 4);
  } else if (type == ROUTE_PATH) {
    Vec2 ahead[] = {{0, 0}, vec2_scale(angle_direction(guard->entity.heading), DEFAULT_SIDE)};
    replace_steps(route,
                  steps_of_corners(offsets.count > 1 ? offsets : (Polygon){ahead, 2}, FALSE));
  }
  free(offsets.points);
}

void route_close_polygon(Route *route, Polygon before) {
  Polygon steps = route->steps;
  if (steps.count == 0) {
    route_make_regular(route, 4);
    return;
  }
  if (steps.count != before.count || steps.count < ROUTE_MIN_SIDES)
    return;
  int last = steps.count - 1;
  Vec2 *closer = &steps.points[vec2_equal(steps.points[last], before.points[last]) ? last : 0];
  Vec2 sum = {0, 0};
  for (int i = 0; i < steps.count; i++)
    sum = vec2_add(sum, steps.points[i]);
  *closer = tidy_point(vec2_sub(*closer, sum));

  Polygon now = offsets_of_steps(steps, TRUE);
  Polygon was = offsets_of_steps(before, TRUE);
  if (is_proper_polygon(was) && !is_proper_polygon(now))
    replace_steps(route, polygon_copy(before));
  free(now.points);
  free(was.points);
}

void guard_transform_route(Entity *entity, const Transform *transform) {
  Route *route = &((GuardEntity *)entity)->route;
  if (route->type == ROUTE_RANDOM && transform_mirrors(transform))
    route->clockwise = !route->clockwise;
  for (int i = 0; i < route->stops.count; i++) {
    Stop *stop = (Stop *)route->stops.items + i;
    if (!isnan(stop->facing))
      stop->facing = transform_heading(transform, stop->facing);
  }
  if (route->steps.count == 0)
    return;
  /* Rounding the corners, and not the steps, keeps a closed route closed. */
  Polygon offsets = offsets_of_steps(route->steps, FALSE);
  for (int i = 0; i < offsets.count; i++)
    offsets.points[i] = tidy_point(transform_vector(transform, offsets.points[i]));
  replace_steps(route, steps_of_corners(offsets, FALSE));
  free(offsets.points);
}

void route_insert_stop(Route *route, int corner) {
  if (corner < route->stops.count)
    field_list_insert(stops_field(), route, corner);
}

void route_remove_stop(Route *route, int corner) {
  if (corner < route->stops.count)
    field_list_remove(stops_field(), route, corner);
}
