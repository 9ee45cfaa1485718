/* Which ids of two branches of a level clash, and what theirs should be instead. */
#pragma once

#include "model/level.h"

/* A table from an id to its entity, of all that the file has. It fails if two have one id. */
GHashTable *merge_index_level(const Level *level, GError **error);

/* From each id of theirs that must change to its new one, given the three indexes. Both branches
 * number what they add from the same place, so an id that is new in both is two entities, unless
 * those are alike in everything, or are the same part of the same copy of a prefab. */
GHashTable *merge_choose_ids(GHashTable *base, GHashTable *ours, GHashTable *theirs);

/* A table's ids in order, as an array of gint32. */
GArray *merge_list_ids(GHashTable *table);
