#include "modes/patrol/edit/lap-time.h"

#include "modes/patrol/model/route.h"

#define LONGEST_LAP 86400.0

enum { BISECTIONS = 60, MAX_DECIMALS = 9 };

static const Route *route_of(const Entity *guard) {
  return &((const GuardEntity *)guard)->route;
}
static gboolean walks(const Entity *entity) {
  return entity->kind == &guard_kind && route_of(entity)->type != ROUTE_NONE;
}
static gboolean follows_path(const Entity *entity) {
  return entity->kind == &guard_kind && route_of(entity)->type == ROUTE_PATH;
}

static double get(const Entity *guard, const Level *level) {
  return round(guard_lap_time((const GuardEntity *)guard, level_settings(level)->seed) * 100) / 100;
}

static double hundredths_above(double ticks) {
  return ceil(ticks / TICKS_PER_SECOND * 100 - 1e-6) / 100;
}

/* `format` has a %g. */
static gboolean refuse(GError **error, const char *format, double number) {
  g_set_error(error, PROWL_EDIT_ERROR, 0, format, number);
  return FALSE;
}

static gboolean check_lap(const GArray *legs, double seconds, GError **error) {
  if (route_walking_ticks(legs, 1) == 0) {
    g_set_error_literal(error, PROWL_EDIT_ERROR, 0, _("The route has no length"));
    return FALSE;
  }
  return seconds <= LONGEST_LAP || refuse(error, _("A lap can take %g s at most"), LONGEST_LAP);
}

/* Each leg takes whole ticks, so the walk's length is a staircase in the speed. This finds where it
 * passes `ticks`, and takes the nearer stair. */
static double find_speed(const GArray *legs, double ticks, double fastest) {
  double slow = 0;
  double fast = fastest;
  for (int i = 0; i < BISECTIONS; i++) {
    double middle = (slow + fast) / 2;
    *(route_walking_ticks(legs, middle) > ticks ? &slow : &fast) = middle;
  }
  double over = route_walking_ticks(legs, slow);
  double under = route_walking_ticks(legs, fast);
  gboolean is_slower = over - ticks < ticks - under;
  for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
    double scale = pow(10, decimals);
    double plain = (is_slower ? floor(slow * scale) : ceil(fast * scale)) / scale;
    if (plain > 0 && route_walking_ticks(legs, plain) == (is_slower ? over : under))
      return plain;
  }
  return fast;
}

static gboolean solve_speed(Entity *entity, const Level *level, double seconds, GError **error) {
  GuardEntity *guard = (GuardEntity *)entity;
  g_autoptr(GArray) legs = guard_route_legs(guard, level_settings(level)->seed);
  if (!check_lap(legs, seconds, error))
    return FALSE;
  double fastest = record_type_find(&guard_kind.type, "speed")->max;
  double waiting = route_waiting_ticks(legs);
  double walking = ticks_from_seconds(real_max(seconds, 0)) - waiting;
  if (waiting > 0 && walking <= 0)
    return refuse(error, _("The waits alone take %g s"), hundredths_above(waiting));
  if (walking < route_walking_ticks(legs, fastest))
    return refuse(error, _("No speed makes a lap shorter than %g s"),
                  hundredths_above(waiting + route_walking_ticks(legs, fastest)));
  guard->params.speed = find_speed(legs, walking, fastest);
  return TRUE;
}

static int visits_in_lap(const Route *route, int corner, int corners) {
  return route->repeat == REPEAT_REVERSE && corner > 0 && corner < corners - 1 ? 2 : 1;
}

static double wait_at(const Route *route, int corner) {
  return corner < route->stops.count ? ((const Stop *)route->stops.items)[corner].wait : 0;
}

/* The waits keep their proportions, or are all alike if there are none. Going backwards leaves the
 * odd ticks to the start, which a lap visits once. */
static gboolean share_waits(Route *route, double ticks, GError **error) {
  const Field *stops = record_type_find(&route_type, "stops");
  double longest = record_type_find(stops->record, "wait")->max;
  int corners = route_step_corner_count(route);
  double total = 0;
  double visits = 0;
  for (int i = 0; i < corners; i++) {
    total += wait_at(route, i) * visits_in_lap(route, i, corners);
    visits += visits_in_lap(route, i, corners);
  }
  gboolean is_even = total == 0;
  double weight_left = is_even ? visits : total;
  while (is_even && ticks > 0 && route->stops.count < corners)
    field_list_insert(stops, route, route->stops.count);
  for (int i = MIN(corners, route->stops.count); i-- > 0;) {
    Stop *stop = (Stop *)route->stops.items + i;
    double weight = is_even ? 1 : stop->wait;
    double share = weight > 0 ? floor(ticks * weight / real_max(weight_left, weight) + 1e-6) : 0;
    ticks -= share * visits_in_lap(route, i, corners);
    weight_left -= weight * visits_in_lap(route, i, corners);
    stop->wait = round(share / TICKS_PER_SECOND * 100) / 100; /* which rounds back to the tick */
    if (stop->wait > longest)
      return refuse(error, _("A wait can last %g s at most"), longest);
  }
  return TRUE;
}

static gboolean solve_waits(Entity *entity, const Level *level, double seconds, GError **error) {
  GuardEntity *guard = (GuardEntity *)entity;
  g_autoptr(GArray) legs = guard_route_legs(guard, level_settings(level)->seed);
  if (!check_lap(legs, seconds, error))
    return FALSE;
  if (guard->params.speed == 0) {
    g_set_error_literal(error, PROWL_EDIT_ERROR, 0, _("With no speed it never ends a lap"));
    return FALSE;
  }
  double walking = route_walking_ticks(legs, guard->params.speed);
  double waiting = ticks_from_seconds(real_max(seconds, 0)) - walking;
  if (waiting < 0)
    return refuse(error, _("The walk alone takes %g s at this speed"), hundredths_above(walking));
  return share_waits(&guard->route, waiting, error);
}

static const Adjustment adjustments[] = {
    {N_("Speed"), walks, solve_speed}, {N_("Waits"), follows_path, solve_waits}, {0}};

const DerivedValue lap_time_value = {
    .label = N_("Lap Time"),
    .help = N_("How long a lap takes if nothing is in the way. Type one to get the speed or the "
               "waits for it"),
    .unit = UNIT_SECONDS,
    .field = "speed",
    .step = 1,
    .get = get,
    .adjustments = adjustments};
