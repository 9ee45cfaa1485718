/* Which slots have which key, such as a kind or the name of a group. A slot has one key at most. */
#pragma once

#include <glib.h>

typedef struct {
  GPtrArray *keys;   /* by slot */
  GHashTable *slots; /* key → GTree of slots */
} SlotIndex;

void slot_index_init(SlotIndex *index);
void slot_index_clear(SlotIndex *index);

/* Keys are compared by address. NULL takes the slot out. */
void slot_index_put(SlotIndex *index, int slot, gconstpointer key);
int slot_index_count(const SlotIndex *index, gconstpointer key);
/* Appends the lowest slots with a key to an array of int, in order. */
void slot_index_list(const SlotIndex *index, gconstpointer key, int most, GArray *slots);
