/* cannot-move, starts-lost, starts-caught and starts-in-sight. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/sim/hazards.h"
#include "modes/patrol/sim/prospects.h"
#include "modes/patrol/sim/watchers.h"

/* A watcher that takes longer than this to be sure gives the player time to slip away. */
#define FAIR_WARNING_SECONDS 2.0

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

static void check_speeds(CheckContext *context) {
  static const Fix speed_fix = {N_("Reset the Speed"), reset_speed};
  static const Fix turn_fix = {N_("Reset the Speed"), reset_turn_speed};
  const PatrolDef *def = ((const PatrolCheckData *)context->check_data)->def;
  if (def->player.params.speed == 0)
    check_report_level(context, "cannot-move", SEVERITY_ERROR,
                       _("The player’s speed is 0, so the player can’t move"))
        ->fix = &speed_fix;
  else if (def->player.controls == CONTROLS_TANK && def->player.params.turn_speed == 0)
    check_report_level(context, "cannot-move", SEVERITY_WARNING,
                       _("The turn speed is 0, so the player can’t turn"))
        ->fix = &turn_fix;
}

static void check_losses(CheckContext *context) {
  const PatrolCheckData *check_data = context->check_data;
  const PatrolDef *def = check_data->def;
  for (int i = 0; i < def->triggers.count; i++) {
    const TriggerDef *trigger = &def->triggers.items[i];
    if (!trigger_loses_at_start(trigger))
      continue;
    int slot = trigger->owner == NO_ENTITY ? SETTINGS_SLOT
                                           : prowl_document_find(context->lookup, trigger->owner);
    check_report(context, "starts-lost", SEVERITY_ERROR, slot,
                 _("A trigger of %s loses the game as soon as it starts"));
  }
  Vec2 start = check_data->world->player->body.position;
  for (const ZoneDef *zone = def->zones.items; zone < def->zones.items + def->zones.count; zone++)
    if (zone_loses(def, zone, ON_ENTER) && polygon_contains(zone->outline, start))
      check_report(context, "starts-lost", SEVERITY_ERROR,
                   prowl_document_find(context->lookup, zone->id),
                   _("The player starts in %s, which loses the game"))
          ->place = start;
}

static gboolean is_touching(const PatrolWorld *world, int guard) {
  Vec2 start = world->player->body.position;
  Vec2 place = patrol_guard_body(world, guard)->position;
  return vec2_distance(start, place) <=
             world->def.guards.items[guard].radius + world->def.player.radius &&
         collision_can_touch(&world->collision, start, place);
}

static gboolean spots_at_once(const PatrolWorld *world, int watcher) {
  Vec2 start = world->player->body.position;
  Sight sight = patrol_watcher_sight(world, watcher);
  int camera = patrol_watcher_camera(world, watcher);
  double notice_time = camera < 0 ? world->def.guards.items[watcher].params.notice_time
                                  : world->def.cameras.items[camera].params.notice_time;
  return patrol_watcher_is_active(world, watcher) &&
         sight_senses(&sight, &world->collision, start) &&
         notice_time * vec2_distance(sight.eye, start) <=
             FAIR_WARNING_SECONDS * sight_range_at(&sight, &world->collision, start);
}

static void check_watchers(CheckContext *context) {
  const PatrolWorld *world = ((const PatrolCheckData *)context->check_data)->world;
  for (int i = 0; i < patrol_watcher_count(world) && !work_budget_is_spent(&context->budget); i++) {
    gint32 id = patrol_watcher_id(world, i);
    int slot = prowl_document_find(context->lookup, id);
    gboolean is_guard = patrol_watcher_camera(world, i) < 0;
    if (level_get(context->level, slot)->kind != (is_guard ? &guard_kind : &camera_kind) ||
        (i > 0 && patrol_watcher_id(world, i - 1) == id))
      continue; /* a repeated id, which has its own report */
    if (is_guard && is_touching(world, i))
      check_report(context, "starts-caught", SEVERITY_ERROR, slot,
                   _("%s touches the player from the very start"));
    else if (spots_at_once(world, i))
      check_report(context, "starts-in-sight", SEVERITY_WARNING, slot,
                   _("%s senses the player from the very start"));
  }
}

void validate_start(CheckContext *context) {
  if (!((const PatrolCheckData *)context->check_data)->has_player)
    return;
  check_run(context, check_speeds);
  check_run(context, check_losses);
  check_run_after_start(context, check_watchers);
}
