/* The patrol game's kinds, as the exporters see them. */
#include "formats/traits.h"

#include "modes/patrol/model/route.h"
#include "modes/patrol/play/builder.h"
#include "modes/patrol/sim/patrol.h"

static PatrolWorld *world_at_start(const Level *level, GError **error) {
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.watch_only = TRUE;
  return (PatrolWorld *)game_of(level->mode)->build(level, &options, error);
}

/* The steps are the legs themselves, to the last bit, so that the guard walks as it did. */
static void bake_route(GuardEntity *guard, double seed) {
  Route *route = &guard->route;
  g_autoptr(GArray) legs = guard_route_legs(guard, seed);
  for (int i = 0; i < route_type.field_count; i++)
    if (route_type.fields[i].applies && field_applies(&route_type.fields[i], route))
      record_reset_field(&route_type, &route_type.fields[i], route);
  route->type = ROUTE_POLYGON;
  free(route->steps.points);
  route->steps = (Polygon){mem_alloc(legs->len, sizeof(Vec2)), (int)legs->len};
  for (guint i = 0; i < legs->len; i++)
    route->steps.points[i] = g_array_index(legs, Leg, i).step;
}

static gboolean guard_is_random(const Entity *guard) {
  return ((const GuardEntity *)guard)->route.type == ROUTE_RANDOM;
}
static gboolean field_is_random(const Entity *field) {
  return ((const FieldEntity *)field)->count > 0;
}

static gboolean bake_guards(Level *level, const ExportJob *job, GError **error) {
  LEVEL_FOR_EACH (slot, level, &guard_kind)
    if (guard_is_random(level_get(level, slot)))
      bake_route(level->slots->pdata[slot], job->seed);
  return TRUE;
}

static Entity *treasure_from_field(const Entity *field, const PickupDef *pickup, gint32 id) {
  Entity *treasure = entity_new(&treasure_kind);
  g_autofree char *field_id = g_strdup_printf("%d", field->id);
  treasure->id = id;
  treasure->name = g_strdup(field->name);
  treasure->position = pickup->position;
  treasure->radius = pickup->radius;
  treasure->properties = members_copy(field->properties);
  treasure->record.unknown = members_copy(field->record.unknown);
  members_set(&treasure->record.unknown, BAKED_FROM_FIELD, MEMBER_NUMBER, field_id);
  return treasure;
}

/* Scattered treasures follow the placed ones in a world. Ids above all others keep that order, and
 * with it the state's hash. */
static gboolean add_scattered(Level *level, const PatrolDef *def, const ExportJob *job,
                              GError **error) {
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  gint32 last_id = ((const Entity *)entities->pdata[entities->len - 1])->id;
  int next = 0;
  LEVEL_FOR_EACH (slot, level, &treasure_kind)
    next++;
  if (def->treasures.count - next > LIMIT_ID - last_id) {
    g_set_error(error, PROWL_EXPORT_ERROR, 0,
                _("There are no ids left above %d for the scattered treasures"), last_id);
    return FALSE;
  }

  int missing = 0;
  for (guint i = 0; i < entities->len; i++) {
    const Entity *field = entities->pdata[i];
    int left = field->kind == &field_kind ? (int)((const FieldEntity *)field)->count : 0;
    for (; left && next < def->treasures.count && def->treasures.items[next].id == field->id;
         left--)
      level_append(level, treasure_from_field(field, &def->treasures.items[next++], ++last_id));
    missing += left;
  }
  if (missing)
    export_job_note(job,
                    ngettext("%d treasure is left out, as its field has no room for it",
                             "%d treasures are left out, as their fields have no room for them",
                             missing),
                    missing);
  return TRUE;
}

static gboolean bake_fields(Level *level, const ExportJob *job, GError **error) {
  PatrolWorld *world = world_at_start(level, error);
  if (!world)
    return FALSE;
  gboolean ok = add_scattered(level, &world->def, job, error);
  world_free(&world->world);
  LEVEL_FOR_EACH (slot, level, &field_kind)
    g_clear_pointer((Entity **)&level->slots->pdata[slot], entity_unref);
  return ok;
}

static Polygon guard_route(const Entity *entity) {
  const GuardEntity *guard = (const GuardEntity *)entity;
  Polygon line = guard_route_corners(guard, 0);
  if (line.count == 1) {
    line.count = 0;
  } else if (route_is_closed(&guard->route)) {
    int capacity = line.count;
    line.points = mem_reserve(line.points, &capacity, line.count + 1, sizeof(Vec2));
    line.points[line.count++] = line.points[0];
  }
  return line;
}

static GArray *guard_sights(const Level *level, GError **error) {
  PatrolWorld *world = world_at_start(level, error);
  if (!world)
    return NULL;
  GArray *sights = g_array_new(FALSE, FALSE, sizeof(Cone));
  g_array_set_clear_func(sights, (GDestroyNotify)cone_clear);
  for (int i = 0; i < world->def.guards.count; i++) {
    Sight sight = patrol_guard_sight(world, i);
    if (world->def.guards.items[i].asleep || sight.range == 0)
      continue;
    Cone cone = cone_new(&sight, &world->collision);
    g_array_append_val(sights, cone);
  }
  world_free(&world->world);
  return sights;
}

static gboolean door_is_open(const Entity *door) {
  return ((const DoorEntity *)door)->open;
}
static gboolean area_is_cover(const Entity *area) {
  return ((const AreaEntity *)area)->cover;
}

const Traits patrol_traits[] = {
    {&field_kind, .colour = 0xd99a00, .is_random = field_is_random, .bake = bake_fields},
    {&area_kind, .colour = 0x2190a4, .is_cover = area_is_cover},
    {&exit_kind, .colour = 0x26a269},
    {&door_kind, .colour = 0xa86f3c, .is_open = door_is_open},
    {&marker_kind, .colour = 0x9141ac, .symbol = SYMBOL_FLAG},
    {&treasure_kind, .colour = 0xd99a00, .symbol = SYMBOL_GEM, .is_pickup = TRUE},
    {&key_kind, .colour = 0xa86f3c, .symbol = SYMBOL_KEY, .is_pickup = TRUE},
    {&guard_kind, .colour = 0xd9383f, .symbol = SYMBOL_FIGURE, .is_random = guard_is_random,
     .bake = bake_guards, .route = guard_route, .sights = guard_sights},
    {&player_kind, .colour = 0x1c71d8, .symbol = SYMBOL_FIGURE},
    {0},
};
