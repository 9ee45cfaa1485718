#include "edit/slot-index.h"

void slot_index_init(SlotIndex *index) {
  index->keys = g_ptr_array_new();
  index->slots = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_tree_unref);
}

void slot_index_clear(SlotIndex *index) {
  g_ptr_array_unref(index->keys);
  g_hash_table_unref(index->slots);
}

static int compare_slots(gconstpointer a, gconstpointer b) {
  return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

void slot_index_put(SlotIndex *index, int slot, gconstpointer key) {
  g_ptr_array_set_size(index->keys, MAX((int)index->keys->len, slot + 1));
  gconstpointer former = index->keys->pdata[slot];
  if (former == key)
    return;
  index->keys->pdata[slot] = (gpointer)key;
  if (slot_index_count(index, former) == 1)
    g_hash_table_remove(index->slots, former);
  else if (former)
    g_tree_remove(g_hash_table_lookup(index->slots, former), GINT_TO_POINTER(slot));
  if (!key)
    return;
  if (!g_hash_table_contains(index->slots, key))
    g_hash_table_insert(index->slots, (gpointer)key, g_tree_new(compare_slots));
  g_tree_insert(g_hash_table_lookup(index->slots, key), GINT_TO_POINTER(slot), NULL);
}

int slot_index_count(const SlotIndex *index, gconstpointer key) {
  GTree *tree = g_hash_table_lookup(index->slots, key);
  return tree ? g_tree_nnodes(tree) : 0;
}

void slot_index_list(const SlotIndex *index, gconstpointer key, int most, GArray *slots) {
  GTree *tree = g_hash_table_lookup(index->slots, key);
  for (GTreeNode *node = tree ? g_tree_node_first(tree) : NULL; node && most-- > 0;
       node = g_tree_node_next(node)) {
    int slot = GPOINTER_TO_INT(g_tree_node_key(node));
    g_array_append_val(slots, slot);
  }
}
