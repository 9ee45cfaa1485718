/* Proves that a level can't be won, by showing that each way to win is out of reach. */
#include "analysis/patrol/survey.h"

static gboolean sets_off_a_win(Survey *survey, const ZonePlan *zone) {
  for (int i = 0; i < zone->trigger_count; i++) {
    const TriggerPlan *trigger = &survey->plan->triggers.items[zone->first_trigger + i];
    if (trigger->effect == DO_WIN &&
        access_sets_off(&survey->access, zone->outline, trigger->moment))
      return TRUE;
  }
  return FALSE;
}

static char *cannot_get_to(const Level *level, gint32 id) {
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->id == id && (entity->kind == &treasure_kind || entity->kind == &field_kind)) {
      g_autofree char *title = entity_title(entity);
      return g_strdup_printf(_("The player can’t get to %s"), title);
    }
  }
  g_return_val_if_reached(NULL);
}

static char *find_reason(const Level *level, Survey *survey) {
  const PatrolPlan *plan = survey->plan;
  if (!survey->has_player)
    return g_strdup(_("The level has no player"));
  if (!survey->knows_reach)
    return NULL;

  gboolean reaches_exit = FALSE;
  for (int i = 0; i < plan->zones.count; i++) {
    const ZonePlan *zone = &plan->zones.items[i];
    if (sets_off_a_win(survey, zone))
      return NULL;
    reaches_exit = reaches_exit || (zone->is_exit && access_enters(&survey->access, zone->outline));
  }
  if (!plan->has_exit && plan->treasures.count == 0)
    return g_strdup(
        _("There is no treasure, exit or winning trigger in reach, so the game is endless"));
  for (int i = 0; i < plan->treasures.count; i++)
    if (access_touches(&survey->access, &plan->treasures.items[i]) == TOUCH_NEVER)
      return cannot_get_to(level, plan->treasures.items[i].id);
  return plan->has_exit && !reaches_exit ? g_strdup(_("The player can’t get to any exit")) : NULL;
}

char *patrol_refute(const Level *level, double seed) {
  g_autoptr(Survey) survey = survey_new(level, seed, NULL);
  g_autofree char *reason = find_reason(level, survey);
  return allowance_is_spent(&survey->world->allowance) ? NULL : g_steal_pointer(&reason);
}
