/* What stops sight and light as the game starts, and what is dark. The canvas and the maps work out
 * cones and shadows from this, since it needs no world and may cover only a part of the level. */
#pragma once

#include "model/level.h"
#include "sim/cone.h"

typedef struct {
  CollisionWorld collision;
  Lighting lighting;
  WorkBudget budget;
} Surroundings;

/* With the level's own darkness, and none of its entities. The bounds may be empty. */
Surroundings *surroundings_new(const Level *level, Box bounds);
void surroundings_free(Surroundings *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Surroundings, surroundings_free)

/* `pieces` may be NULL. */
void surroundings_add(Surroundings *self, Pieces *pieces, const Entity *entity);
/* What is asked of it from now on is charged to its copy of this. */
void surroundings_set_budget(Surroundings *self, WorkBudget budget);

/* What a watcher sees from where the game would stand it. Empty once the budget is spent. */
Cone surroundings_cone(const Surroundings *self, Sight sight, double body_radius);
