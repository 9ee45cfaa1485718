/* What a search that found no win could not get past. */
#pragma once

#include "model/level.h"

typedef enum {
  OBSTRUCTION_NONE,
  OBSTRUCTION_GUARD,
  OBSTRUCTION_CAMERA,
  OBSTRUCTION_DOOR,
  OBSTRUCTION_GAP,
  OBSTRUCTION_TRIGGER, /* that loses the game */
} ObstructionKind;

typedef struct {
  ObstructionKind kind;
  gint32 entity; /* for a gap, the goal beyond it; for a trigger, its owner or NO_ENTITY */
  Vec2 place;    /* where the player was stopped */
} Obstruction;

const char *obstruction_kind_name(ObstructionKind kind);

/* A sentence, or NULL for OBSTRUCTION_NONE. */
char *obstruction_describe(Obstruction obstruction, const Level *level);
