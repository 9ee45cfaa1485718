/* What designers commonly mean by their names and properties. */
#pragma once

#include "model/entity.h"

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

/* NULL past the end. docs/import.md has the same rows. */
const WordRow *word_row_at(int index);

typedef struct {
  const Kind *kind;     /* or NULL */
  WordRole role;        /* of the word that decides, or WORD_FILLER if none does */
  gboolean is_compound; /* it also has words that aren't fillers */
} Meaning;

Meaning name_meaning(const char *text);

static inline gboolean meaning_is_open(Meaning meaning) {
  return meaning.role == WORD_FLOOR || meaning.role == WORD_OPEN;
}

/* Whether the name of a property or a field says that it holds a route. */
gboolean name_is_of_route(const char *text);

/* For comparing in any letter case. */
char *name_key(const char *text);

typedef enum { UNSAID, SAID_YES, SAID_NO } Answer;

/* `by` may be NULL, and takes the property that answers. */
Answer properties_say_solid(Members properties, const Member **by);
Answer properties_say_locked(Members properties);
gboolean name_says_locked(const char *text);
