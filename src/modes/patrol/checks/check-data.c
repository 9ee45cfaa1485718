/* The patrol mode's part in analysis. */
#include "modes/patrol/checks/check-data.h"

#include "modes/patrol/bot/bot.h"
#include "modes/patrol/play/builder.h"
#include "modes/patrol/playtesters/playtesting.h"
#include "modes/patrol/sim/doors.h"
#include "modes/patrol/sim/triggers.h"

PatrolCheckData *check_data_new(const Level *level, double seed, WorkBudget *budget,
                                GCancellable *cancellable) {
  PlayOptions options = {seed, {NAN, NAN}, TRUE, cancellable};
  PatrolDef def = patrol_def_from_level(level, &options, budget);
  PatrolWorld *world = patrol_world_new(&def, budget);
  if (!world)
    return NULL;
  PatrolCheckData *check_data = g_new0(PatrolCheckData, 1);
  check_data->world = world;
  check_data->def = &check_data->world->def;
  check_data->has_player = check_data->def->player.id != NO_ENTITY;
  check_data->knows_reach =
      check_data->has_player &&
      collision_has_room(&check_data->world->collision, check_data->world->player->body.position,
                         check_data->def->player.radius);
  collision_set_budget(&world->collision, budget);
  collision_set_budget(&world->guard_collision, budget);
  lighting_set_budget(&world->lighting, budget);
  if (check_data->knows_reach && !reachability_init(&check_data->reachability, &world->def,
                                                    &world->collision, REACH_OPTIMISTIC)) {
    world_free(&world->world);
    g_free(check_data);
    return NULL;
  }
  check_data->obstacles.budget = budget;
  bool has_fixtures = patrol_def_device_count(&world->def) + world->def.switches.count > 0;
  for (int i = 0; has_fixtures && i < world->def.obstacles.count; i++)
    grid_put(&check_data->obstacles, i, polygon_box(world->def.obstacles.items[i].outline));
  return check_data;
}

void check_data_free(PatrolCheckData *check_data) {
  if (check_data->knows_reach)
    reachability_clear(&check_data->reachability);
  grid_clear(&check_data->obstacles);
  world_free(&check_data->world->world);
  g_free(check_data);
}

gboolean check_data_is_buried(const PatrolCheckData *check_data, const Entity *entity) {
  return !collision_has_room(entity->kind->is_pickup && check_data->knows_reach
                                 ? &check_data->reachability.collision
                                 : &check_data->world->collision,
                             entity->position, RAY_RADIUS);
}

static gboolean is_on_edge(Polygon outline, Vec2 place) {
  for (int i = 0; i < outline.count; i++)
    if (segment_point_distance(polygon_edge(outline, i), place) < RAY_RADIUS)
      return TRUE;
  return FALSE;
}

gboolean check_data_is_in_block(const PatrolCheckData *check_data, const Entity *fixture,
                                Polygon *inside) {
  CollisionMask mask = fixture->kind == &switch_kind ? MASK_TOUCH : MASK_TOUCH | MASK_SIGHT;
  Vec2 place = fixture->position;
  GridQuery query = grid_query(&check_data->obstacles, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);) {
    const ObstacleDef *obstacle = &check_data->def->obstacles.items[i];
    work_budget_charge(check_data->obstacles.budget, obstacle->outline.count, place);
    if ((obstacle->mask & mask) == mask && polygon_contains(obstacle->outline, place) &&
        !is_on_edge(obstacle->outline, place)) {
      *inside = obstacle->outline;
      return TRUE;
    }
  }
  return FALSE;
}

void check_run_after_start(CheckContext *context, Validator validator) {
  PatrolWorld *world = ((PatrolCheckData *)context->check_data)->world;
  if (world->level_wide_triggers.count == 0) {
    check_run(context, validator);
    return;
  }
  g_autofree void *snapshot = g_malloc(world->world.state_size);
  world_save(&world->world, snapshot);
  triggers_set_off_all(world, ON_START, world->player->body.position);
  doors_update(world);
  check_run(context, validator);
  world_restore(&world->world, snapshot);
}

static void validate_kinds(CheckContext *context) {
  for (const Kind *const *kind = patrol_mode.kinds; *kind; kind++)
    if ((*kind)->check)
      check_run(context, (*kind)->check);
}

static void check_level(CheckContext *context) {
  static const Validator validators[] = {
      validate_footing, validate_fixtures, validate_reach, validate_areas, validate_triggers,
      validate_kinds,   validate_devices,  validate_alarm, validate_goal,  validate_start,
      validate_hazards, validate_locks,    validate_drift};
  g_autoptr(PatrolCheckData) check_data =
      check_data_new(context->level, NAN, &context->budget, context->cancellable);
  if (!check_data)
    return;
  context->check_data = check_data;
  for (int i = 0; i < COUNT_OF(validators); i++)
    check_run(context, validators[i]);
  context->check_data = NULL;
}

const Analysis patrol_analysis = {.check = check_level,
                                  .refute = patrol_refute,
                                  .search = patrol_bot_search,
                                  .spotted_event = EVENT_PLAYER_SPOTTED,
                                  .counted_event = EVENT_ALARM_RAISED,
                                  .count_name = "alarms",
                                  .is_random = level_has_random_entity,
                                  .shade_unreachable = patrol_shade_unreachable,
                                  .watch = patrol_watch,
                                  .measure_exposure = patrol_measure_exposure,
                                  .playtesting = &patrol_playtesting};
