#include "model/pieces.h"

Pieces *pieces_new(void) {
  return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
}

static void piece_clear(gpointer piece) {
  free(((Piece *)piece)->line.points);
}

GArray *pieces_open(Pieces *pieces, const Entity *entity) {
  GArray *own = g_hash_table_lookup(pieces, entity);
  if (own)
    return own;
  own = g_array_new(FALSE, FALSE, sizeof(Piece));
  g_array_set_clear_func(own, piece_clear);
  g_hash_table_insert(pieces, (gpointer)entity, own);
  return own;
}

const GArray *pieces_find(Pieces *pieces, const Entity *entity) {
  return pieces ? g_hash_table_lookup(pieces, entity) : NULL;
}

void pieces_add_collision(Pieces *pieces, const Entity *entity, CollisionWorld *collision) {
  const GArray *own = pieces_find(pieces, entity);
  if (entity_is_cover(entity))
    collision_add_cover(collision, entity->points);
  for (guint i = 0; own && i < own->len; i++) {
    const Piece *piece = &g_array_index(own, Piece, i);
    if (piece->mask)
      collision_add_wall(collision, piece->line, piece->thickness, piece->mask);
  }
  if (own || !entity->kind->is_solid || entity_is_open(entity))
    return;
  if (entity->kind->shape == SHAPE_POLYGON)
    collision_add_block(collision, entity->points, entity_mask(entity));
  else
    collision_add_wall(collision, entity->points, entity->thickness, entity_mask(entity));
}
