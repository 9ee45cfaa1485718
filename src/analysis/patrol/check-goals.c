/* no-goal, starts-lost, cannot-move, and goals that are unreachable for a losing area. */
#include "analysis/patrol/survey.h"
#include "sim/patrol/traps.h"

static void make_endless(ProwlDocument *document, const Problem *problem) {
  Entity *settings = prowl_document_edit(document, SETTINGS_SLOT);
  members_set(&settings->properties, ENDLESS_PROPERTY, MEMBER_FLAG, "true");
}

/* A field that found no room, or a trigger out of reach, has a problem that says more. */
static gboolean has_goal(const PatrolPlan *plan) {
  for (int i = 0; i < plan->triggers.count; i++)
    if (plan->triggers.items[i].effect == DO_WIN)
      return TRUE;
  for (int i = 0; i < plan->fields.count; i++)
    if (plan->fields.items[i].count > 0)
      return TRUE;
  return plan->has_exit || plan->treasures.count > 0;
}

void validate_goal(Review *review) {
  static const Fix fix = {N_("Mark It Endless"), make_endless};
  const Survey *survey = review->survey;
  if (survey->has_player && !has_goal(survey->plan) && !level_is_endless(review->level))
    review_report_level(review, "no-goal", SEVERITY_WARNING,
                        _("There is no treasure, exit or winning trigger, so nobody can win"))
        ->fix = &fix;
}

static void reset_rule(ProwlDocument *document, const char *name) {
  PatrolSettings *settings = prowl_document_edit(document, SETTINGS_SLOT);
  const RecordType *rules = record_type_find(&patrol_mode.settings->type, "rules")->record;
  record_reset_field(rules, record_type_find(rules, name), &settings->rules);
}

static void reset_speed(ProwlDocument *document, const Problem *problem) {
  reset_rule(document, "player_speed");
}

static void reset_turn_speed(ProwlDocument *document, const Problem *problem) {
  reset_rule(document, "turn_speed");
}

void validate_start(Review *review) {
  static const Fix speed_fix = {N_("Reset the Speed"), reset_speed};
  static const Fix turn_fix = {N_("Reset the Speed"), reset_turn_speed};
  const Survey *survey = review->survey;
  const PatrolPlan *plan = survey->plan;
  if (!survey->has_player)
    return;
  if (plan->player.speed == 0)
    review_report_level(review, "cannot-move", SEVERITY_ERROR,
                        _("The player’s speed is 0, so the player can’t move"))
        ->fix = &speed_fix;
  else if (plan->player.controls == CONTROLS_TANK && plan->player.turn_speed == 0)
    review_report_level(review, "cannot-move", SEVERITY_WARNING,
                        _("The turn speed is 0, so the player can’t turn"))
        ->fix = &turn_fix;

  Vec2 start = survey->world->player->body.position;
  for (const ZonePlan *zone = plan->zones.items; zone < plan->zones.items + plan->zones.count;
       zone++)
    if (zone_loses(plan, zone, ON_ENTER) && polygon_contains(zone->outline, start))
      review_report(review, "starts-lost", SEVERITY_ERROR,
                    prowl_document_find(review->lookup, zone->id),
                    _("The player starts in %s, which loses the game"))
          ->place = start;
}

static gboolean gets_to(Access *access, const Entity *entity) {
  if (entity->kind->shape == SHAPE_POLYGON)
    return access_enters(access, entity->points);
  return access_touches(access, &(PickupPlan){entity->id, entity->position, entity->radius}) !=
         TOUCH_NEVER;
}

/* A key or a spare exit in there may be bait, and the level can be won without it. */
static void check_goals_against(Review *review, Access *safe) {
  Survey *survey = review->survey;
  gboolean has_safe_exit = FALSE;
  LEVEL_FOR_EACH (slot, review->level, &exit_kind)
    has_safe_exit = has_safe_exit || gets_to(safe, level_get(review->level, slot));
  LEVEL_FOR_EACH (slot, review->level, NULL) {
    const Entity *entity = level_get(review->level, slot);
    const Kind *kind = entity->kind;
    if ((kind != &treasure_kind && kind != &key_kind && kind != &exit_kind &&
         kind != &field_kind) ||
        gets_to(safe, entity) || !gets_to(&survey->access, entity))
      continue;
    gboolean is_bait = kind == &key_kind || (kind == &exit_kind && has_safe_exit);
    review_report(review, "unreachable", is_bait ? SEVERITY_WARNING : SEVERITY_ERROR, slot,
                  _("The player can’t get to %s without losing the game"));
  }
}

void validate_traps(Review *review) {
  const Survey *survey = review->survey;
  Map fenced;
  if (!survey->knows_reach || !traps_fence_off(survey->plan, &survey->world->map, &fenced))
    return;
  Access safe;
  access_init(&safe, survey->plan, &fenced);
  check_goals_against(review, &safe);
  access_clear(&safe);
  map_clear(&fenced);
}
