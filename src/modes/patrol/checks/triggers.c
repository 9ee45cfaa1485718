/* trigger-cannot-fire, unknown-tag and door-never-opens. */
#include "modes/patrol/model/triggers.h"

#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/sim/prospects.h"

typedef struct {
  CheckContext *context;
  GHashTable *tags[TARGET_TYPES]; /* those that something of each type has */
  gboolean may_raise_alarm;
} TriggerCheck;

static Trigger *trigger_at(const Entity *owner, int index) {
  return (Trigger *)entity_triggers(owner).items + index;
}

static gboolean has_tag(const Trigger *trigger) {
  return trigger_target_kind(trigger) && trigger->tag && *trigger->tag;
}

static gboolean is_aimless(const Entity *owner, const Trigger *trigger) {
  return trigger_target_kind(trigger) && trigger->target == NO_ENTITY && !has_tag(trigger);
}

static gboolean is_misplaced(const Entity *owner, const Trigger *trigger) {
  switch (trigger->moment) {
  case ON_ENTER:
  case ON_LEAVE:
    return !entity_is_area(owner);
  case ON_USE:
    return owner->kind != &switch_kind;
  case ON_COLLECT:
    return !owner->kind->is_pickup;
  case ON_SPOT:
    return owner->kind != &guard_kind && owner->kind != &camera_kind &&
           owner->kind != patrol_mode.settings;
  default:
    return FALSE;
  }
}

static gboolean has_any(const Entity *owner, gboolean (*is_such)(const Entity *, const Trigger *)) {
  for (int i = 0; i < entity_triggers(owner).count; i++)
    if (is_such(owner, trigger_at(owner, i)))
      return TRUE;
  return FALSE;
}

static gboolean waits_for(const Entity *owner, TriggerMoment moment) {
  for (int i = 0; i < entity_triggers(owner).count; i++)
    if (trigger_at(owner, i)->moment == (int)moment)
      return TRUE;
  return FALSE;
}

static void remove_aimless_triggers(ProwlDocument *document, const Problem *problem) {
  Entity *owner = prowl_document_edit(document, problem->slot);
  for (int i = entity_triggers(owner).count - 1; i >= 0; i--)
    if (is_aimless(owner, trigger_at(owner, i)))
      field_list_remove(kind_triggers_field(owner->kind), owner, i);
}

/* The default is what mostly happens to such an owner. */
static void reset_misplaced_triggers(ProwlDocument *document, const Problem *problem) {
  Entity *owner = prowl_document_edit(document, problem->slot);
  const RecordType *type = kind_triggers_field(owner->kind)->record;
  for (int i = 0; i < entity_triggers(owner).count; i++)
    if (is_misplaced(owner, trigger_at(owner, i)))
      record_reset_field(type, record_type_find(type, "on"), trigger_at(owner, i));
}

static void remove_trigger(ProwlDocument *document, const Problem *problem) {
  Entity *owner = prowl_document_edit(document, problem->slot);
  field_list_remove(kind_triggers_field(owner->kind), owner, problem->fix_index);
}

static void remove_tag(ProwlDocument *document, const Problem *problem) {
  Entity *owner = prowl_document_edit(document, problem->slot);
  const RecordType *type = kind_triggers_field(owner->kind)->record;
  record_reset_field(type, record_type_find(type, "tag"), trigger_at(owner, problem->fix_index));
}

static const char *describe_unknown_tag(TargetType type) {
  if (type == TARGET_DEVICE)
    return _("A trigger of %s names the tag “%s”, which no light or camera has");
  return type == TARGET_DOOR ? _("A trigger of %s names the tag “%s”, which no door has")
                             : _("A trigger of %s names the tag “%s”, which no guard has");
}

static void check_tags(const TriggerCheck *check, int slot, const Entity *owner) {
  static const Fix untag = {N_("Remove the Tag"), remove_tag};
  static const Fix remove = {N_("Delete the Trigger"), remove_trigger};
  for (int i = 0; i < entity_triggers(owner).count; i++) {
    const Trigger *trigger = trigger_at(owner, i);
    TargetType type = effect_target_type(trigger->effect);
    if (!has_tag(trigger) || g_hash_table_contains(check->tags[type], trigger->tag))
      continue;
    g_autofree char *title = entity_title(owner);
    Problem *problem =
        check_report_message(check->context, "unknown-tag", SEVERITY_WARNING, slot,
                             g_strdup_printf(describe_unknown_tag(type), title, trigger->tag));
    problem->fix = trigger->target == NO_ENTITY ? &remove : &untag;
    problem->fix_index = i;
  }
}

static Problem *report(const TriggerCheck *check, int slot, const char *format) {
  return check_report(check->context, "trigger-cannot-fire", SEVERITY_WARNING, slot, format);
}

