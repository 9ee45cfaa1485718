#include "formats/import/names.h"

/* A longer text is a description, and not a name. */
enum { MAX_NAME_LENGTH = 200 };
enum { MAX_ENDING_LENGTH = sizeof "positions" - 1 };

const WordRow common_words[] = {
    {.role = WORD_FILLER,
     .words =
         " layer point position pos location spot object obj entity entities tile level map main "
         "default initial copy "},
    {.role = WORD_FLOOR,
     .words = " floor ground grass sand road carpet rug bridge ladder stair doorway empty air "},
    {.role = WORD_OPEN,
     .words = " nonblocking nonsolid noncollidable nocollision passable walkable sensor shadow "
              "decor deco"
              " decoration decorative decal detail background backdrop bg overlay "},
    {.role = WORD_ROUTE, .words = " path patrol route waypoint "},
    {.role = WORD_THING,
     .words =
         " torch light lamp sign switch button lever frame statue house bullet sound camera event"
         " clock painting mat bell hole vision sight cone bound limit death kill checkpoint "},
    {.role = WORD_NEGATION, .words = " no non not without fake above below over under behind "},
    {.role = WORD_CONJUNCTION, .words = " and "},
    {.role = WORD_QUALIFIER, .words = " for of with "},
    {.role = WORD_PREPOSITION, .words = " to from near by at in on beside "},
    {.role = PROPERTY_SOLID,
     .words = " collide collidable collision collider solid block blocked blocking wall obstacle"
              " impassable "},
    {.role = PROPERTY_PASSABLE, .words = " passable walkable "},
    {.role = PROPERTY_SENSOR, .words = " sensor trigger "},
    {.role = PROPERTY_LOCKED, .words = " locked "},
    {.role = PROPERTY_PREFIX, .words = " is has can "},
    {.role = VALUE_YES, .words = " true yes y on "},
    {.role = VALUE_NO, .words = " false no n off "},
    {0},
};

char *name_key(const char *text) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  /* Normalising takes quadratic time on a long run of accents. */
  return strlen(folded) < 256 ? g_utf8_normalize(folded, -1, G_NORMALIZE_NFC)
                              : g_steal_pointer(&folded);
}

static const WordRow *find_row(const WordRow *rows, const char *spaced, WordRole first,
                               WordRole last) {
  for (const WordRow *row = rows; row->words; row++)
    if (row->role >= first && row->role <= last && strstr(row->words, spaced))
      return row;
  return NULL;
}

/* Among the rows with the roles from `first` to `last`. Without a vocabulary, only the common words
 * count. */
static const WordRow *find_exactly(const Vocabulary *vocabulary, const char *word, gsize length,
                                   WordRole first, WordRole last) {
  char spaced[MAX_NAME_LENGTH + 3] = " ";
  if (length > MAX_NAME_LENGTH)
    return NULL;
  memcpy(spaced + 1, word, length);
  spaced[length + 1] = ' ';
  const WordRow *row =
      vocabulary ? find_row((WordRow *)vocabulary->rows->data, spaced, first, last) : NULL;
  return row ? row : find_row(common_words, spaced, first, last);
}

/* The same, and in the plural too. */
static const WordRow *find_word(const Vocabulary *vocabulary, const char *word, WordRole first,
                                WordRole last) {
  gsize length = strlen(word);
  const WordRow *row = find_exactly(vocabulary, word, length, first, last);
  if (!row && g_str_has_suffix(word, "s"))
    row = find_exactly(vocabulary, word, length - (g_str_has_suffix(word, "ches") ? 2 : 1), first,
                       last);
  return row;
}

static gboolean is_letter(char c) {
  return g_ascii_isalpha(c) || (guchar)c >= 0x80;
}

/* In lower case. A capital starts a word, as in "SnakeEnemy" and "NPCSpawn". */
static GStrv split_words(const char *text) {
  g_autoptr(GString) spaced = g_string_new(NULL);
  for (const char *c = strlen(text) <= MAX_NAME_LENGTH ? text : ""; *c; c++) {
    if (*c == '&' || *c == '+')
      g_string_append(spaced, spaced->len ? " and" : "and");
    if (!is_letter(*c))
      continue;
    if (spaced->len && (!is_letter(c[-1]) || (g_ascii_isupper(*c) &&
                                              (!g_ascii_isupper(c[-1]) || g_ascii_islower(c[1])))))
      g_string_append_c(spaced, ' ');
    g_string_append_c(spaced, g_ascii_tolower(*c));
  }
  return g_strsplit(spaced->str, " ", -1);
}

static char *run_together(const char *text) {
  g_auto(GStrv) words = split_words(text);
  return g_strjoinv("", words);
}

static gboolean needs_choice(const ImportProfile *profile, const Kind *kind) {
  for (const Kind *const *listed = profile->chosen_only; listed && *listed; listed++)
    if (*listed == kind)
      return TRUE;
  return FALSE;
}

