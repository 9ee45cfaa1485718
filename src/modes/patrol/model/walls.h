/* The walls that rooms, drawn walls, openings and doors make together. */
#pragma once

#include "modes/patrol/model/kinds.h"

/* A room or a drawn wall. */
static inline gboolean entity_has_walls(const Entity *entity) {
  return entity->kind == &room_kind || entity->kind == &wall_kind;
}

/* Each room's and wall's pieces, less its openings. Where rooms touch, only one has the wall. An
 * opening's pieces are its gap, and one that lies on no wall has none. What has no entry is whole.
 * The result can't be trusted once the budget is spent. */
Pieces *walls_derive(const GPtrArray *entities, WorkBudget *budget);

/* The level with plain walls and areas in place of its rooms and openings. An area keeps its room's
 * id and slot. NULL if the budget runs out. */
MUST_CHECK Level *walls_expand(const Level *level, WorkBudget *budget);
