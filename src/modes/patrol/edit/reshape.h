/* Changing the outlines of several entities at once. Nothing is edited until all of them are known
 * to be sound, and every opening and door has been found a place in its walls. */
#pragma once

#include "modes/patrol/edit/fittings.h"

/* Points that move, found by where they start. A zeroed one is empty. */
typedef struct {
  ARRAY(Segment) list;
  Grid grid;
} Moves;

void moves_clear(Moves *moves);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Moves, moves_clear)
/* Of two moves from one place, the first holds. */
void moves_add(Moves *moves, Vec2 from, Vec2 to);
gboolean moves_has(const Moves *moves, Vec2 from);
/* The place itself if it doesn't move. */
Vec2 moves_map(const Moves *moves, Vec2 from);

typedef struct Reshape Reshape;

Reshape *reshape_new(ProwlEditor *editor);
void reshape_free(Reshape *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reshape, reshape_free)

/* Fittings that the caller moves itself, and those whose middles are to slide if they can. */
void reshape_spare(Reshape *self, const Selection *slots);
void reshape_slide(Reshape *self, const Moves *middles);

/* Gives an entity new points. `from` is its present line, perhaps with more points along it. */
void reshape_set(Reshape *self, int slot, const Vec2 *from, const Vec2 *to, int count);
/* Inside an open transaction. FALSE, with nothing edited, if an outline would cross itself or turn
 * inside out, or a fitting would have no room. */
gboolean reshape_apply(Reshape *self);

/* Whether its points keep to those that they meet: a room, a drawn wall, an area, or a door that
 * stands between walls, unless it is locked. */
gboolean reshape_is_joined(ProwlEditor *editor, const Entity *entity);
/* It is not locked. A hidden thing moves with the rest. */
gboolean reshape_may_move(ProwlEditor *editor, const Entity *entity);