/* A pickup or a switch that is out of reach has a problem that says as much. */
static void check_area(const TriggerCheck *check, int slot, const Entity *area) {
  PatrolCheckData *check_data = check->context->check_data;
  if (!check_data->knows_reach || (!waits_for(area, ON_ENTER) && !waits_for(area, ON_LEAVE)))
    return;
  if (!reachability_enters(&check_data->reachability, area->points))
    report(check, slot, _("The triggers of %s can’t fire, because the player can’t get there"));
  else if (waits_for(area, ON_LEAVE) &&
           !reachability_sets_off(&check_data->reachability, area->points, ON_LEAVE))
    report(check, slot, _("A trigger of %s can’t fire, because the player can’t leave it"));
}

static void check_owner(const TriggerCheck *check, int slot, const Entity *owner) {
  static const Fix remove = {N_("Delete the Trigger"), remove_aimless_triggers};
  static const Fix reset = {N_("Reset When It Fires"), reset_misplaced_triggers};
  const PatrolDef *def = ((const PatrolCheckData *)check->context->check_data)->def;
  if (has_any(owner, is_aimless))
    report(check, slot, _("A trigger of %s has nothing to act on"))->fix = &remove;
  if (has_any(owner, is_misplaced))
    report(check, slot, _("A trigger of %s waits for something that can’t happen to it"))->fix =
        &reset;
  if (waits_for(owner, ON_ALARM) && !check->may_raise_alarm)
    report(check, slot, _("A trigger of %s waits for the alarm, but nothing raises it"));
  if (slot == SETTINGS_SLOT && waits_for(owner, ON_SPOT) &&
      def->guards.count + def->cameras.count == 0)
    report(check, slot, _("A trigger of %s waits for a sighting, but there is no guard or camera"));
  if (entity_is_area(owner))
    check_area(check, slot, owner);
  check_tags(check, slot, owner);
}

static TargetType target_type_of(const Kind *kind) {
  if (kind_is_a(kind, &device_kind))
    return TARGET_DEVICE;
  if (kind == &door_kind)
    return TARGET_DOOR;
  return kind == &guard_kind ? TARGET_GUARD : TARGET_NONE;
}

void validate_triggers(CheckContext *context) {
  const PatrolDef *def = ((const PatrolCheckData *)context->check_data)->def;
  if (def->triggers.count == 0)
    return;
  TriggerCheck check = {.context = context, .may_raise_alarm = patrol_def_may_raise_alarm(def)};
  for (int type = 0; type < TARGET_TYPES; type++)
    check.tags[type] = g_hash_table_new(g_str_hash, g_str_equal);
  LEVEL_FOR_EACH (slot, context->level, NULL) {
    const Entity *entity = level_get(context->level, slot);
    for (char **tag = entity->tags; tag && *tag; tag++)
      g_hash_table_add(check.tags[target_type_of(entity->kind)], *tag);
  }
  SETTINGS_AND_ENTITIES_FOR_EACH (slot, context->level)
    if (entity_triggers(level_get(context->level, slot)).count > 0)
      check_owner(&check, slot, level_get(context->level, slot));
  for (int type = 0; type < TARGET_TYPES; type++)
    g_hash_table_unref(check.tags[type]);
}

static void make_manual(ProwlDocument *document, const Problem *problem) {
  ((DoorEntity *)prowl_document_edit(document, problem->slot))->manual = TRUE;
}

/* A curtain needn't open, since it stops nobody. */
void validate_doors(CheckContext *context) {
  static const Fix fix = {N_("Let It Open by Hand"), make_manual};
  const PatrolDef *def = ((PatrolCheckData *)context->check_data)->def;
  g_autoptr(GHashTable) triggered = g_hash_table_new(NULL, NULL);
  for (int i = 0; i < def->triggers.count; i++) {
    const TriggerDef *trigger = &def->triggers.items[i];
    for (int nth = 0; trigger->effect == DO_OPEN_DOOR && nth < trigger_target_count(trigger); nth++)
      g_hash_table_add(triggered,
                       GINT_TO_POINTER(def->doors.items[trigger_target(def, trigger, nth)].id));
  }
  LEVEL_FOR_EACH (slot, context->level, &door_kind) {
    const DoorEntity *door = (const DoorEntity *)level_get(context->level, slot);
    if (!door->open && !door->manual && door->key == NO_ENTITY &&
        door->barrier != BARRIER_CURTAIN &&
        !g_hash_table_contains(triggered, GINT_TO_POINTER(door->entity.id)))
      check_report(context, "door-never-opens", SEVERITY_WARNING, slot,
                   _("%s has no key, and no trigger opens it"))
          ->fix = &fix;
  }
}
