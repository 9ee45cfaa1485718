/* Giving new ids to the entities of one branch, so that it can be merged with another. */
#pragma once

#include "model/level.h"

/* A snapshot in which each id that is a key of `ids` is its value instead, in links and in copies'
 * tags too. What is random in an entity stays as it was. */
Level *level_renumber(const Level *level, GHashTable *ids);
