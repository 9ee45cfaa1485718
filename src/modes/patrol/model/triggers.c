#include "modes/patrol/model/triggers.h"

static const Choice moments[] = {
    [ON_ENTER] = {"enter", .label = N_("Player Enters")},
    [ON_LEAVE] = {"leave", .label = N_("Player Leaves")},
    [ON_USE] = {"use", N_("It Is Used"), .since = 2},
    [ON_COLLECT] = {"collect", N_("It Is Collected"), .since = 2},
    [ON_SPOT] = {"spot", N_("Player Is Spotted"), .since = 2},
    [ON_ALARM] = {"alarm", N_("Alarm Is Raised"), .since = 2},
    [ON_START] = {"start", N_("Game Starts"), .since = 2},
    {0},
};

static const Choice effects[] = {
    [DO_OPEN_DOOR] = {"open-door", .label = N_("Open Door")},
    [DO_SHUT_DOOR] = {"shut-door", .label = N_("Shut Door")},
    [DO_ALERT_GUARD] = {"alert-guard", .label = N_("Alert Guard")},
    [DO_WAKE_GUARD] = {"wake-guard", .label = N_("Wake Guard")},
    [DO_ADD_SCORE] = {"add-score", .label = N_("Add Score")},
    [DO_SHOW_MESSAGE] = {"show-message", .label = N_("Show Message")},
    [DO_WIN] = {"win", .label = N_("Win")},
    [DO_LOSE] = {"lose", .label = N_("Lose")},
    [DO_PUBLISH] = {"publish", .label = N_("Publish Event")},
    [DO_TURN_ON] = {"turn-on", N_("Turn On"), .since = 2},
    [DO_TURN_OFF] = {"turn-off", N_("Turn Off"), .since = 2},
    [DO_RAISE_ALARM] = {"raise-alarm", N_("Raise Alarm"), .since = 2},
    {0},
};

const Kind device_kind = {.name = "device",
                          .label = N_("Light or Camera"),
                          .plural = N_("Lights and Cameras"),
                          .icon = "prowl-light-symbolic"};

const Kind *trigger_target_kind(const Trigger *trigger) {
  static const Kind *const kinds[TARGET_TYPES] = {
      [TARGET_DOOR] = &door_kind, [TARGET_GUARD] = &guard_kind, [TARGET_DEVICE] = &device_kind};
  return kinds[effect_target_type(trigger->effect)];
}

static gboolean has_target(const void *trigger) {
  return trigger_target_kind(trigger) != NULL;
}
static const char *target_kind_name(const void *trigger) {
  return has_target(trigger) ? trigger_target_kind(trigger)->name : NULL;
}
static gboolean has_score(const void *trigger) {
  return ((const Trigger *)trigger)->effect == DO_ADD_SCORE;
}

static gboolean has_text(const void *record) {
  const Trigger *trigger = record;
  return trigger->effect == DO_SHOW_MESSAGE || trigger->effect == DO_PUBLISH;
}

