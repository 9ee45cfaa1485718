/* The patrol mode's part in analysis. */
#include "analysis/patrol/survey.h"

#include "analysis/patrol/bot.h"
#include "play/patrol/builder.h"

Survey *survey_new(const Level *level, double seed, GCancellable *cancellable) {
  Survey *survey = g_new0(Survey, 1);
  PlayOptions options = {seed, {NAN, NAN}, TRUE, cancellable};
  PatrolPlan plan = patrol_plan_from_level(level, &options);
  survey->world = patrol_world_new(&plan);
  survey->plan = &survey->world->plan;
  survey->has_player = survey->plan->player.id != NO_ENTITY;
  survey->knows_reach =
      survey->has_player && map_has_room(&survey->world->map, survey->world->player->body.position,
                                         survey->plan->player.radius);
  if (!survey->knows_reach)
    return survey;
  /* The access has a copy of the map, which goes on drawing on the world's allowance. */
  map_set_allowance(&survey->world->map, &survey->world->allowance);
  access_init(&survey->access, survey->plan, &survey->world->map);
  map_set_allowance(&survey->world->map, NULL);
  survey->knows_reach = !allowance_is_spent(&survey->world->allowance);
  if (!survey->knows_reach)
    access_clear(&survey->access);
  return survey;
}

void survey_free(Survey *survey) {
  if (survey->knows_reach)
    access_clear(&survey->access);
  world_free(&survey->world->world);
  g_free(survey);
}

gboolean survey_is_buried(const Survey *survey, const Entity *entity) {
  gboolean can_wait = entity->kind == &treasure_kind || entity->kind == &key_kind;
  return !map_has_room(can_wait && survey->knows_reach ? &survey->access.map : &survey->world->map,
                       entity->position, SIGHT_RADIUS);
}

gboolean survey_is_in_cover(const Survey *survey, Vec2 place) {
  const ZonePlan *zones = survey->plan->zones.items;
  GridQuery query = grid_query(&survey->world->zone_grid, box_around(place, 0));
  for (int i = 0; grid_next(&query, &i);)
    if (zones[i].is_cover && polygon_contains(zones[i].outline, place))
      return TRUE;
  return FALSE;
}

static void review_level(Review *review) {
  static const Validator validators[] = {
      validate_player, validate_footing, validate_routes,   validate_posts, validate_reach,
      validate_fields, validate_areas,   validate_triggers, validate_doors, validate_goal,
      validate_start,  validate_traps,   validate_drift};
  g_autoptr(Survey) survey = survey_new(review->level, NAN, review->cancellable);
  review->survey = survey;
  allowance_spend(&review->allowance, survey->world->allowance.spent,
                  survey->world->allowance.place);
  map_set_allowance(&survey->world->map, &review->allowance);
  map_set_allowance(&survey->access.map, &review->allowance);
  for (int i = 0; i < COUNT_OF(validators); i++)
    review_run(review, validators[i]);
  review->survey = NULL;
}

static gboolean is_random(const Level *level) {
  LEVEL_FOR_EACH (slot, level, &guard_kind)
    if (((const GuardEntity *)level_get(level, slot))->route.type == ROUTE_RANDOM)
      return TRUE;
  return level_next(level, &field_kind, SETTINGS_SLOT) != NO_SLOT;
}

const Analysis patrol_analysis = {review_level,
                                  patrol_refute,
                                  patrol_bot_search,
                                  EVENT_PLAYER_SPOTTED,
                                  is_random,
                                  patrol_shade_unreachable,
                                  .measure_exposure = patrol_measure_exposure};
