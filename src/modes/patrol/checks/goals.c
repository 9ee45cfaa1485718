/* no-goal, starts-lost, cannot-move, and goals that are unreachable for a losing area. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/sim/hazards.h"

static void make_endless(ProwlDocument *document, const Problem *problem) {
  Entity *settings = prowl_document_edit(document, SETTINGS_SLOT);
  members_set(&settings->properties, ENDLESS_PROPERTY, MEMBER_FLAG, "true");
}

/* A field that found no room, or a trigger out of reach, has a problem that says more. */
static gboolean has_goal(const PatrolDef *def) {
  for (int i = 0; i < def->triggers.count; i++)
    if (def->triggers.items[i].effect == DO_WIN)
      return TRUE;
  for (int i = 0; i < def->fields.count; i++)
    if (def->fields.items[i].count > 0)
      return TRUE;
  return def->has_exit || def->treasures.count > 0;
}

void validate_goal(CheckContext *context) {
  static const Fix fix = {N_("Mark It Endless"), make_endless};
  const PatrolCheckData *check_data = context->check_data;
  if (check_data->has_player && !has_goal(check_data->def) && !level_is_endless(context->level))
    check_report_level(context, "no-goal", SEVERITY_WARNING,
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

void validate_start(CheckContext *context) {
  static const Fix speed_fix = {N_("Reset the Speed"), reset_speed};
  static const Fix turn_fix = {N_("Reset the Speed"), reset_turn_speed};
  const PatrolCheckData *check_data = context->check_data;
  const PatrolDef *def = check_data->def;
  if (!check_data->has_player)
    return;
  if (def->player.params.speed == 0)
    check_report_level(context, "cannot-move", SEVERITY_ERROR,
                       _("The player’s speed is 0, so the player can’t move"))
        ->fix = &speed_fix;
  else if (def->player.controls == CONTROLS_TANK && def->player.params.turn_speed == 0)
    check_report_level(context, "cannot-move", SEVERITY_WARNING,
                       _("The turn speed is 0, so the player can’t turn"))
        ->fix = &turn_fix;

  Vec2 start = check_data->world->player->body.position;
  for (const ZoneDef *zone = def->zones.items; zone < def->zones.items + def->zones.count; zone++)
    if (zone_loses(def, zone, ON_ENTER) && polygon_contains(zone->outline, start))
      check_report(context, "starts-lost", SEVERITY_ERROR,
                   prowl_document_find(context->lookup, zone->id),
                   _("The player starts in %s, which loses the game"))
          ->place = start;
}

static gboolean gets_to(Reachability *reachability, const Entity *entity) {
  return entity_touch(reachability, entity) != TOUCH_NEVER;
}

/* A key or a spare exit in there may be bait, and the level can be won without it. */
static void check_goals_against(CheckContext *context, Reachability *safe) {
  PatrolCheckData *check_data = context->check_data;
  gboolean has_safe_exit = FALSE;
  LEVEL_FOR_EACH (slot, context->level, &exit_kind)
    has_safe_exit = has_safe_exit || gets_to(safe, level_get(context->level, slot));
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    const Entity *entity = level_get(context->level, slot);
    Visit visit = entity->kind->visit;
    if (visit < VISIT_USEFUL || gets_to(safe, entity) ||
        !gets_to(&check_data->reachability, entity))
      continue;
    gboolean is_bait = visit == VISIT_USEFUL || (visit == VISIT_ANY && has_safe_exit);
    check_report(context, "unreachable", is_bait ? SEVERITY_WARNING : SEVERITY_ERROR, slot,
                 _("The player can’t get to %s without losing the game"));
  }
}

void validate_hazards(CheckContext *context) {
  const PatrolCheckData *check_data = context->check_data;
  CollisionWorld fenced;
  if (!check_data->knows_reach ||
      !hazards_fence_off(check_data->def, &check_data->world->collision, &fenced))
    return;
  Reachability safe;
  if (reachability_init(&safe, check_data->def, &fenced)) {
    check_goals_against(context, &safe);
    reachability_clear(&safe);
  }
  collision_clear(&fenced);
}
