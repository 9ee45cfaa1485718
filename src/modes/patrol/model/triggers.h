/* Triggers, which areas, switches, pickups, watchers and the level all have. */
#pragma once

#include "modes/patrol/model/kinds.h"

/* They differ only in `on`: what can happen to such an owner, and what mostly does. */
extern const RecordType area_trigger_type, switch_trigger_type, pickup_trigger_type,
    watcher_trigger_type, level_trigger_type;

#define TRIGGERS_FIELD(Struct, type, text, version)                                                \
  {                                                                                                \
    "triggers", FIELD_LIST, offsetof(Struct, triggers),                                            \
        .label = N_("Triggers"), .help = (text), .since = (version), .max = LIMIT_TRIGGERS,        \
        .record = &(type), .item_label = N_("Trigger %d"), .add_label = N_("Add Trigger")          \
  }

/* NULL for a kind that has none. */
const Field *kind_triggers_field(const Kind *kind);
/* An array of Trigger. */
RecordList entity_triggers(const Entity *entity);

/* The kind that it acts on, or NULL. */
const Kind *trigger_target_kind(const Trigger *trigger);

/* A few words for the canvas. */
char *trigger_describe(const Trigger *trigger, gboolean names_moment);

/* For a kind's `edited`: a target is cleared when the effect comes to need another kind. */
void triggers_edited(Entity *entity, const Entity *before, const Level *level);

/* For a kind's `build`. The builder resolves the targets and the tags afterwards. */
Span triggers_build(const Entity *entity, PatrolDef *def);
