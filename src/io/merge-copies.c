#include "io/merge-copies.h"

#include "model/prefab-copy.h"
#include "model/prototype.h"

static const Entity *find(GHashTable *index, gint32 id) {
  return g_hash_table_lookup(index, GINT_TO_POINTER(id));
}

/* What the base already stated has moved in the other branch. */
static Entity *follow(const Entity *part, const Entity *before, const Transform *move) {
  g_autoptr(Entity) moved = entity_copy(part);
  Entity *followed = entity_copy(part);
  entity_transform(moved, move);
  FOR_STORED_FIELDS (field, &part->kind->type)
    if (entity_states(part, field) &&
        !(before && before->kind == part->kind && entity_states(before, field)))
      record_copy_field(field, followed, moved);
  return followed;
}

Level *merge_follow_copies(const Level *level, GHashTable *base, GHashTable *other) {
  g_autoptr(GHashTable) moves = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  LEVEL_FOR_EACH (slot, level, &prefab_kind) {
    const PrefabCopy *own = entity_as_copy(level_get(level, slot));
    const PrefabCopy *before = entity_as_copy(find(base, own->entity.id));
    const PrefabCopy *after = entity_as_copy(find(other, own->entity.id));
    if (!before || !after)
      continue;
    Transform own_move = prefab_copy_movement(before, own);
    Transform move = prefab_copy_movement(before, after);
    if (transform_is_identity(&own_move) && !transform_is_identity(&move))
      g_hash_table_insert(moves, GINT_TO_POINTER(own->entity.id), g_memdup2(&move, sizeof move));
  }
  Level *snapshot = level_snapshot(level);
  for (int slot = 0; slot < level_slot_count(level); slot++) {
    const Entity *part = level_get_dormant(level, slot);
    const Transform *move =
        part ? g_hash_table_lookup(moves, GINT_TO_POINTER(part->prefab_copy)) : NULL;
    if (move)
      level_set_dormant(snapshot, slot, follow(part, find(base, part->id), move));
  }
  return snapshot;
}

static void add_groups(GHashTable *groups, GHashTable *index) {
  g_autoptr(GList) entities = g_hash_table_get_values(index);
  for (GList *item = entities; item; item = item->next)
    if (((const Entity *)item->data)->group)
      g_hash_table_add(groups, g_strdup(((const Entity *)item->data)->group));
}

static GHashTable *names_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static char *take_name(GHashTable *taken, const char *stem) {
  for (int number = 2;; number++) {
    char *name = g_strdup_printf("%s %d", stem, number);
    if (g_hash_table_add(taken, name))
      return g_strdup(name);
  }
}

Level *merge_regroup_copies(const Level *theirs, GHashTable *base, GHashTable *ours) {
  g_autoptr(GHashTable) old = names_new();
  g_autoptr(GHashTable) own = names_new();
  g_autoptr(GHashTable) taken = names_new();
  add_groups(old, base);
  add_groups(own, ours);
  add_groups(taken, ours);
  LEVEL_FOR_EACH (slot, theirs, NULL)
    if (level_get(theirs, slot)->group)
      g_hash_table_add(taken, g_strdup(level_get(theirs, slot)->group));

  Level *snapshot = level_snapshot(theirs);
  LEVEL_FOR_EACH (slot, theirs, &prefab_kind) {
    const PrefabCopy *copy = entity_as_copy(level_get(theirs, slot));
    const char *group = copy->entity.group;
    if (!group || !copy->prefab || find(ours, copy->entity.id) ||
        g_hash_table_contains(old, group) || !g_hash_table_contains(own, group))
      continue;
    Entity *renamed = entity_copy(&copy->entity);
    g_free(renamed->group);
    renamed->group = take_name(taken, copy->prefab);
    entity_unref(snapshot->slots->pdata[slot]);
    snapshot->slots->pdata[slot] = renamed;
  }
  return snapshot;
}
