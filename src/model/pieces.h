/* The solid lines of entities that depend on their neighbours, such as a wall with an opening. */
#pragma once

#include "model/entity.h"

typedef struct {
  Polygon line;
  double thickness;
  CollisionMask mask; /* 0 for a gap */
  const Entity *wall; /* that it lies in */
} Piece;

/* From an entity to an array of Piece. It borrows the entities. */
typedef GHashTable Pieces;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pieces, g_hash_table_unref)

Pieces *pieces_new(void);
/* An entity's array, which is added if it has none. */
GArray *pieces_open(Pieces *pieces, const Entity *entity);
/* NULL if the entity is whole, or `pieces` is NULL. */
const GArray *pieces_find(Pieces *pieces, const Entity *entity);

/* Adds whatever an entity puts in the way at the start. */
void pieces_add_collision(Pieces *pieces, const Entity *entity, CollisionWorld *collision);
