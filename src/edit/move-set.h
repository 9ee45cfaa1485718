/* The selection with what goes along when it moves, such as the things in a room. */
#pragma once

#include "edit/editor.h"

typedef struct {
  Selection slots; /* the selected ones first */
  GArray *parents; /* for each, the selected slot that it goes along with, or its own */
} MoveSet;

/* The editor owns it. It stays the same from one move of a selection to the next, so a room that is
 * nudged across other things neither picks them up nor drops its own. */
const MoveSet *move_set_of_selection(ProwlEditor *editor);

/* Inside an open transaction. */
void move_set_transform(ProwlEditor *editor, const Transform *transform);
/* The same for a shift that pulls along the walls that meet it. One that met none at its first
 * move doesn't catch on those that it passes. */
void move_set_pull(ProwlEditor *editor, Vec2 offset);
/* Commits a transaction that has moved it. */
void move_set_commit(ProwlEditor *editor);
