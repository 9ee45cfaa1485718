/* Proves that a level can't be won, by showing that each way to win is out of reach. */
#include "modes/patrol/checks/check-data.h"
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

static char *cannot_get_to(const Level *level, gint32 id) {
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->id == id && entity->kind->visit == VISIT_EVERY) {
      g_autofree char *title = entity_title(entity);
      return g_strdup_printf(_("The player can’t get to %s"), title);
    }
  }
  g_return_val_if_reached(NULL);
}

static char *find_reason(const Level *level, PatrolCheckData *check_data) {
  const PatrolDef *def = check_data->def;
  if (!check_data->has_player)
    return g_strdup(_("The level has no player"));
  for (int i = 0; i < def->triggers.count; i++)
    if (trigger_loses_at_start(&def->triggers.items[i]))
      return g_strdup(_("A trigger loses the game as soon as it starts"));
  if (!check_data->knows_reach || may_set_off_a_win(&check_data->reachability))
    return NULL;

  gboolean reaches_exit = FALSE;
  for (int i = 0; i < def->zones.count; i++) {
    const ZoneDef *zone = &def->zones.items[i];
    reaches_exit = reaches_exit ||
                   (zone->is_exit && reachability_enters(&check_data->reachability, zone->outline));
  }
  if (!def->has_exit && def->treasures.count == 0)
    return g_strdup(
        _("There is no treasure, exit or winning trigger in reach, so the game is endless"));
  if (!def->has_exit && patrol_def_count_required(def) == 0)
    return g_strdup(_("Every treasure is optional and there is no exit or winning trigger in "
                      "reach, so the game is endless"));
  for (int i = 0; i < def->treasures.count; i++)
    if (!def->treasures.items[i].is_optional &&
        reachability_touches(&check_data->reachability, &def->treasures.items[i]) == TOUCH_NEVER)
      return cannot_get_to(level, def->treasures.items[i].id);
  return def->has_exit && !reaches_exit ? g_strdup(_("The player can’t get to any exit")) : NULL;
}

char *patrol_refute(const Level *level, double seed) {
  WorkBudget budget = {0};
  g_autoptr(PatrolCheckData) check_data = check_data_new(level, seed, &budget, NULL);
  return check_data ? find_reason(level, check_data) : NULL;
}
