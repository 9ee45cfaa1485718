/* Which kind each object and tile becomes. docs/import.md gives the order of the rules. */
#pragma once

#include "formats/import/map.h"

typedef struct {
  const MapLevel *map;
  GHashTable *choices;
  const MapObject *player; /* the likeliest of those whose names make them one, or NULL */
} Classifier;

typedef enum {
  BY_NOTHING,
  BY_CHOICE,
  BY_OWN_WORD,     /* its class, name, tags or properties */
  BY_LAYER,        /* or a group that holds it */
  BY_SHAPES,       /* those of its tile */
  BY_VETO,         /* it is said not to be solid, or it scrolls */
  BY_OTHER_PLAYER, /* which is likelier */
} MatchReason;

/* What something becomes, and the name that decides it or else stands for it. */
typedef struct {
  const Kind *kind;
  const MapName *name;
  GroupSort sort;
  MatchReason reason;
} KindMatch;

Classifier classifier_make(const MapLevel *map, GHashTable *choices);
KindMatch classify_object(const Classifier *classifier, const MapObject *object);
KindMatch classify_tile(const Classifier *classifier, const MapGrid *grid, const MapTile *tile);
