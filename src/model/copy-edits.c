#include "model/copy-edits.h"

#include "model/prefab-copy.h"
#include "model/resolve.h"

static gboolean is_same_part(const Entity *before, const Entity *after) {
  return before && after && before->prefab_copy == after->prefab_copy &&
         before->prefab_part == after->prefab_part;
}

/* NO_SLOT if the part's copy is gone. */
static int copy_slot(const Transaction *transaction, const Entity *part) {
  int slot = transaction->find(part->prefab_copy, transaction->data);
  return entity_as_copy(level_get(transaction->level, slot)) ? slot : NO_SLOT;
}

static void unlink_if_stray(const Transaction *transaction, int slot) {
  const Entity *before = transaction->before(slot, transaction->data);
  const Entity *after = level_get(transaction->level, slot);
  if (!after || isnan(after->prefab_part) || is_same_part(before, after) || !after->prototype)
    return;
  int copy = copy_slot(transaction, after);
  if (copy != NO_SLOT && !transaction->before(copy, transaction->data))
    return; /* it came with its copy */
  entity_unlink(transaction->edit(slot, transaction->data), transaction->level);
}

static void leave_out_if_gone(const Transaction *transaction, int slot) {
  const Entity *before = transaction->before(slot, transaction->data);
  if (!before || !entity_is_part(before) ||
      is_same_part(before, level_get(transaction->level, slot)))
    return;
  int copy = copy_slot(transaction, before);
  if (copy != NO_SLOT)
    prefab_copy_leave_out((PrefabCopy *)transaction->edit(copy, transaction->data),
                          (gint32)before->prefab_part);
}

static void carry_parts(const Transaction *transaction, GHashTable *moves) {
  LEVEL_FOR_EACH (slot, transaction->level, NULL) {
    const Entity *part = level_get(transaction->level, slot);
    const Transform *move = entity_is_part(part)
                                ? g_hash_table_lookup(moves, GINT_TO_POINTER(part->prefab_copy))
                                : NULL;
    if (move && transaction->before(slot, transaction->data) == part) /* it is untouched */
      entity_transform(transaction->edit(slot, transaction->data), move);
  }
}

void copy_edits_complete(const Transaction *transaction) {
  g_autoptr(GHashTable) moves = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < transaction->slots->len; i++) {
    int slot = g_array_index(transaction->slots, int, i);
    unlink_if_stray(transaction, slot);
    leave_out_if_gone(transaction, slot);
    const PrefabCopy *before = entity_as_copy(transaction->before(slot, transaction->data));
    const PrefabCopy *after = entity_as_copy(level_get(transaction->level, slot));
    if (!before || !after)
      continue;
    Transform move = prefab_copy_movement(before, after);
    if (!transform_is_identity(&move))
      g_hash_table_insert(moves, GINT_TO_POINTER(after->entity.id), g_memdup2(&move, sizeof move));
  }
  if (g_hash_table_size(moves))
    carry_parts(transaction, moves);
}
