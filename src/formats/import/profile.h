/* What a game tells the importers. Its other kinds need no mention: a kind is known by its own
 * name, fitted to a shape by its own, and linked as its fields describe. */
#pragma once

#include "model/level.h"

typedef enum {
  WORD_KIND,        /* gives its kind */
  WORD_FIRM,        /* the same, beside a word for "not solid" and on a layer with figures too */
  WORD_COLLISION,   /* firm, and a later word only says what collides */
  WORD_WEAK,        /* the same, if no other word gives one */
  WORD_ALONE,       /* the same, with nothing but fillers beside it */
  WORD_FILLER,      /* says nothing */
  WORD_FLOOR,       /* not solid, if no other word gives a kind */
  WORD_OPEN,        /* not solid */
  WORD_ROUTE,       /* what a guard walks */
  WORD_THING,       /* takes the kind from a word before it, as in "wall torch" */
  WORD_NEGATION,    /* takes the kind from the next word */
  WORD_CONJUNCTION, /* joins two names, which must agree */
  WORD_QUALIFIER,   /* a preposition, unless only fillers go before it, as in "layer for walls" */
  WORD_PREPOSITION, /* what follows it doesn't count, as in "key to room" */
  PROPERTY_SOLID,
  PROPERTY_PASSABLE,
  PROPERTY_SENSOR,
  PROPERTY_LOCKED,
  PROPERTY_PREFIX,
  VALUE_YES,
  VALUE_NO,
} WordRole;

typedef struct {
  WordRole role;
  const Kind *kind;
  const char *words; /* each between spaces */
} WordRow;

typedef struct {
  const Mode *mode;
  const WordRow *words; /* that suggest its kinds; ends with a zeroed row */

  const Kind *obstacle, *wall; /* what a solid becomes: with an area, and with none */
  const Kind *player;
  const Kind *zone;           /* a place, which may hold anything */
  const Kind *marker;         /* for what has no other kind */
  const Kind *const *spawned; /* whose layers hold their own spawn points; ends with NULL */
  /* Kinds that their own names don't suggest. It ends with NULL, and may be NULL. */
  const Kind *const *chosen_only;

  /* Whether it can walk a route, and has none yet. */
  gboolean (*needs_route)(const Entity *entity);
  /* Takes over the steps, each of which leads from one corner to the next. */
  void (*set_route)(Entity *entity, Polygon steps, gboolean loops);
  /* FALSE leaves a link between two objects to their link fields. */
  gboolean (*link)(Entity *from, const Entity *to);
  /* Settles what a map from another editor can't say, and adds translated lines to `notes`. */
  void (*finish)(Level *level, GPtrArray *notes);
} ImportProfile;

/* Defined by the one mode that maps from other editors become. */
extern const ImportProfile default_import_profile;

/* Whether it is plain solid ground, which a door is not. `kind` may be NULL. */
static inline gboolean profile_is_terrain(const ImportProfile *profile, const Kind *kind) {
  return kind == profile->obstacle || kind == profile->wall;
}
