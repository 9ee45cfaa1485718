/* Guards. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/edit/tools.h"
#include "modes/patrol/model/guard-drawing.h"
#include "modes/patrol/model/watcher.h"

static const Choice resumes[] = {
    {"return", .label = N_("Return")}, {"here", .label = N_("Carry On")}, {0}};

static const char *links_to_area(const void *guard) {
  return area_kind.name;
}

static const Field fields[] = {
    ORIGIN_FIELDS,
    NAME_FIELD,
    POSITION_FIELD,
    HEADING_FIELD,
    RADIUS_FIELD,
    {"area", FIELD_LINK, offsetof(GuardEntity, area), .label = N_("Area"),
     .help = N_("It patrols within this area, and senses the player only there"),
     .link_kind = links_to_area},
    {"speed", FIELD_NUMBER, offsetof(GuardEntity, params.speed), .label = N_("Speed"),
     .help = N_("How fast it patrols"), .unit = UNIT_SPEED, .section = N_("Movement"),
     .default_value = 1, .max = 10000, .step = 0.25},
    {"chase_speed", FIELD_NUMBER, offsetof(GuardEntity, params.chase_speed),
     .label = N_("Chase Speed"), .help = N_("How fast it runs after the player or to a noise"),
     .unit = UNIT_SPEED, .default_value = 2, .max = 10000, .step = 0.25},
    SIGHT_FIELDS(GuardEntity, 3, 360, 0),
    {"memory", FIELD_NUMBER, offsetof(GuardEntity, params.memory), .label = N_("Memory"),
     .help = N_("How long it keeps up a chase without sensing the player"), .unit = UNIT_SECONDS,
     .max = 86400, .step = 0.5},
    {"hearing_radius", FIELD_NUMBER, offsetof(GuardEntity, params.hearing_radius),
     .label = N_("Hearing Radius"),
     .help = N_("How far away it hears a sprint or something thrown"), .unit = UNIT_METRES,
     .max = 10000, .step = 0.5},
    {"shout_radius", FIELD_NUMBER, offsetof(GuardEntity, params.shout_radius),
     .label = N_("Shout Radius"),
     .help = N_("On spotting the player, it calls the guards who are this near"),
     .unit = UNIT_METRES, .section = N_("Reactions"), .since = 2, .max = 10000, .step = 1},
    {"answers_alarm", FIELD_FLAG, offsetof(GuardEntity, answers_alarm),
     .label = N_("Answers Alarm"),
     .help = N_("It runs to where the alarm was raised, and searches until that ends"), .since = 2,
     .default_value = TRUE},
    {"resume", FIELD_CHOICE, offsetof(GuardEntity, resume), .label = N_("After a Chase"),
     .help = N_("Walk back to its starting point first, or patrol from where it stands"),
     .choices = resumes},
    {"asleep", FIELD_FLAG, offsetof(GuardEntity, asleep), .label = N_("Asleep"),
     .help = N_(
         "It notices nothing until a trigger, a shout or the alarm wakes it. Touch still catches")},
    {"route", FIELD_GROUP, offsetof(GuardEntity, route), .label = N_("Route"),
     .help = N_("Where it walks"), .record = &route_type},
    RANDOM_ID_FIELD(GuardEntity),
    WATCHER_TRIGGERS_FIELD(GuardEntity),
    TAGS_FIELD,
    GROUP_FIELD,
    PROPERTIES_FIELD,
};

static Box extent(const Entity *entity, const Level *level) {
  Polygon corners = guard_route_corners((const GuardEntity *)entity, level_settings(level)->seed);
  Box box = box_grow(polygon_box(corners), entity->radius);
  free(corners.points);
  return box;
}

static void edited(Entity *entity, const Entity *before, const Level *level) {
  GuardEntity *guard = (GuardEntity *)entity;
  const Route *old = &((const GuardEntity *)before)->route;
  RouteType type = guard->route.type;
  triggers_edited(entity, before, level);
  if (guard->route.type != old->type) {
    guard->route.type = old->type;
    guard_change_route_type(guard, type, level_settings(level)->seed);
  } else if (type == ROUTE_POLYGON &&
             !record_field_equal(record_type_find(&route_type, "steps"), &guard->route, old)) {
    route_close_polygon(&guard->route, old->steps);
  }
}

static gboolean sight(const Entity *entity, ProwlDocument *document, Sight *found) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  const Entity *area =
      level_get(prowl_document_get_level(document), prowl_document_find(document, guard->area));
  Stance start = guard_stance(entity, prowl_document_get_level(document));
  *found = (Sight){.eye = start.position,
                   .facing = angle_direction(start.heading),
                   .range = guard->params.sense_radius,
                   .field_of_view = guard->params.field_of_view,
                   .dark_range = guard->params.dark_sense_radius,
                   .area = entity_is_area(area) ? &area->points : NULL};
  return !guard->asleep && found->range > 0;
}

static Polygon route(const Entity *entity, const Level *level) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  Polygon line = guard_route_corners(guard, level_settings(level)->seed);
  if (line.count == 1) {
    line.count = 0;
  } else if (route_is_closed(&guard->route)) {
    int capacity = line.count;
    line.points = mem_reserve(line.points, &capacity, line.count + 1, sizeof(Vec2));
    line.points[line.count++] = line.points[0];
  }
  return line;
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  const GuardEntity *guard = (const GuardEntity *)entity;
  g_autoptr(GArray) legs = guard_route_legs(guard, (double)def->seed);
  GuardDef added = {
      .id = entity->id,
      .position = entity->position,
      .heading = entity->heading,
      .radius = entity->radius,
      .params = guard->params,
      .resume = guard->resume,
      .asleep = guard->asleep,
      .answers_alarm = guard->answers_alarm,
      .area = guard->area,
      .first_leg = def->legs.count,
      .leg_count = (int)legs->len,
      .has_path = guard->route.type == ROUTE_PATH && legs->len > 0,
      .path_start = entity->position,
      .sweep = guard->route.sweep,
      .sweep_ticks = ticks_from_seconds(guard->route.sweep_time),
      .offset_ticks = ticks_from_seconds(guard->route.offset),
      .triggers = triggers_build(entity, def),
  };
  array_push(&def->guards, added);
  for (guint i = 0; i < legs->len; i++)
    array_push(&def->legs, g_array_index(legs, Leg, i));
}

static double aura(const Entity *entity) {
  return ((const GuardEntity *)entity)->params.sense_radius;
}

static void check(CheckContext *context) {
  check_run(context, validate_routes);
  check_run(context, validate_posts);
}

static gboolean is_random(const Entity *guard) {
  return ((const GuardEntity *)guard)->route.type == ROUTE_RANDOM;
}

/* The steps are the legs themselves, to the last bit, so that the guard walks as it did. */
static void bake_route(GuardEntity *guard, double seed) {
  Route *baked = &guard->route;
  g_autoptr(GArray) legs = guard_route_legs(guard, seed);
  for (int i = 0; i < route_type.field_count; i++)
    if (route_type.fields[i].applies && field_applies(&route_type.fields[i], baked))
      record_reset_field(&route_type, &route_type.fields[i], baked);
  baked->type = ROUTE_POLYGON;
  free(baked->steps.points);
  baked->steps = (Polygon){mem_alloc(legs->len, sizeof(Vec2)), (int)legs->len};
  for (guint i = 0; i < legs->len; i++)
    baked->steps.points[i] = g_array_index(legs, Leg, i).step;
}

static gboolean bake(Level *level, GPtrArray *notes, GError **error) {
  LEVEL_FOR_EACH (slot, level, &guard_kind)
    if (is_random(level_get(level, slot)))
      bake_route(level->slots->pdata[slot], level_settings(level)->seed);
  return TRUE;
}

const Kind guard_kind = {.name = "guard",
                         .label = N_("Guard"),
                         .plural = N_("Guards"),
                         .help = N_("Patrols, senses the player and gives chase"),
                         .icon = "prowl-guard-symbolic",
                         .shape = SHAPE_POINT,
                         .type = RECORD_TYPE(GuardEntity, fields),
                         .is_actor = TRUE,
                         .sight = sight,
                         .stance = guard_stance,
                         .route = route,
                         .extent = extent,
                         .build = build,
                         .hue = HUE_RED,
                         .draw = guard_draw,
                         .draw_selected = guard_draw_selected,
                         .aura = aura,
                         .check = check,
                         .transform = guard_transform_route,
                         .edited = edited,
                         .dropped = guard_dropped,
                         .add_handles = guard_add_handles,
                         .caption = guard_caption,
                         .is_random = is_random,
                         .bake = bake};
