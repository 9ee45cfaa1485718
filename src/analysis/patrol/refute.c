/* Proves that a level can't be won, by showing that each way to win is out of reach. */
#include "analysis/patrol/survey.h"

static gboolean has_win_trigger(const PatrolPlan *plan, const ZonePlan *zone) {
  for (int i = 0; i < zone->trigger_count; i++)
    if (plan->triggers.items[zone->first_trigger + i].effect == DO_WIN)
      return TRUE;
  return FALSE;
}

static char *cannot_get_to(const Level *level, gint32 id) {
  g_autoptr(ProwlDocument) lookup = prowl_document_new(level);
  g_autofree char *title = entity_title(level_get(level, prowl_document_find(lookup, id)));
  return g_strdup_printf(_("The player can’t get to %s"), title);
}

char *patrol_refute(const Level *level, double seed) {
  g_autoptr(Survey) survey = survey_new(level, seed);
  const PatrolPlan *plan = survey->plan;
  if (!survey->has_player)
    return g_strdup(_("The level has no player"));

  gboolean reaches_exit = FALSE;
  for (int i = 0; i < plan->zones.count; i++) {
    const ZonePlan *zone = &plan->zones.items[i];
    if (has_win_trigger(plan, zone) && access_enters(&survey->access, zone->outline))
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