Vocabulary vocabulary_make(const ImportProfile *profile) {
  Vocabulary vocabulary = {.profile = profile,
                           .rows = g_array_new(TRUE, FALSE, sizeof(WordRow)),
                           .own_names = g_string_chunk_new(MAX_NAME_LENGTH)};
  for (const WordRow *row = profile->words; row->words; row++)
    g_array_append_vals(vocabulary.rows, row, 1);
  for (const Kind *const *kind = profile->mode->kinds; *kind; kind++) {
    /* In other programs' maps, an "opening" or a "note" means something else. */
    if ((*kind)->is_editor_only || (*kind)->is_in_wall || needs_choice(profile, *kind))
      continue;
    g_autofree char *word = run_together((*kind)->name);
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    /* The profile may have given the name less weight, and the shape tells a wall from an obstacle.
     */
    const WordRow *listed = find_row(profile->words, spaced, WORD_KIND, WORD_ALONE);
    if (listed &&
        (listed->kind == *kind || listed->kind == (*kind)->base || *kind == profile->wall))
      continue;
    WordRow own = {.role = WORD_KIND,
                   .kind = *kind,
                   .words = g_string_chunk_insert(vocabulary.own_names, spaced)};
    g_array_prepend_val(vocabulary.rows, own);
  }
  return vocabulary;
}

void vocabulary_clear(Vocabulary *vocabulary) {
  g_array_unref(vocabulary->rows);
  g_string_chunk_free(vocabulary->own_names);
}

static gboolean is_minor_word(const WordRow *row) {
  return row && row->role >= WORD_WEAK && row->role <= WORD_FILLER;
}

/* A usual word and up to two minor ones, which may be run together: "playerspawnpoint". */
static const WordRow *find_stem(const Vocabulary *vocabulary, const char *letters, int endings) {
  const WordRow *row = find_word(vocabulary, letters, WORD_KIND, WORD_THING);
  gsize length = strlen(letters);
  for (gsize cut = length; !row && endings && cut-- > 1 && length - cut <= MAX_ENDING_LENGTH;) {
    if (!is_minor_word(find_word(vocabulary, letters + cut, WORD_WEAK, WORD_FILLER)))
      continue;
    g_autofree char *stem = g_strndup(letters, cut);
    row = find_stem(vocabulary, stem, endings - 1);
  }
  return row && row->role != WORD_FILLER ? row : NULL;
}

static Meaning row_meaning(const WordRow *row, gboolean is_compound) {
  if (!row)
    return (Meaning){.role = WORD_FILLER};
  return (Meaning){.kind = row->kind,
                   .role = row->role == WORD_COLLISION ? WORD_FIRM : row->role,
                   .is_compound = is_compound};
}

/* "Player collision" and "collision player" are the same, but a "collision trigger" is not. */
static gboolean only_qualifies(const ImportProfile *profile, const WordRow *row,
                               const WordRow *head) {
  return head && head->role == WORD_COLLISION && row->role != WORD_OPEN &&
         row->kind != profile->zone;
}

/* Finds the head word of a phrase in one pass: the last word that can decide does so, since English
 * puts the thing itself last. A search for keywords would take "wall torch" for a wall. `words` is
 * left at the word that ends the phrase. */
static Meaning weigh_phrase(const Vocabulary *vocabulary, char ***words) {
  const ImportProfile *profile = vocabulary->profile;
  const WordRow *head = NULL;
  const WordRow *weak = NULL;
  const WordRow *alone = NULL;
  const WordRow *previous = NULL;
  gboolean is_negated = FALSE;
  gboolean has_open = FALSE;
  int major_words = 0;
  for (int place = 0; **words; ++*words, place++) {
    const WordRow *row = find_word(vocabulary, **words, WORD_KIND, WORD_PREPOSITION);
    WordRole role = row ? row->role : WORD_FILLER;
    gboolean follows_negation = previous && previous->role == WORD_NEGATION;
    previous = row;
    if (role == WORD_QUALIFIER && place && !major_words)
      continue;
    major_words += !is_minor_word(row);
    /* A guard behind a door is a guard, but walls above the player are artwork. */
    if (role > WORD_NEGATION ||
        (role == WORD_NEGATION && head && head->kind && head->kind != profile->obstacle))
      break;
    if (role == WORD_FILLER || role == WORD_NEGATION)
      continue;
    has_open |= role == WORD_OPEN;
    if (role == WORD_ALONE) {
      alone = row;
    } else if (role == WORD_WEAK || (role == WORD_FLOOR && !follows_negation)) {
      weak = row;
      /* A kill zone is a zone, but an exit zone is an exit. */
      head = head && head->role == WORD_THING && row->kind == profile->zone ? NULL : head;
    } else if (!only_qualifies(profile, row, head)) {
      head = row;
      is_negated = follows_negation;
    }
  }
  if (head && head->kind == profile->obstacle &&
      (is_negated || (has_open && head->role == WORD_KIND)))
    return (Meaning){.role = WORD_OPEN, .is_compound = TRUE};
  if (is_negated)
    return (Meaning){.role = WORD_THING, .is_compound = TRUE};
  const WordRow *row = head ? head : alone && !major_words ? alone : weak;
  return row_meaning(row, major_words > !is_minor_word(row));
}

