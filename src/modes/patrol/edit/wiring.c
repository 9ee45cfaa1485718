#include "modes/patrol/edit/wiring.h"

#include "edit/picking.h"
#include "modes/patrol/model/triggers.h"

/* What a wire may do, with the end of its tag. Tags are matched, and so never translated. */
static const struct {
  TriggerEffect effect;
  const char *noun;
} effects[] = {{DO_OPEN_DOOR, "doors"},
               {DO_SHUT_DOOR, "doors"},
               {DO_ALERT_GUARD, "guards"},
               {DO_TURN_ON, "on"},
               {DO_TURN_OFF, "off"}};

typedef struct {
  ProwlEditor *editor;
  int source; /* the slot that gets the triggers */
  TriggerMoment moment;
  GHashTable *new_tags;
} Wiring;

static const Entity *entity_at(ProwlEditor *editor, int slot) {
  return level_get(prowl_editor_get_level(editor), slot);
}

static TriggerMoment usual_moment(const Kind *kind) {
  return (TriggerMoment)record_type_find(kind_triggers_field(kind)->record, "on")->default_value;
}

gboolean wiring_can_be_target(const Entity *entity) {
  return record_type_find(&entity->kind->type, "tags") != NULL;
}

static TriggerEffect effect_on(const Entity *target, gboolean is_alarm) {
  if (target->kind == &guard_kind)
    return DO_ALERT_GUARD;
  if (target->kind == &door_kind)
    return is_alarm || entity_is_open(target) ? DO_SHUT_DOOR : DO_OPEN_DOOR;
  gboolean is_on = FIELD_VALUE(gboolean, record_type_find(&target->kind->type, "on"), target);
  return is_alarm || !is_on ? DO_TURN_ON : DO_TURN_OFF;
}

static gboolean does(const Trigger *trigger, TriggerMoment moment, TriggerEffect effect) {
  return trigger->moment == (int)moment && trigger->effect == (int)effect && trigger->delay == 0;
}

/* `target` is NULL for an effect that has none. */
static gboolean is_wired(const Entity *source, TriggerMoment moment, TriggerEffect effect,
                         const Entity *target) {
  RecordList triggers = entity_triggers(source);
  for (int i = 0; i < triggers.count; i++) {
    const Trigger *trigger = (const Trigger *)triggers.items + i;
    if (does(trigger, moment, effect) &&
        (!target || trigger->target == target->id || entity_has_tag(target, trigger->tag)))
      return TRUE;
  }
  return FALSE;
}

static Trigger *add_trigger(Entity *source, TriggerMoment moment, TriggerEffect effect) {
  Trigger *trigger =
      field_list_insert(kind_triggers_field(source->kind), source, entity_triggers(source).count);
  trigger->moment = (int)moment;
  trigger->effect = (int)effect;
  return trigger;
}

/* Such as "alarm-doors", "fuse-box-off" or "switch-12-guards". */
static char *tag_stem(const Wiring *self, const char *noun) {
  const Entity *source = entity_at(self->editor, self->source);
  if (self->source == SETTINGS_SLOT)
    return g_strconcat("alarm-", noun, NULL);
  if (!source->name)
    return g_strdup_printf("%s-%d-%s", source->kind->name, source->id, noun);
  g_autofree char *name = g_strdelimit(g_utf8_strdown(source->name, -1), " ,", '-');
  return g_strconcat(name, "-", noun, NULL);
}

static int count_uses(RecordList triggers, const char *tag) {
  int count = 0;
  for (int i = 0; i < triggers.count; i++)
    count += g_strcmp0(((const Trigger *)triggers.items)[i].tag, tag) == 0;
  return count;
}

/* The tag of an earlier wiring of this source, if nothing else has come to use it. */
static const char *find_own_tag(const Wiring *self, TriggerEffect effect, const char *stem) {
  RecordList triggers = entity_triggers(entity_at(self->editor, self->source));
  for (int i = 0; i < triggers.count; i++) {
    const Trigger *trigger = (const Trigger *)triggers.items + i;
    if (does(trigger, self->moment, effect) && trigger->tag && !trigger->once &&
        g_str_has_prefix(trigger->tag, stem) && count_uses(triggers, trigger->tag) == 1 &&
        tag_index_count(prowl_editor_get_tags(self->editor), TAG_USERS, trigger->tag) == 1)
      return trigger->tag;
  }
  return NULL;
}

static GArray *list_unwired(const Wiring *self, TriggerEffect effect) {
  GArray *slots = g_array_new(FALSE, FALSE, sizeof(int));
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(self->editor)) {
    const Entity *target = entity_at(self->editor, slot);
    if (wiring_can_be_target(target) &&
        effect_on(target, self->source == SETTINGS_SLOT) == effect &&
        !is_wired(entity_at(self->editor, self->source), self->moment, effect, target))
      g_array_append_val(slots, slot);
  }
  return slots;
}

