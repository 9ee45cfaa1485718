/* When the guards of a patrol level watch a spot. */
#include "modes/patrol/checks/check-data.h"
#include "modes/patrol/play/builder.h"

static char *title_of_guard(GHashTable *guards, gint32 id) {
  return entity_title(g_hash_table_lookup(guards, GINT_TO_POINTER(id)));
}

static gboolean record(Watch *watch, const Level *level, PatrolWorld *world, Vec2 spot,
                       WorkBudget *budget, GCancellable *cancellable) {
  g_autoptr(GHashTable) guards = g_hash_table_new(NULL, NULL);
  g_autofree Watcher **watchers = g_new0(Watcher *, world->def.guards.count);
  LEVEL_FOR_EACH (slot, level, &guard_kind)
    g_hash_table_insert(guards, GINT_TO_POINTER(level_get(level, slot)->id),
                        (gpointer)level_get(level, slot));
  collision_set_budget(&world->collision, budget);
  for (int tick = 0; tick < watch->ticks; tick++) {
    for (int i = 0; i < world->def.guards.count && !work_budget_is_spent(budget); i++) {
      Sight sight = patrol_guard_sight(world, i);
      if (patrol_guard(world, i)->state == GUARD_ASLEEP ||
          !sight_senses(&sight, &world->collision, spot))
        continue;
      if (!watchers[i])
        watchers[i] =
            watch_add_watcher(watch, title_of_guard(guards, world->def.guards.items[i].id));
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
