/* What two branches' copies of prefabs mean for each other, beyond the members of each entity. */
#pragma once

#include "model/level.h"

/* A snapshot of one branch, whose new overrides have moved with any copy that only the other moved.
 * `base` and `other` are tables from ids to entities. */
Level *merge_follow_copies(const Level *level, GHashTable *base, GHashTable *other);

/* A snapshot of theirs in which no copy that they added has the group of anything that only we
 * have. */
Level *merge_regroup_copies(const Level *theirs, GHashTable *base, GHashTable *ours);
