/* The patrol mode's part in analysis. */
#include "modes/patrol/checks/check-data.h"

#include "modes/patrol/bot/bot.h"
#include "modes/patrol/play/builder.h"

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
  return !collision_has_room(entity->kind->is_pickup && check_data->knows_reach
                                 ? &check_data->reachability.collision
                                 : &check_data->world->collision,
                             entity->position, RAY_RADIUS);
}

static void validate_kinds(CheckContext *context) {
  for (const Kind *const *kind = patrol_mode.kinds; *kind; kind++)
    if ((*kind)->check)
      check_run(context, (*kind)->check);
}

static void check_level(CheckContext *context) {
  static const Validator validators[] = {validate_footing, validate_reach, validate_areas,
                                         validate_kinds,   validate_goal,  validate_start,
                                         validate_hazards, validate_drift};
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
                                  .is_random = level_has_random_entity,
                                  .shade_unreachable = patrol_shade_unreachable,
                                  .watch = patrol_watch,
                                  .measure_exposure = patrol_measure_exposure};
