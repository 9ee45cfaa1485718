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

/* The ids of the cameras that are on now or can be later, among those of some lights. */
static GHashTable *list_working_cameras(PatrolCheckData *check_data) {
  GHashTable *ids = devices_turned_on(check_data);
  for (int i = 0; i < check_data->def->cameras.count; i++)
    if (patrol_camera_is_on(check_data->world, i))
      g_hash_table_add(ids, GINT_TO_POINTER(check_data->def->cameras.items[i].id));
  return ids;
}

/* A camera has a use without the alarm if a trigger acts on its sightings. */
static gboolean relies_on_alarm(const Entity *entity, GHashTable *working,
                                gboolean level_acts_on_sightings) {
  RecordList triggers = entity_triggers(entity);
  gboolean is_camera = entity->kind == &camera_kind;
  gboolean is_blind = is_camera && !g_hash_table_contains(working, GINT_TO_POINTER(entity->id));
  for (int i = 0; i < triggers.count; i++) {
    const Trigger *trigger = (const Trigger *)triggers.items + i;
    if (trigger->effect == DO_RAISE_ALARM && !(is_blind && trigger->moment == ON_SPOT))
      return TRUE;
  }
  return is_camera && !is_blind && !level_acts_on_sightings && !waits_for_sighting(entity);
}

static void have_guards_answer(ProwlDocument *document, const Problem *problem) {
  LEVEL_FOR_EACH (slot, prowl_document_get_level(document), &guard_kind)
    ((GuardEntity *)prowl_document_edit(document, slot))->answers_alarm = TRUE;
}

/* One report does for every cause, since one fix does. */
static void check_causes(CheckContext *context) {
  static const Fix fix = {N_("Have the Guards Answer"), have_guards_answer};
  const PatrolDef *def = ((const PatrolCheckData *)context->check_data)->def;
  g_autoptr(GHashTable) working = list_working_cameras(context->check_data);
  gboolean acts_on_sightings = waits_for_sighting(level_get(context->level, SETTINGS_SLOT));
  SETTINGS_AND_ENTITIES_FOR_EACH (slot, context->level)
    if (relies_on_alarm(level_get(context->level, slot), working, acts_on_sightings)) {
      check_report(context, "alarm-unanswered", SEVERITY_WARNING, slot,
                   _("%s raises the alarm, but no guard answers it and no trigger waits for it"))
          ->fix = def->guards.count > 0 ? &fix : NULL;
      return;
    }
}

void validate_alarm(CheckContext *context) {
  if (!is_answered(((const PatrolCheckData *)context->check_data)->def))
    check_run_after_start(context, check_causes);
}
