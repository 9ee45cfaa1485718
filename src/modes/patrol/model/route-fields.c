/* The fields of a guard's route. */
#include "modes/patrol/model/route.h"

static const Choice route_types[] = {{"none", .label = N_("Sentry")},
                                     {"polygon", .label = N_("Polygon")},
                                     {"random", .label = N_("Random")},
                                     {"path", .label = N_("Path")},
                                     {0}};
static const Choice repeats[] = {
    {"loop", .label = N_("Loop")}, {"reverse", .label = N_("There and Back")}, {0}};

static gboolean is_sentry(const void *route) {
  return ((const Route *)route)->type == ROUTE_NONE;
}
static gboolean is_polygon(const void *route) {
  return ((const Route *)route)->type == ROUTE_POLYGON;
}
static gboolean is_random(const void *route) {
  return ((const Route *)route)->type == ROUTE_RANDOM;
}
static gboolean is_path(const void *route) {
  return ((const Route *)route)->type == ROUTE_PATH;
}
static gboolean has_steps(const void *route) {
  return is_polygon(route) || is_path(route);
}

static double get_side_count(const void *route) {
  return ((const Route *)route)->steps.count;
}
static void set_side_count(void *route, double sides) {
  route_make_regular(route, (int)sides);
}

static int count_corners(const void *route) {
  return route_step_corner_count(route);
}

static const Field stop_fields[] = {
    {"wait", FIELD_NUMBER, offsetof(Stop, wait), .label = N_("Wait"),
     .help = N_("How long the guard stands at this point"), .unit = UNIT_SECONDS, .max = 3600,
     .step = 0.5},
    {"facing", FIELD_NUMBER, offsetof(Stop, facing), .label = N_("Facing"),
     .help = N_("The way it faces while it waits. Unset, it faces the way it came"),
     .unit = UNIT_DEGREES, .default_value = NAN, .min = -3600, .max = 3600, .step = 15},
};
static const RecordType stop_type = RECORD_TYPE(Stop, stop_fields);

static const Field route_fields[] = {
    {"type", FIELD_CHOICE, offsetof(Route, type), .label = N_("Type"),
     .help = N_(
         "Stand still, walk a convex polygon, walk one that the seed picks, or follow a free path"),
     .choices = route_types},
    {"side_count", FIELD_NUMBER, 0, .label = N_("Sides"),
     .help = N_("Redraws the route with this many equal sides"), .flags = FIELD_WHOLE,
     .min = ROUTE_MIN_SIDES, .max = ROUTE_MAX_SIDES, .step = 1, .applies = is_polygon,
     .get = get_side_count, .set = set_side_count},
    {"steps", FIELD_POINTS, offsetof(Route, steps), .label = N_("Steps"),
     .help =
         N_("From each point to the next. On a polygon, a step starts wherever the guard stands"),
     .unit = UNIT_METRES, .max = LIMIT_POINTS, .step = 0.5, .applies = has_steps},
    {"repeat", FIELD_CHOICE, offsetof(Route, repeat), .label = N_("Repeat"),
     .help = N_("At the end of a path, go straight to its start or walk it backwards"),
     .choices = repeats, .applies = is_path},
    {"stops", FIELD_LIST, offsetof(Route, stops), .label = N_("Stops"),
     .help = N_("A wait and a facing for each point of a path, starting with the guard’s own"),
     .item_count = count_corners, .max = LIMIT_POINTS + 1, .record = &stop_type,
     .item_label = N_("Point %d"), .applies = is_path},
    {"sides", FIELD_RANGE, offsetof(Route, sides), .label = N_("Sides"),
     .help = N_("The fewest and most sides of a random route"), .flags = FIELD_WHOLE,
     .default_value = ROUTE_MIN_SIDES, .default_high = ROUTE_MAX_SIDES, .min = ROUTE_MIN_SIDES,
     .max = ROUTE_MAX_SIDES, .step = 1, .applies = is_random},
    {"size", FIELD_RANGE, offsetof(Route, size), .label = N_("Size"),
     .help = N_("The shortest and longest side of the rectangle that a random route is drawn in"),
     .unit = UNIT_METRES, .default_value = 4, .default_high = 7, .min = 0.5, .max = 10000,
     .step = 0.5, .applies = is_random},
    {"variant", FIELD_NUMBER, offsetof(Route, variant), .label = N_("Variant"),
     .help = N_("Each number gives this guard another random route from the same seed"),
     .flags = FIELD_WHOLE, .max = 1000000, .step = 1, .applies = is_random},
    {"clockwise", FIELD_FLAG, offsetof(Route, clockwise), .label = N_("Clockwise"),
     .help = N_("A random route lies to the guard’s right, and not to its left"),
     .applies = is_random},
    {"sweep", FIELD_NUMBER, offsetof(Route, sweep), .label = N_("Sweep"),
     .help = N_("The angle through which a sentry swings its gaze"), .unit = UNIT_DEGREES,
     .max = 360, .step = 15, .applies = is_sentry},
    {"sweep_time", FIELD_NUMBER, offsetof(Route, sweep_time), .label = N_("Sweep Time"),
     .help = N_("How long one sweep there and back takes"), .unit = UNIT_SECONDS,
     .default_value = 6, .min = 0.1, .max = 3600, .step = 0.5, .applies = is_sentry},
    {"offset", FIELD_NUMBER, offsetof(Route, offset), .label = N_("Offset"),
     .help = N_("How far into its lap, or its sweep, the guard starts"), .unit = UNIT_SECONDS,
     .since = 2, .max = 3600, .step = 0.5},
};
const RecordType route_type = RECORD_TYPE(Route, route_fields);
