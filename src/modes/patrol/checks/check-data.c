/* The patrol mode's part in analysis. */
#include "modes/patrol/checks/check-data.h"

#include "modes/patrol/bot/bot.h"
#include "modes/patrol/play/builder.h"

PatrolCheckData *check_data_new(const Level *level, double seed, WorkBudget *budget,
                                GCancellable *cancellable) {
  PlayOptions options = {seed, {NAN, NAN}, TRUE, cancellable};
  PatrolDef def = patrol_def_from_level(level, &options);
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
  if (!check_data->knows_reach ||
      reachability_init(&check_data->reachability, &world->def, &world->collision))
    return check_data;
  world_free(&world->world);
  g_free(check_data);
  return NULL;
}

void check_data_free(PatrolCheckData *check_data) {
  if (check_data->knows_reach)
    reachability_clear(&check_data->reachability);
  world_free(&check_data->world->world);
  g_free(check_data);
}

gboolean check_data_is_buried(const PatrolCheckData *check_data, const Entity *entity) {
  gboolean can_wait = entity->kind == &treasure_kind || entity->kind == &key_kind;
  return !collision_has_room(can_wait && check_data->knows_reach
                                 ? &check_data->reachability.collision
                                 : &check_data->world->collision,
                             entity->position, RAY_RADIUS);
}

static void check_level(CheckContext *context) {
  static const Validator validators[] = {
      validate_player, validate_footing, validate_routes,   validate_posts, validate_reach,
      validate_fields, validate_areas,   validate_triggers, validate_doors, validate_goal,
      validate_start,  validate_hazards, validate_drift};
  g_autoptr(PatrolCheckData) check_data =
      check_data_new(context->level, NAN, &context->budget, context->cancellable);
  if (!check_data)
    return;
  context->check_data = check_data;
  for (int i = 0; i < COUNT_OF(validators); i++)
    check_run(context, validators[i]);
  context->check_data = NULL;
}

static gboolean is_random(const Level *level) {
  LEVEL_FOR_EACH (slot, level, &guard_kind)
    if (((const GuardEntity *)level_get(level, slot))->route.type == ROUTE_RANDOM)
      return TRUE;
  return level_next(level, &field_kind, SETTINGS_SLOT) != NO_SLOT;
}

const Analysis patrol_analysis = {check_level,
                                  patrol_refute,
                                  patrol_bot_search,
                                  EVENT_PLAYER_SPOTTED,
                                  is_random,
                                  patrol_shade_unreachable,
                                  .measure_exposure = patrol_measure_exposure};
