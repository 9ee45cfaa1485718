/* Proves that a level can't be won, by showing that each way to win is out of reach. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/checks/pitfalls.h"
#include "modes/patrol/sim/prospects.h"

static bool is_first_win(const TriggerDef *trigger, void *has_found) {
  return trigger->effect == DO_WIN && !*(bool *)has_found;
}

static void note_win(const TriggerDef *trigger, void *has_found) {
  *(bool *)has_found = true;
}

static bool may_set_off_a_win(Reachability *reachability) {
  bool has_found = false;
  reachability_visit_triggers(
      reachability,
      (TriggerVisitor){.is_wanted = is_first_win, .visit = note_win, .data = &has_found});
  return has_found;
}

static char *cannot_get_to(const Level *level, gint32 id, const char *sentence) {
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->id == id && entity->kind->visit == VISIT_EVERY) {
      g_autofree char *title = entity_title(entity);
      return g_strdup_printf(sentence, title);
    }
  }
  g_return_val_if_reached(NULL);
}

typedef struct {
  const char *treasure, *exits, *triggers; /* the last is NULL if the game is then endless */
} Wording;

static char *find_goal_out_of_reach(const Level *level, Reachability *reachability,
                                    Wording wording) {
  const PatrolDef *def = reachability->def;
  if (may_set_off_a_win(reachability))
    return NULL;
  if (!def->has_exit && patrol_def_count_required(def) == 0) {
    if (wording.triggers)
      return g_strdup(wording.triggers);
    return g_strdup(
        def->treasures.count == 0
            ? _("There is no treasure, exit or winning trigger in reach, so the game is endless")
            : _("Every treasure is optional and there is no exit or winning trigger in "
                "reach, so the game is endless"));
  }
  for (int i = 0; i < def->treasures.count; i++)
    if (!def->treasures.items[i].is_optional &&
        reachability_touches(reachability, &def->treasures.items[i]) == TOUCH_NEVER)
      return cannot_get_to(level, def->treasures.items[i].id, wording.treasure);
  for (int i = 0; i < def->zones.count; i++)
    if (def->zones.items[i].is_exit &&
        reachability_enters(reachability, def->zones.items[i].outline))
      return NULL;
  return def->has_exit ? g_strdup(wording.exits) : NULL;
}

static char *find_goal_past_pitfalls(const Level *level, const PatrolCheckData *check_data) {
  CollisionWorld walled;
  if (!pitfalls_wall_off(check_data->def, &check_data->world->collision,
                         check_data->reachability.start, &walled))
    return NULL;
  char *reason = NULL;
  Reachability safe;
  if (reachability_init(&safe, check_data->def, &walled, REACH_OPTIMISTIC)) {
    reason = find_goal_out_of_reach(
        level, &safe,
        (Wording){.treasure = _("The player can’t get to %s without losing the game"),
                  .exits = _("The player can’t get to any exit without losing the game"),
                  .triggers =
                      _("The player can’t set off a winning trigger without losing the game")});
    reachability_clear(&safe);
  }
  collision_clear(&walled);
  return reason;
}

static char *find_reason(const Level *level, PatrolCheckData *check_data) {
  const PatrolDef *def = check_data->def;
  if (!check_data->has_player)
    return g_strdup(_("The level has no player"));
  for (int i = 0; i < def->triggers.count; i++)
    if (trigger_loses_at_start(&def->triggers.items[i]))
      return g_strdup(_("A trigger loses the game as soon as it starts"));
  if (!check_data->knows_reach)
    return NULL;
  char *reason = find_goal_out_of_reach(level, &check_data->reachability,
                                        (Wording){.treasure = _("The player can’t get to %s"),
                                                  .exits = _("The player can’t get to any exit")});
  return reason ? reason : find_goal_past_pitfalls(level, check_data);
}

char *patrol_refute(const Level *level, double seed, GCancellable *cancellable) {
  if (g_cancellable_is_cancelled(cancellable))
    return NULL;
  WorkBudget budget = {0};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, seed, &budget, cancellable);
  return check_data ? find_reason(level, check_data) : NULL;
}
