/* no-player, extra-player and inside-obstacle. */
#include "analysis/patrol/survey.h"

/* A little further than it must go, so that rounding to centimetres doesn't bring it back. */
static Vec2 free_place_near(const Survey *survey, Vec2 place, double radius) {
  const Map *map = &survey->world->map;
  Vec2 free = map_nearest_room(map, place, radius + 0.01);
  /* The search from deep inside a solid takes long steps, and may overshoot. */
  free = vec2_lerp(free, place, map_sweep(map, (Segment){free, place}, radius + 0.01).share);
  return vec2(round(free.x * 100) / 100, round(free.y * 100) / 100);
}

static void add_player(ProwlDocument *document, const Problem *problem) {
  Entity *player = entity_new(&player_kind);
  player->position = problem->fix_place;
  prowl_document_add(document, player);
}

static void remove_entity(ProwlDocument *document, const Problem *problem) {
  prowl_document_remove(document, problem->slot);
}

void validate_player(Review *review) {
  static const Fix add = {N_("Add a Player"), add_player};
  static const Fix remove = {N_("Delete It"), remove_entity};
  const Survey *survey = review->survey;
  if (!survey->has_player) {
    Problem *problem =
        review_report(review, "no-player", SEVERITY_ERROR, SETTINGS_SLOT, _("%s has no player"));
    problem->fix = &add;
    problem->fix_place =
        free_place_near(survey, box_centre(survey->plan->bounds), survey->plan->player.radius);
  }
  LEVEL_FOR_EACH (slot, review->level, &player_kind)
    if (level_get(review->level, slot)->id != survey->plan->player.id)
      review_report(review, "extra-player", SEVERITY_WARNING, slot,
                    _("%s is a second player, which the game ignores"))
          ->fix = &remove;
}

static void move_clear(ProwlDocument *document, const Problem *problem) {
  ((Entity *)prowl_document_edit(document, problem->slot))->position = problem->fix_place;
}

void validate_footing(Review *review) {
  static const Fix fix = {N_("Move It Clear"), move_clear};
  const Survey *survey = review->survey;
  LEVEL_FOR_EACH (slot, review->level, NULL) {
    const Entity *entity = level_get(review->level, slot);
    if (entity->kind->shape != SHAPE_POINT || entity->kind == &marker_kind ||
        !box_contains(survey->plan->bounds, entity->position))
      continue;
    gboolean is_buried = survey_is_buried(survey, entity);
    gboolean walks = entity->kind == &player_kind || entity->kind == &guard_kind;
    if (!is_buried &&
        (!walks || map_has_room(&survey->world->map, entity->position, entity->radius)))
      continue;
    Problem *problem = review_report(
        review, "inside-obstacle", is_buried ? SEVERITY_ERROR : SEVERITY_WARNING, slot,
        is_buried ? _("%s is inside something solid")
                  : _("%s overlaps something solid, and starts beside it"));
    problem->fix_place = free_place_near(survey, entity->position, entity->radius);
    problem->fix =
        map_has_room(&survey->world->map, problem->fix_place, entity->radius) ? &fix : NULL;
  }
}
