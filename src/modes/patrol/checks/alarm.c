/* alarm-unanswered. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/triggers.h"

static gboolean is_answered(const PatrolDef *def) {
  for (int i = 0; i < def->guards.count; i++)
    if (def->guards.items[i].answers_alarm)
      return TRUE;
  for (int i = 0; i < def->triggers.count; i++)
    if (def->triggers.items[i].moment == ON_ALARM)
      return TRUE;
  return FALSE;
}

static gboolean waits_for_sighting(const Entity *owner) {
  RecordList triggers = entity_triggers(owner);
  for (int i = 0; i < triggers.count; i++)
    if (((const Trigger *)triggers.items)[i].moment == ON_SPOT)
      return TRUE;
  return FALSE;
}

/* A camera has a use without the alarm if a trigger acts on its sightings. */
static gboolean relies_on_alarm(const Entity *entity, gboolean level_acts_on_sightings) {
  RecordList triggers = entity_triggers(entity);
  for (int i = 0; i < triggers.count; i++)
    if (((const Trigger *)triggers.items)[i].effect == DO_RAISE_ALARM)
      return TRUE;
  return entity->kind == &camera_kind && !level_acts_on_sightings && !waits_for_sighting(entity);
}

static void have_guards_answer(ProwlDocument *document, const Problem *problem) {
  LEVEL_FOR_EACH (slot, prowl_document_get_level(document), &guard_kind)
    ((GuardEntity *)prowl_document_edit(document, slot))->answers_alarm = TRUE;
}

/* One report does for every cause, since one fix does. */
void validate_alarm(CheckContext *context) {
  static const Fix fix = {N_("Have the Guards Answer"), have_guards_answer};
  const PatrolDef *def = ((const PatrolCheckData *)context->check_data)->def;
  if (is_answered(def))
    return;
  gboolean acts_on_sightings = waits_for_sighting(level_get(context->level, SETTINGS_SLOT));
  SETTINGS_AND_ENTITIES_FOR_EACH (slot, context->level)
    if (relies_on_alarm(level_get(context->level, slot), acts_on_sightings)) {
      check_report(context, "alarm-unanswered", SEVERITY_WARNING, slot,
                   _("%s raises the alarm, but no guard answers it and no trigger waits for it"))
          ->fix = def->guards.count > 0 ? &fix : NULL;
      return;
    }
}