static void wire_effect(const Wiring *self, TriggerEffect effect, const char *noun) {
  ProwlDocument *document = prowl_editor_get_document(self->editor);
  g_autoptr(GArray) slots = list_unwired(self, effect);
  if (slots->len == 0)
    return;
  g_autofree char *stem = tag_stem(self, noun);
  const char *tag = find_own_tag(self, effect, stem);
  if (!tag) {
    Trigger *trigger =
        add_trigger(prowl_document_edit(document, self->source), self->moment, effect);
    /* The alarm is sure to get more, so it has a tag from the first. */
    if (slots->len == 1 && self->source != SETTINGS_SLOT) {
      trigger->target = entity_at(self->editor, g_array_index(slots, int, 0))->id;
      return;
    }
    trigger->tag = tag_index_invent(prowl_editor_get_tags(self->editor), stem, self->new_tags);
    g_hash_table_add(self->new_tags, trigger->tag);
    tag = trigger->tag;
  }
  for (guint i = 0; i < slots->len; i++) {
    Entity *target = prowl_document_edit(document, g_array_index(slots, int, i));
    field_add_name(record_type_find(&target->kind->type, "tags"), target, tag);
  }
}

/* FALSE if they were wired to it already. */
static gboolean wire(ProwlEditor *editor, int source, TriggerMoment moment, const char *step_name) {
  g_autoptr(GHashTable) new_tags = g_hash_table_new(g_str_hash, g_str_equal);
  Wiring self = {.editor = editor, .source = source, .moment = moment, .new_tags = new_tags};
  prowl_editor_begin(editor, step_name);
  for (int i = 0; i < COUNT_OF(effects); i++)
    wire_effect(&self, effects[i].effect, effects[i].noun);
  return prowl_document_commit(prowl_editor_get_document(editor));
}

static gboolean has_room_for_triggers(const Entity *source) {
  return kind_triggers_field(source->kind) &&
         entity_triggers(source).count + COUNT_OF(effects) <= LIMIT_TRIGGERS;
}

static const char *check_room_for_tags(ProwlEditor *editor) {
  SELECTION_FOR_EACH (slot, prowl_editor_get_selection(editor))
    if (entity_at(editor, slot)->tags && g_strv_length(entity_at(editor, slot)->tags) >= LIMIT_TAGS)
      return _("One of these has too many tags to take another");
  return NULL;
}

const char *wire_to_alarm(ProwlEditor *editor) {
  if (check_room_for_tags(editor))
    return check_room_for_tags(editor);
  if (!has_room_for_triggers(entity_at(editor, SETTINGS_SLOT)))
    return _("The level has too many triggers to take more");
  return wire(editor, SETTINGS_SLOT, ON_ALARM, _("Wire to Alarm"))
             ? NULL
             : _("These are wired to the alarm already");
}

static const char *source_hint(const Tool *tool) {
  return _("Click the switch, area or other highlighted thing that sets these off · Esc cancels");
}

static gboolean source_wants(const Tool *tool, const Entity *entity) {
  return has_room_for_triggers(entity) &&
         !selection_has(prowl_editor_get_selection(tool->editor),
                        prowl_document_find(prowl_editor_get_document(tool->editor), entity->id));
}

/* The source is left selected, so that its triggers are at hand. */
static void source_click(Tool *tool, const Pointer *pointer) {
  ProwlEditor *editor = tool->editor;
  int source = pick_wanted(editor, pointer->place);
  if (source == NO_SLOT)
    return;
  wire(editor, source, usual_moment(entity_at(editor, source)->kind), _("Wire"));
  prowl_editor_rest_tool(editor);
  prowl_editor_select(editor, &source, 1);
}

const char *wire_to_source(ProwlEditor *editor) {
  static const ToolClass class = {.size = sizeof(Tool),
                                  .hint = source_hint,
                                  .hover = pick_hover_wanted,
                                  .click = source_click,
                                  .wants = source_wants};
  static const ToolInfo info = {.name = "wire", .class = &class, .label = N_("Wire")};
  const char *refusal = check_room_for_tags(editor);
  if (!refusal)
    prowl_editor_use_tool(editor, &info);
  return refusal;
}

/* A camera needs no trigger for that. */
gboolean wiring_can_raise_alarm(const Entity *entity) {
  return entity->kind != &camera_kind && has_room_for_triggers(entity) &&
         !is_wired(entity, usual_moment(entity->kind), DO_RAISE_ALARM, NULL);
}

void wiring_raise_alarm(Entity *entity, const Level *level) {
  add_trigger(entity, usual_moment(entity->kind), DO_RAISE_ALARM);
}

/* The arrow shows where it comes from, but not for the level's own. */
char *wiring_describe_link(const Entity *owner, const Field *link, const void *record) {
  if (record == owner)
    return NULL;
  const Trigger *trigger = record;
  return trigger_describe(trigger, owner->kind->shape == SHAPE_NONE ||
                                       trigger->moment != (int)usual_moment(owner->kind));
}
