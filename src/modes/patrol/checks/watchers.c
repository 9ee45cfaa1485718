/* When the guards and cameras of a patrol level watch a spot. */
#include "modes/patrol/sim/watchers.h"
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/play/builder.h"

/* To work out which way it faces. */
enum { STEPS_PER_CAMERA = 4 };

static gboolean record(Watch *watch, const Level *level, PatrolWorld *world, Vec2 spot,
                       WorkBudget *budget, GCancellable *cancellable) {
  g_autoptr(GHashTable) entities = g_hash_table_new(NULL, NULL);
  g_autofree Watcher **watchers = g_new0(Watcher *, patrol_watcher_count(world));
  LEVEL_FOR_EACH (slot, level, NULL) {
    const Entity *entity = level_get(level, slot);
    if (entity->kind == &guard_kind || entity->kind == &camera_kind)
      g_hash_table_insert(entities, GINT_TO_POINTER(entity->id), (gpointer)entity);
  }
  collision_set_budget(&world->collision, budget);
  lighting_set_budget(&world->lighting, budget);
  for (int tick = 0; tick < watch->ticks; tick++) {
    work_budget_charge(budget, (int64_t)STEPS_PER_CAMERA * world->def.cameras.count, spot);
    for (int i = 0; i < patrol_watcher_count(world) && !work_budget_is_spent(budget); i++) {
      Sight sight = patrol_watcher_sight(world, i);
      if (!patrol_watcher_is_active(world, i) || !sight_senses(&sight, &world->collision, spot))
        continue;
      gpointer id = GINT_TO_POINTER(patrol_watcher_id(world, i));
      if (!watchers[i])
        watchers[i] = watch_add_watcher(watch, entity_title(g_hash_table_lookup(entities, id)));
      watch_note(watch, watchers[i], tick);
    }
    if (!patrol_world_tick_within(world, budget) || g_cancellable_is_cancelled(cancellable))
      return FALSE;
  }
  return TRUE;
}

Watch *patrol_watch(const Level *level, Vec2 spot, int ticks, GCancellable *cancellable,
                    GError **error) {
  WorkBudget budget = {0};
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.watch_only = TRUE;
  options.cancellable = cancellable;
  PatrolDef def = patrol_def_from_level(level, &options, &budget);
  PatrolWorld *world = patrol_world_new(&def, &budget);
  g_autoptr(Watch) watch = watch_new(ticks);
  gboolean is_whole = world && record(watch, level, world, spot, &budget, cancellable);
  if (world)
    world_free(&world->world);
  if (is_whole)
    return g_steal_pointer(&watch);
  if (!g_cancellable_set_error_if_cancelled(cancellable, error)) {
    g_autofree char *excess = level_describe_excess(&budget);
    g_set_error_literal(error, PROWL_PLAY_ERROR, 0, excess);
  }
  return NULL;
}
