/* trigger-cannot-fire and door-never-opens. */
#include "modes/patrol/checks/check-data.h"

static gboolean lacks_target(const AreaEntity *area, int index) {
  const Trigger *trigger = (Trigger *)area->triggers.items + index;
  return trigger->effect <= DO_WAKE_GUARD && trigger->target == NO_ENTITY;
}

static void remove_aimless_triggers(ProwlDocument *document, const Problem *problem) {
  AreaEntity *area = prowl_document_edit(document, problem->slot);
  for (int i = area->triggers.count - 1; i >= 0; i--)
    if (lacks_target(area, i))
      field_list_remove(record_type_find(&area->entity.kind->type, "triggers"), area, i);
}

static void check_triggers(CheckContext *context, int slot, const AreaEntity *area) {
  static const Fix fix = {N_("Delete the Trigger"), remove_aimless_triggers};
  PatrolCheckData *check_data = context->check_data;
  gboolean is_aimless = FALSE;
  gboolean waits_for_leaving = FALSE;
  for (int i = 0; i < area->triggers.count; i++) {
    is_aimless |= lacks_target(area, i);
    waits_for_leaving |= ((Trigger *)area->triggers.items)[i].moment == ON_LEAVE;
  }
  if (is_aimless)
    check_report(context, "trigger-cannot-fire", SEVERITY_WARNING, slot,
                 _("A trigger of %s has nothing to act on"))
        ->fix = &fix;
  if (!check_data->knows_reach || area->triggers.count == 0)
    return;
  if (!reachability_enters(&check_data->reachability, area->entity.points))
    check_report(context, "trigger-cannot-fire", SEVERITY_WARNING, slot,
                 _("The triggers of %s can’t fire, because the player can’t get there"));
  else if (waits_for_leaving &&
           !reachability_sets_off(&check_data->reachability, area->entity.points, ON_LEAVE))
    check_report(context, "trigger-cannot-fire", SEVERITY_WARNING, slot,
                 _("A trigger of %s can’t fire, because the player can’t leave it"));
}

void validate_triggers(CheckContext *context) {
  LEVEL_FOR_EACH (slot, context->level, NULL)
    if (entity_is_area(level_get(context->level, slot)))
      check_triggers(context, slot, (const AreaEntity *)level_get(context->level, slot));
}

void validate_doors(CheckContext *context) {
  const PatrolDef *def = ((PatrolCheckData *)context->check_data)->def;
  g_autoptr(GHashTable) triggered = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < def->triggers.count; i++) {
    const TriggerDef *trigger = &def->triggers.items[i];
    if (trigger->effect == DO_OPEN_DOOR && trigger->target != NO_INDEX)
      g_hash_table_add(triggered, GINT_TO_POINTER(def->doors.items[trigger->target].id));
  }
  LEVEL_FOR_EACH (slot, context->level, &door_kind) {
    const DoorEntity *door = (const DoorEntity *)level_get(context->level, slot);
    if (!door->open && door->key == NO_ENTITY &&
        !g_hash_table_contains(triggered, GINT_TO_POINTER(door->entity.id)))
      check_report(context, "door-never-opens", SEVERITY_WARNING, slot,
                   _("%s has no key, and no trigger opens it"));
  }
}
