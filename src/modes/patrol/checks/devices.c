/* never-turns-on, light-without-dark, switch-does-nothing, and switches that are unreachable. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/model/triggers.h"

typedef struct {
  const PatrolDef *def;
  GHashTable *ids; /* of the devices that something turns on */
} Switched;

static bool turns_on(const TriggerDef *trigger, void *data) {
  return trigger->effect == DO_TURN_ON;
}

static void note_targets(const TriggerDef *trigger, void *data) {
  const Switched *switched = data;
  for (int i = 0; i < trigger_target_count(trigger); i++) {
    int device = trigger_target(switched->def, trigger, i);
    g_hash_table_add(switched->ids,
                     GINT_TO_POINTER(patrol_def_target_id(switched->def, TARGET_DEVICE, device)));
  }
}

static gboolean *starts_on(const Entity *device) {
  return &FIELD_VALUE(gboolean, record_type_find(&device->kind->type, "on"), device);
}

static void start_on(ProwlDocument *document, const Problem *problem) {
  *starts_on(prowl_document_edit(document, problem->slot)) = TRUE;
}

GHashTable *devices_turned_on(PatrolCheckData *check_data) {
  const PatrolDef *def = check_data->def;
  Switched switched = {.def = def, .ids = g_hash_table_new(NULL, NULL)};
  if (check_data->knows_reach)
    reachability_visit_triggers(
        &check_data->reachability,
        (TriggerVisitor){.is_wanted = turns_on, .visit = note_targets, .data = &switched});
  for (int i = 0; !check_data->knows_reach && i < def->triggers.count; i++)
    if (turns_on(&def->triggers.items[i], NULL))
      note_targets(&def->triggers.items[i], &switched);
  return switched.ids;
}

void validate_devices(CheckContext *context) {
  static const Fix fix = {N_("Start It On"), start_on};
  g_autoptr(GHashTable) ids = devices_turned_on(context->check_data);
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    const Entity *entity = level_get(context->level, slot);
    if (kind_is_a(entity->kind, &device_kind) && !*starts_on(entity) &&
        !g_hash_table_contains(ids, GINT_TO_POINTER(entity->id)))
      check_report(context, "never-turns-on", SEVERITY_WARNING, slot,
                   _("%s starts off, and nothing can turn it on"))
          ->fix = &fix;
  }
}

static void make_dark(ProwlDocument *document, const Problem *problem) {
  ((PatrolSettings *)prowl_document_edit(document, SETTINGS_SLOT))->rules.dark = TRUE;
}

/* One report does for all the lights, since one fix does. */
void validate_darkness(CheckContext *context) {
  static const Fix fix = {N_("Make the Level Dark"), make_dark};
  const PatrolCheckData *check_data = context->check_data;
  int first = level_next(context->level, &light_kind, SETTINGS_SLOT);
  if (first != NO_SLOT && !lighting_has_dark(&check_data->world->lighting))
    check_report(context, "light-without-dark", SEVERITY_WARNING, first,
                 _("%s makes no difference, because nowhere in the level is dark"))
        ->fix = &fix;
}

static void check_reach(CheckContext *context, Reachability *reachability, int slot,
                        const Entity *entity) {
  PatrolCheckData *check_data = context->check_data;
  Polygon block;
  /* One that is buried or off the map has a problem that says more. */
  if (!check_data->knows_reach || check_data_is_in_block(check_data, entity, &block) ||
      !box_contains(check_data->def->bounds, entity->position))
    return;
  Touch touch = reachability_uses(reachability, &(SwitchDef){.position = entity->position});
  if (touch != TOUCH_CLEAR)
    check_report(context, "unreachable", SEVERITY_WARNING, slot,
                 touch == TOUCH_NEVER
                     ? _("The player can’t get to %s")
                     : _("The player gets near %s, but a wall seems to be between them"));
}

static void check_switches(CheckContext *context, Reachability *reachability) {
  CHECK_FOR_EACH (slot, context, &switch_kind) {
    const Entity *entity = level_get(context->level, slot);
    if (entity_triggers(entity).count == 0)
      check_report(context, "switch-does-nothing", SEVERITY_WARNING, slot,
                   _("%s has no triggers, so it does nothing"))
          ->fix = &delete_fix;
    check_reach(context, reachability, slot, entity);
  }
}

/* Given the benefit of the doubt, a switch may open the door that leads round to its own side. */
void validate_switches(CheckContext *context) {
  PatrolCheckData *check_data = context->check_data;
  Reachability likely;
  if (!check_data->reachability.has_blind_touch) {
    check_switches(context, &check_data->reachability);
  } else if (reachability_init(&likely, check_data->def, &check_data->world->collision,
                               REACH_LIKELY)) {
    check_switches(context, &likely);
    reachability_clear(&likely);
  }
}