/* clang-format off */
#define TRIGGER_TYPE(name, usual_moment, other_moments)                                            \
  static const Field name##_fields[] = {                                                           \
      {"on", FIELD_CHOICE, offsetof(Trigger, moment), .label = N_("When"),                         \
       .help = N_("What sets it off"), .default_value = (usual_moment), .choices = moments,        \
       .offered = 1 << (usual_moment) | (other_moments) | 1 << ON_ALARM | 1 << ON_START},          \
      {"do", FIELD_CHOICE, offsetof(Trigger, effect), .label = N_("What"),                         \
       .help = N_("What it does"), .flags = FIELD_REQUIRED, .choices = effects},                   \
      {"target", FIELD_LINK, offsetof(Trigger, target), .label = N_("Target"),                     \
       .help = N_("The door, guard, light or camera that it acts on"),                             \
       .link_kind = target_kind_name, .applies = has_target},                                      \
      {"tag", FIELD_TEXT, offsetof(Trigger, tag), .label = N_("Tag"),                              \
       .help = N_("It acts on everything that has this tag"), .flags = FIELD_VERBATIM | FIELD_TAG, \
       .since = 2, .link_kind = target_kind_name, .applies = has_target},                          \
      {"score", FIELD_NUMBER, offsetof(Trigger, score), .label = N_("Score"),                      \
       .help = N_("The points to add, or to take away if negative"), .flags = FIELD_WHOLE,         \
       .default_value = 1, .min = -1000000, .max = 1000000, .step = 1, .applies = has_score},      \
      {"text", FIELD_TEXT, offsetof(Trigger, text), .label = N_("Text"),                           \
       .help = N_("The message to show, or the name of the event to publish"),                     \
       .applies = has_text},                                                                       \
      {"delay", FIELD_NUMBER, offsetof(Trigger, delay), .label = N_("Delay"),                      \
       .help = N_("How long it waits. Set off again meanwhile, it starts to wait afresh"),         \
       .unit = UNIT_SECONDS, .since = 2, .max = 86400, .step = 0.5},                               \
      {"once", FIELD_FLAG, offsetof(Trigger, once), .label = N_("Only Once"),                      \
       .help = N_("It fires the first time, and not every time")},                                 \
  };                                                                                               \
  const RecordType name##_trigger_type = RECORD_TYPE(Trigger, name##_fields)
/* clang-format on */

TRIGGER_TYPE(area, ON_ENTER, 1 << ON_LEAVE);
TRIGGER_TYPE(switch, ON_USE, 0);
TRIGGER_TYPE(pickup, ON_COLLECT, 0);
TRIGGER_TYPE(watcher, ON_SPOT, 0);
TRIGGER_TYPE(level, ON_START, 1 << ON_SPOT);

const Field *kind_triggers_field(const Kind *kind) {
  return record_type_find(&kind->type, "triggers");
}

RecordList entity_triggers(const Entity *entity) {
  const Field *field = kind_triggers_field(entity->kind);
  return field ? FIELD_VALUE(RecordList, field, entity) : (RecordList){0};
}

char *trigger_describe(const Trigger *trigger, gboolean names_moment) {
  const char *effect = _(effects[trigger->effect].label);
  /* Translators: a trigger's effect and its delay, as in "Shut Door after 10 s". */
  g_autofree char *what = trigger->delay > 0
                              ? g_strdup_printf(_("%s after %g s"), effect, trigger->delay)
                              : g_strdup(effect);
  /* Translators: when a trigger fires and what it does, as in "Alarm Is Raised: Shut Door". */
  return names_moment
             ? g_strdup_printf(C_("trigger", "%s: %s"), _(moments[trigger->moment].label), what)
             : g_steal_pointer(&what);
}

void triggers_edited(Entity *entity, const Entity *before, const Level *level) {
  const RecordType *type = kind_triggers_field(entity->kind)->record;
  RecordList now = entity_triggers(entity);
  RecordList was = entity_triggers(before);
  for (int i = 0; now.count == was.count && i < now.count; i++) {
    Trigger *trigger = (Trigger *)now.items + i;
    if (trigger_target_kind(trigger) != trigger_target_kind((Trigger *)was.items + i))
      record_reset_field(type, record_type_find(type, "target"), trigger);
  }
}

Span triggers_build(const Entity *entity, PatrolDef *def) {
  RecordList triggers = entity_triggers(entity);
  Span span = {.first = triggers.count ? def->triggers.count : 0, .count = triggers.count};
  for (int i = 0; i < triggers.count; i++) {
    const Trigger *trigger = (Trigger *)triggers.items + i;
    array_push(&def->triggers,
               (TriggerDef){.owner = entity->id,
                            .moment = trigger->moment,
                            .effect = trigger->effect,
                            .once = trigger->once,
                            .delay_ticks = ticks_from_seconds(trigger->delay),
                            .target = trigger->target,
                            .tag_hash = trigger->tag ? g_str_hash(trigger->tag) | 1 : 0,
                            .points = (int)trigger->score,
                            .text = strdup(trigger->text ? trigger->text : "")});
  }
  return span;
}
