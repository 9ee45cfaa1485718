/* A set of slots that remembers the order in which they were added. */
#pragma once

#include <glib.h>

typedef struct {
  GArray *slots;
  GHashTable *members;
} Selection;

void selection_init(Selection *selection);
void selection_clear(Selection *selection);

static inline int selection_count(const Selection *selection) {
  return (int)selection->slots->len;
}
static inline int selection_at(const Selection *selection, int index) {
  return g_array_index(selection->slots, int, index);
}

static inline gboolean selection_has(const Selection *selection, int slot) {
  return g_hash_table_contains(selection->members, GINT_TO_POINTER(slot));
}

#define SELECTION_FOR_EACH(slot, selection)                                                        \
  for (int slot##_index = 0, slot = 0; slot##_index < selection_count(selection) &&                \
                                       ((slot) = selection_at((selection), slot##_index), TRUE);   \
       slot##_index++)

/* FALSE if it was there already. */
gboolean selection_add(Selection *selection, int slot);

/* Ignores repeats. TRUE if the result differs from what it held. */
gboolean selection_set(Selection *selection, const int *slots, int count);
