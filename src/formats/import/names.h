/* What designers commonly mean by their names and properties. */
#pragma once

#include "formats/import/profile.h"

/* The words of any game, which come after a profile's. They end with a zeroed row, and
 * docs/import.md has the same rows. */
extern const WordRow common_words[];

/* The words that suggest a game's kinds: the kinds' own names, and then its profile's. */
typedef struct {
  const ImportProfile *profile;
  GArray *rows; /* WordRow, ending with a zeroed one */
  GStringChunk *own_names;
} Vocabulary;

Vocabulary vocabulary_make(const ImportProfile *profile);
void vocabulary_clear(Vocabulary *vocabulary);

typedef struct {
  const Kind *kind;     /* or NULL */
  WordRole role;        /* of the word that decides, or WORD_FILLER if none does */
  gboolean is_compound; /* it also has words that aren't fillers */
} Meaning;

Meaning name_meaning(const Vocabulary *vocabulary, const char *text);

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
