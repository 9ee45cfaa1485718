#include "model/renumber.h"

#include "model/prefab-copy.h"

static gint32 renumber(gint32 id, gpointer ids) {
  gpointer new_id = NULL;
  return g_hash_table_lookup_extended(ids, GINT_TO_POINTER(id), NULL, &new_id)
             ? GPOINTER_TO_INT(new_id)
             : id;
}

/* One that lacks its type or its prefab may inherit something random. */
static void keep_random_id(Entity *entity) {
  const Field *field = record_type_find(&entity->kind->type, "random_id");
  gboolean is_unknown = entity_is_part(entity) || (entity->type_name && !entity->traits);
  if (field && field_is_unset(field, entity) && (is_unknown || entity->kind->is_random(entity)))
    field_set_number(field, entity, entity->id);
}

static Entity *renumbered(const Entity *entity, GHashTable *ids, GHashTable *copy_ids) {
  Entity *copy = entity_copy(entity);
  if (renumber(entity->id, ids) != entity->id)
    keep_random_id(copy);
  copy->id = renumber(entity->id, ids);
  entity_map_links(copy, renumber, ids);
  entity_map_copy_tags(copy, renumber, copy_ids);
  return copy;
}

Level *level_renumber(const Level *level, GHashTable *ids) {
  g_autoptr(GHashTable) copy_ids = g_hash_table_new(NULL, NULL);
  LEVEL_FOR_EACH (slot, level, &prefab_kind) {
    gint32 id = level_get(level, slot)->id;
    g_hash_table_insert(copy_ids, GINT_TO_POINTER(id), GINT_TO_POINTER(renumber(id, ids)));
  }
  Level *snapshot = level_snapshot(level);
  for (int slot = 0; slot < level_slot_count(level); slot++) {
    if (level_get_dormant(level, slot))
      level_set_dormant(snapshot, slot, renumbered(level_get_dormant(level, slot), ids, copy_ids));
    if (!level_get(level, slot))
      continue;
    entity_unref(snapshot->slots->pdata[slot]);
    snapshot->slots->pdata[slot] = renumbered(level_get(level, slot), ids, copy_ids);
  }
  return snapshot;
}