/* What is listed with walls, such as trees or windows, is as solid, unless it is known not to be.
 */
static Meaning weigh_words(const Vocabulary *vocabulary, char **words) {
  Meaning first = weigh_phrase(vocabulary, &words);
  if (!*words || !find_word(NULL, *words, WORD_CONJUNCTION, WORD_CONJUNCTION))
    return first;
  Meaning second = weigh_words(vocabulary, words + 1);
  Meaning known = first.role == WORD_FILLER ? second : first;
  gboolean has_unknown = first.role == WORD_FILLER || second.role == WORD_FILLER;
  if (first.kind != second.kind && !(has_unknown && known.kind == vocabulary->profile->obstacle))
    return (Meaning){.role = WORD_THING, .is_compound = TRUE};
  return (Meaning){.kind = known.kind, .role = known.role, .is_compound = TRUE};
}

Meaning name_meaning(const Vocabulary *vocabulary, const char *text) {
  g_auto(GStrv) words = split_words(text);
  g_autofree char *letters = g_strjoinv("", words);
  const WordRow *row = find_stem(vocabulary, letters, 2);
  return row ? row_meaning(row, FALSE) : weigh_words(vocabulary, words);
}

gboolean name_is_of_route(const char *text) {
  g_autofree char *letters = run_together(text);
  /* The words may be run together, as in "patrolpoints". */
  for (gsize start = 0; letters[start]; start++)
    for (gsize length = 4; length <= 8 && start + length <= strlen(letters); length++)
      if (find_exactly(NULL, letters + start, length, WORD_ROUTE, WORD_ROUTE))
        return TRUE;
  return FALSE;
}

static const WordRow *find_property(const char *name) {
  g_autofree char *letters = run_together(name);
  const WordRow *row = find_word(NULL, letters, PROPERTY_SOLID, PROPERTY_LOCKED);
  for (gsize cut = 2; !row && cut <= 3 && cut < strlen(letters); cut++)
    if (find_exactly(NULL, letters, cut, PROPERTY_PREFIX, PROPERTY_PREFIX))
      row = find_word(NULL, letters + cut, PROPERTY_SOLID, PROPERTY_LOCKED);
  return row;
}

static Answer answer_of(const char *value) {
  if (strlen(value) > MAX_NAME_LENGTH)
    return UNSAID;
  g_autofree char *word = g_strstrip(g_ascii_strdown(value, -1));
  char *end = NULL;
  double number = g_ascii_strtod(word, &end);
  if (end > word && !*end)
    return number != 0 ? SAID_YES : SAID_NO;
  const WordRow *row =
      strchr(word, ' ') ? NULL : find_exactly(NULL, word, strlen(word), VALUE_YES, VALUE_NO);
  return !row ? UNSAID : row->role == VALUE_YES ? SAID_YES : SAID_NO;
}

Answer properties_say_solid(Members properties, const Member **by) {
  Answer said = UNSAID;
  for (int i = 0; i < properties.count; i++) {
    const Member *member = &properties.items[i];
    Answer answer = answer_of(member->value);
    const WordRow *row = answer ? find_property(member->name) : NULL;
    if (!row || row->role == PROPERTY_LOCKED)
      continue;
    /* A number there is more likely which trigger it is. */
    gboolean is_sensor = row->role == PROPERTY_SENSOR && answer == SAID_YES &&
                         (member->type != MEMBER_NUMBER || g_str_equal(member->value, "1"));
    if (!is_sensor && (row->role == PROPERTY_SENSOR || said == SAID_YES))
      continue;
    said = !is_sensor && (answer == SAID_YES) == (row->role == PROPERTY_SOLID) ? SAID_YES : SAID_NO;
    if (by)
      *by = member;
    if (is_sensor)
      break;
  }
  return said;
}

gboolean name_says_locked(const char *text) {
  g_auto(GStrv) words = split_words(text);
  for (int i = 0; words[i]; i++)
    if (find_word(NULL, words[i], PROPERTY_LOCKED, PROPERTY_LOCKED))
      return !i || !find_word(NULL, words[i - 1], WORD_NEGATION, WORD_NEGATION);
  return FALSE;
}

Answer properties_say_locked(Members properties) {
  for (int i = 0; i < properties.count; i++) {
    const WordRow *row = find_property(properties.items[i].name);
    if (row && row->role == PROPERTY_LOCKED)
      return answer_of(properties.items[i].value);
  }
  return UNSAID;
}
