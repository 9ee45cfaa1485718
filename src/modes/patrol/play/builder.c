#include "modes/patrol/play/builder.h"

#include "modes/patrol/model/route.h"

typedef struct {
  const Kind *kind;
  int index; /* in the definition's array for its kind */
} Placed;

typedef struct {
  PatrolDef def;
  GHashTable *placed; /* id → Placed, for the kinds that links point at */
} Builder;

static void place_link_targets(Builder *builder, const GPtrArray *entities) {
  int zones = 0;
  int guards = 0;
  int doors = 0;
  int keys = 0;
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    Placed placed = {entity->kind, NO_INDEX};
    if (entity->kind == &area_kind || entity->kind == &exit_kind)
      placed.index = zones++;
    else if (entity->kind == &guard_kind)
      placed.index = guards++;
    else if (entity->kind == &door_kind)
      placed.index = doors++;
    else if (entity->kind == &key_kind)
      placed.index = keys++;
    if (placed.index != NO_INDEX &&
        !g_hash_table_contains(builder->placed, GINT_TO_POINTER(entity->id)))
      g_hash_table_insert(builder->placed, GINT_TO_POINTER(entity->id),
                          g_memdup2(&placed, sizeof placed));
  }
}

static int resolve(const Builder *builder, gint32 id, const Kind *kind) {
  const Placed *placed = g_hash_table_lookup(builder->placed, GINT_TO_POINTER(id));
  return placed && placed->kind == kind ? placed->index : NO_INDEX;
}

static void add_guard(Builder *builder, const GuardEntity *guard) {
  PatrolDef *def = &builder->def;
  g_autoptr(GArray) legs = guard_route_legs(guard, (double)def->seed);
  GuardDef added = {
      .id = guard->entity.id,
      .position = guard->entity.position,
      .heading = guard->entity.heading,
      .radius = guard->entity.radius,
      .params = guard->params,
      .resume = guard->resume,
      .asleep = guard->asleep,
      .area = resolve(builder, guard->area, &area_kind),
      .first_leg = def->legs.count,
      .leg_count = (int)legs->len,
      .has_path = guard->route.type == ROUTE_PATH && legs->len > 0,
      .path_start = guard->entity.position,
      .sweep = guard->route.sweep,
      .sweep_ticks = ticks_from_seconds(guard->route.sweep_time),
  };
  array_push(&def->guards, added);
  for (guint i = 0; i < legs->len; i++)
    array_push(&def->legs, g_array_index(legs, Leg, i));
}

static void add_area(Builder *builder, const AreaEntity *area) {
  PatrolDef *def = &builder->def;
  array_push(&def->zones, (ZoneDef){.id = area->entity.id,
                                    .outline = polygon_copy(area->entity.points),
                                    .is_cover = area->cover,
                                    .first_trigger = def->triggers.count,
                                    .trigger_count = area->triggers.count});
  for (int i = 0; i < area->triggers.count; i++) {
    const Trigger *trigger = (Trigger *)area->triggers.items + i;
    gboolean acts_on_door = trigger->effect == DO_OPEN_DOOR || trigger->effect == DO_SHUT_DOOR;
    int target = resolve(builder, trigger->target, acts_on_door ? &door_kind : &guard_kind);
    array_push(&def->triggers, (TriggerDef){.moment = trigger->moment,
                                            .effect = trigger->effect,
                                            .once = trigger->once,
                                            .target = target,
                                            .points = (int)trigger->score,
                                            .text = strdup(trigger->text ? trigger->text : "")});
  }
}

static void add_door(Builder *builder, const DoorEntity *door) {
  array_push(&builder->def.doors, (DoorDef){.id = door->entity.id,
                                            .line = polygon_edge(door->entity.points, 0),
                                            .thickness = door->entity.thickness,
                                            .key = resolve(builder, door->key, &key_kind),
                                            .open = door->open});
}

static PickupDef pickup_def(const Entity *entity) {
  return (PickupDef){.id = entity->id, .position = entity->position, .radius = entity->radius};
}

static void add_entity(Builder *builder, const Entity *entity) {
  PatrolDef *def = &builder->def;
  const Kind *kind = entity->kind;
  if (kind == &player_kind && def->player.id == NO_ENTITY) {
    def->player.id = entity->id;
    def->player.position = def->level_start = entity->position;
    def->player.heading = entity->heading;
    def->player.radius = entity->radius;
  } else if (kind == &guard_kind) {
    add_guard(builder, (const GuardEntity *)entity);
  } else if (kind == &area_kind) {
    add_area(builder, (const AreaEntity *)entity);
  } else if (kind == &door_kind) {
    add_door(builder, (const DoorEntity *)entity);
  } else if (kind == &wall_kind) {
    array_push(&def->walls,
               (WallDef){.line = polygon_copy(entity->points), .thickness = entity->thickness});
  } else if (kind == &obstacle_kind) {
    array_push(&def->obstacles, polygon_copy(entity->points));
  } else if (kind == &exit_kind) {
    array_push(
        &def->zones,
        (ZoneDef){.id = entity->id, .outline = polygon_copy(entity->points), .is_exit = true});
    def->has_exit = true;
  } else if (kind == &treasure_kind) {
    array_push(&def->treasures, pickup_def(entity));
  } else if (kind == &key_kind) {
    array_push(&def->keys, pickup_def(entity));
  } else if (kind == &field_kind) {
    array_push(&def->fields, (FieldDef){.id = entity->id,
                                        .outline = polygon_copy(entity->points),
                                        .count = (int)((const FieldEntity *)entity)->count,
                                        .radius = entity->radius});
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

PatrolDef patrol_def_from_level(const Level *level, const PlayOptions *options) {
  const PatrolRules *rules = &((const PatrolSettings *)level_settings(level))->rules;
  double seed = isnan(options->seed) ? level_settings(level)->seed : options->seed;
  g_autoptr(GHashTable) placed = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Builder builder = {.placed = placed};
  builder.def = (PatrolDef){
      .seed = (gint64)seed,
      .bounds = bounds_under_seed(level, seed),
      .player = {.id = NO_ENTITY,
                 .radius = record_type_find(&player_kind.type, "radius")->default_value,
                 .params = rules->player,
                 .controls = rules->controls},
      .guards_only = options->watch_only,
      .interrupt = interrupt_from_cancellable(options->cancellable),
  };

  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  place_link_targets(&builder, entities);
  for (guint i = 0; i < entities->len; i++)
    add_entity(&builder, entities->pdata[i]);
  if (!isnan(options->start.x))
    builder.def.player.position = options->start;
  return builder.def;
}
