/* no-goal, and goals that are unreachable for a losing area or a locked manual door. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/sim/hazards.h"
#include "modes/patrol/sim/prospects.h"

static void make_endless(ProwlDocument *document, const Problem *problem) {
  Entity *settings = prowl_document_edit(document, SETTINGS_SLOT);
  members_set(&settings->properties, ENDLESS_PROPERTY, MEMBER_FLAG, "true");
}

/* A field that found no room, or a trigger out of reach, has a problem that says more. */
static gboolean has_goal(const PatrolDef *def) {
  for (int i = 0; i < def->fields.count; i++)
    if (def->fields.items[i].count > 0)
      return TRUE;
  return patrol_def_has_goal(def);
}

void validate_goal(CheckContext *context) {
  static const Fix fix = {N_("Mark It Endless"), make_endless};
  const PatrolCheckData *check_data = context->check_data;
  if (check_data->has_player && !has_goal(check_data->def) && !level_is_endless(context->level))
    check_report_level(context, "no-goal", SEVERITY_WARNING,
                       check_data->def->treasures.count > 0
                           ? _("Every treasure is optional and there is no exit or winning "
                               "trigger, so nobody can win")
                           : _("There is no treasure, exit or winning trigger, so nobody can win"))
        ->fix = &fix;
}

static gboolean gets_to(Reachability *reachability, const Entity *entity) {
  return entity_touch(reachability, entity) != TOUCH_NEVER;
}

/* A key, an optional treasure or a spare exit in there may be bait, and the level can be won
 * without it. */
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
    gboolean is_bait = visit == VISIT_USEFUL || entity_is_optional(entity) ||
                       (visit == VISIT_ANY && has_safe_exit);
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
  if (reachability_init(&safe, check_data->def, &fenced, REACH_OPTIMISTIC)) {
    check_goals_against(context, &safe);
    reachability_clear(&safe);
  }
  collision_clear(&fenced);
}

static void check_goals_without_guards(CheckContext *context, Reachability *alone) {
  PatrolCheckData *check_data = context->check_data;
  CHECK_FOR_EACH (slot, context, NULL) {
    const Entity *entity = level_get(context->level, slot);
    if (entity->kind->visit >= VISIT_USEFUL && !gets_to(alone, entity) &&
        gets_to(&check_data->reachability, entity))
      check_report(context, "unreachable", SEVERITY_WARNING, slot,
                   _("The player can get to %s only if a guard opens a locked door"));
  }
}

/* That a guard might open a door keeps a key behind it from being proved out of reach. */
void validate_locks(CheckContext *context) {
  const PatrolCheckData *check_data = context->check_data;
  PatrolDef def = *check_data->def;
  g_autofree DoorDef *doors = g_memdup2(def.doors.items, def.doors.count * sizeof *doors);
  def.doors.items = doors;
  gboolean has_locks = FALSE;
  for (int i = 0; i < def.doors.count; i++)
    if (doors[i].is_manual && doors[i].key != NO_INDEX) {
      doors[i].is_manual = false;
      has_locks = TRUE;
    }
  Reachability alone;
  if (has_locks && def.guards.count > 0 && check_data->knows_reach &&
      reachability_init(&alone, &def, &check_data->world->collision, REACH_OPTIMISTIC)) {
    check_goals_without_guards(context, &alone);
    reachability_clear(&alone);
  }
}
