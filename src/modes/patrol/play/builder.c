#include "modes/patrol/play/builder.h"

#include "modes/patrol/model/triggers.h"
#include "modes/patrol/model/walls.h"
#include "modes/patrol/play/tags.h"

/* The index of the first item with an id, or NO_INDEX. Items start with their ids, in order. */
static int find_id(const void *items, int count, size_t size, int32_t id) {
  int low = 0;
  for (int high = count; low < high;) {
    int middle = (low + high) / 2;
    if (*(const int32_t *)((const char *)items + middle * size) < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low < count && *(const int32_t *)((const char *)items + low * size) == id ? low : NO_INDEX;
}
#define INDEX_OF(array, id) find_id((array).items, (array).count, sizeof *(array).items, (id))

static int find_target(const PatrolDef *def, TargetType type, int32_t id) {
  int camera = INDEX_OF(def->cameras, id);
  switch (type) {
  case TARGET_DOOR:
    return INDEX_OF(def->doors, id);
  case TARGET_GUARD:
    return INDEX_OF(def->guards, id);
  case TARGET_DEVICE:
    return camera == NO_INDEX ? INDEX_OF(def->lights, id) : patrol_def_camera_device(def, camera);
  default:
    return NO_INDEX;
  }
}

/* Kinds leave ids in their links, since what a link points at may not be built yet. */
static void resolve_links(PatrolDef *def) {
  for (int i = 0; i < def->guards.count; i++) {
    int zone = INDEX_OF(def->zones, def->guards.items[i].area);
    def->guards.items[i].area =
        zone == NO_INDEX || def->zones.items[zone].is_exit ? NO_INDEX : zone;
  }
  for (int i = 0; i < def->doors.count; i++)
    def->doors.items[i].key = INDEX_OF(def->keys, def->doors.items[i].key);
  for (int i = 0; i < def->triggers.count; i++) {
    TriggerDef *trigger = &def->triggers.items[i];
    trigger->target = find_target(def, effect_target_type(trigger->effect), trigger->target);
  }
}

/* Fitted bounds take in random routes, so they must be fitted under the seed that is played. */
static Box bounds_under_seed(const Level *level, double seed) {
  if (seed == level_settings(level)->seed)
    return level_bounds(level);
  g_autoptr(Level) reseeded = level_snapshot(level);
  Entity *settings = entity_copy(level_get(level, SETTINGS_SLOT));
  ((Settings *)settings)->seed = seed;
  entity_unref(reseeded->slots->pdata[SETTINGS_SLOT]);
  reseeded->slots->pdata[SETTINGS_SLOT] = settings;
  return level_bounds(reseeded);
}

PatrolDef patrol_def_from_level(const Level *level, const PlayOptions *options,
                                WorkBudget *budget) {
  const PatrolRules *rules = &((const PatrolSettings *)level_settings(level))->rules;
  double seed = isnan(options->seed) ? level_settings(level)->seed : options->seed;
  PatrolDef def = {
      .seed = (gint64)seed,
      .bounds = bounds_under_seed(level, seed),
      .player = {.id = NO_ENTITY,
                 .radius = record_type_find(&player_kind.type, "radius")->default_value,
                 .params = rules->player,
                 .controls = rules->controls},
      .is_dark = rules->dark,
      .hearing = rules->hearing,
      .rules = rules->params,
      .guards_only = options->watch_only,
      .interrupt = interrupt_from_cancellable(options->cancellable),
  };

  if (budget)
    budget->interrupt = def.interrupt;
  g_autoptr(Level) plain = walls_expand(level, budget);
  if (!plain)
    return def;
  g_autoptr(GPtrArray) entities = level_list_by_id(plain);
  def.level_triggers = triggers_build(level_get(plain, SETTINGS_SLOT), &def);
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    if (entity->kind->build)
      entity->kind->build(entity, &def);
  }
  resolve_links(&def);
  tags_resolve(&def, level_get(plain, SETTINGS_SLOT), entities);
  if (!isnan(options->start.x))
    def.player.position = options->start;
  return def;
}
