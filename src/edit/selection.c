#include "edit/selection.h"

void selection_init(Selection *selection) {
  *selection = (Selection){g_array_new(FALSE, FALSE, sizeof(int)), g_hash_table_new(NULL, NULL)};
}

void selection_clear(Selection *selection) {
  g_array_unref(selection->slots);
  g_hash_table_unref(selection->members);
}

gboolean selection_add(Selection *selection, int slot) {
  if (!g_hash_table_add(selection->members, GINT_TO_POINTER(slot)))
    return FALSE;
  g_array_append_val(selection->slots, slot);
  return TRUE;
}

gboolean selection_set(Selection *selection, const int *slots, int count) {
  Selection next;
  selection_init(&next);
  gboolean differs = FALSE;
  for (int i = 0; i < count; i++)
    if (selection_add(&next, slots[i]))
      differs = differs || !selection_has(selection, slots[i]);
  differs = differs || selection_count(&next) != selection_count(selection);
  selection_clear(selection);
  *selection = next;
  return differs;
}
