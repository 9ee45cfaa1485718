#include "formats/import/names.h"

#include "base/mem.h"
#include "modes/patrol/model/kinds.h"

/* A longer text is a description, and not a name. */
enum { LONGEST_NAME = 200 };
enum { LONGEST_ENDING = sizeof "positions" - 1 };

static const WordRow rows[] = {
    {WORD_KIND, &player_kind, " player hero "},
    {WORD_KIND, &guard_kind, " guard enemy enemies foe monster mob sentry sentries "},
    {WORD_KIND, &obstacle_kind, " wall obstacle block blocker barrier "},
    {WORD_KIND, &treasure_kind, " treasure chest coin gem loot collectible collectable "},
    {WORD_KIND, &field_kind, " treasurefield "},
    {WORD_KIND, &area_kind, " trigger room "},
    {WORD_KIND, &door_kind, " door gate "},
    {WORD_KIND, &key_kind, " key "},
    {WORD_KIND, &exit_kind, " exit goal finish "},
    {WORD_FIRM, &obstacle_kind,
     " collidable collide colliding solid blocking blocked impassable unpassable unwalkable"
     " nonwalkable notwalkable "},
    {WORD_COLLISION, &obstacle_kind, " collision collider "},
    {WORD_WEAK, &area_kind, " area zone region "},
    {WORD_WEAK, &marker_kind, " marker "},
    {WORD_ALONE, &player_kind, " start starting spawn "},
    {WORD_ALONE, &treasure_kind, " gold "},
    {WORD_FILLER, NULL,
     " layer point position pos location spot object obj entity entities tile level map main "
     "default initial copy "},
    {WORD_FLOOR, NULL,
     " floor ground grass sand road carpet rug bridge ladder stair doorway empty air "},
    {WORD_OPEN, NULL,
     " nonblocking nonsolid noncollidable nocollision passable walkable sensor shadow decor deco"
     " decoration decorative decal detail background backdrop bg overlay "},
    {WORD_ROUTE, NULL, " path patrol route waypoint "},
    {WORD_THING, NULL,
     " torch light lamp sign switch button lever frame statue house bullet sound camera event"
     " clock painting mat bell hole vision sight cone bound limit death kill checkpoint "},
    {WORD_NEGATION, NULL, " no non not without fake above below over under behind "},
    {WORD_CONJUNCTION, NULL, " and "},
    {WORD_QUALIFIER, NULL, " for of with "},
    {WORD_PREPOSITION, NULL, " to from near by at in on beside "},
    {PROPERTY_SOLID, NULL,
     " collide collidable collision collider solid block blocked blocking wall obstacle"
     " impassable "},
    {PROPERTY_PASSABLE, NULL, " passable walkable "},
    {PROPERTY_SENSOR, NULL, " sensor trigger "},
    {PROPERTY_LOCKED, NULL, " locked "},
    {PROPERTY_PREFIX, NULL, " is has can "},
    {VALUE_YES, NULL, " true yes y on "},
    {VALUE_NO, NULL, " false no n off "},
};

const WordRow *word_row_at(int index) {
  return index < COUNT_OF(rows) ? &rows[index] : NULL;
}

char *name_key(const char *text) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  /* Normalising takes quadratic time on a long run of accents. */
  return strlen(folded) < 256 ? g_utf8_normalize(folded, -1, G_NORMALIZE_NFC)
                              : g_steal_pointer(&folded);
}

/* Among the rows with the roles from `first` to `last`. */
static const WordRow *find_exactly(const char *word, gsize length, WordRole first, WordRole last) {
  char spaced[LONGEST_NAME + 3] = " ";
  if (length > LONGEST_NAME)
    return NULL;
  memcpy(spaced + 1, word, length);
  spaced[length + 1] = ' ';
  for (int i = 0; i < COUNT_OF(rows); i++)
    if (rows[i].role >= first && rows[i].role <= last && strstr(rows[i].words, spaced))
      return &rows[i];
  return NULL;
}

/* The same, and in the plural too. */
static const WordRow *find_word(const char *word, WordRole first, WordRole last) {
  gsize length = strlen(word);
  const WordRow *row = find_exactly(word, length, first, last);
  if (!row && g_str_has_suffix(word, "s"))
    row = find_exactly(word, length - (g_str_has_suffix(word, "ches") ? 2 : 1), first, last);
  return row;
}

static gboolean is_letter(char c) {
  return g_ascii_isalpha(c) || (guchar)c >= 0x80;
}

/* In lower case. A capital starts a word, as in "SnakeEnemy" and "NPCSpawn". */
static GStrv split_words(const char *text) {
  g_autoptr(GString) spaced = g_string_new(NULL);
  for (const char *c = strlen(text) <= LONGEST_NAME ? text : ""; *c; c++) {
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

static gboolean is_slight(const WordRow *row) {
  return row && row->role >= WORD_WEAK && row->role <= WORD_FILLER;
}

/* A usual word and up to two slight ones, which may be run together: "playerspawnpoint". */
static const WordRow *find_stem(const char *letters, int endings) {
  const WordRow *row = find_word(letters, WORD_KIND, WORD_THING);
  gsize length = strlen(letters);
  for (gsize cut = length; !row && endings && cut-- > 1 && length - cut <= LONGEST_ENDING;) {
    if (!is_slight(find_word(letters + cut, WORD_WEAK, WORD_FILLER)))
      continue;
    g_autofree char *stem = g_strndup(letters, cut);
    row = find_stem(stem, endings - 1);
  }
  return row && row->role != WORD_FILLER ? row : NULL;
}

static Meaning row_meaning(const WordRow *row, gboolean is_compound) {
  if (!row)
    return (Meaning){NULL, WORD_FILLER, FALSE};
  return (Meaning){row->kind, row->role == WORD_COLLISION ? WORD_FIRM : row->role, is_compound};
}

/* "Player collision" and "collision player" are the same, but a "collision trigger" is not. */
static gboolean only_qualifies(const WordRow *row, const WordRow *head) {
  return head && head->role == WORD_COLLISION && row->role != WORD_OPEN && row->kind != &area_kind;
}

/* The last word that can decide does so, since English puts the thing itself last. `words` is left
 * at the word that ends the phrase. */
static Meaning weigh_phrase(char ***words) {
  const WordRow *head = NULL;
  const WordRow *weak = NULL;
  const WordRow *alone = NULL;
  const WordRow *previous = NULL;
  gboolean is_negated = FALSE;
  gboolean has_open = FALSE;
  int weighty = 0;
  for (int place = 0; **words; ++*words, place++) {
    const WordRow *row = find_word(**words, WORD_KIND, WORD_PREPOSITION);
    WordRole role = row ? row->role : WORD_FILLER;
    gboolean follows_negation = previous && previous->role == WORD_NEGATION;
    previous = row;
    if (role == WORD_QUALIFIER && place && !weighty)
      continue;
    weighty += !is_slight(row);
    /* A guard behind a door is a guard, but walls above the player are artwork. */
    if (role > WORD_NEGATION ||
        (role == WORD_NEGATION && head && head->kind && head->kind != &obstacle_kind))
      break;
    if (role == WORD_FILLER || role == WORD_NEGATION)
      continue;
    has_open |= role == WORD_OPEN;
    if (role == WORD_ALONE) {
      alone = row;
    } else if (role == WORD_WEAK || (role == WORD_FLOOR && !follows_negation)) {
      weak = row;
      /* A kill zone is a zone, but an exit zone is an exit. */
      head = head && head->role == WORD_THING && row->kind == &area_kind ? NULL : head;
    } else if (!only_qualifies(row, head)) {
      head = row;
      is_negated = follows_negation;
    }
  }
  if (head && head->kind == &obstacle_kind && (is_negated || (has_open && head->role == WORD_KIND)))
    return (Meaning){NULL, WORD_OPEN, TRUE};
  if (is_negated)
    return (Meaning){NULL, WORD_THING, TRUE};
  const WordRow *row = head ? head : alone && !weighty ? alone : weak;
  return row_meaning(row, weighty > !is_slight(row));
}

/* What is listed with walls, such as trees or windows, is as solid, unless it is known not to be.
 */
static Meaning weigh_words(char **words) {
  Meaning first = weigh_phrase(&words);
  if (!*words || !find_word(*words, WORD_CONJUNCTION, WORD_CONJUNCTION))
    return first;
  Meaning second = weigh_words(words + 1);
  Meaning known = first.role == WORD_FILLER ? second : first;
  gboolean has_unknown = first.role == WORD_FILLER || second.role == WORD_FILLER;
  if (first.kind != second.kind && !(has_unknown && known.kind == &obstacle_kind))
    return (Meaning){NULL, WORD_THING, TRUE};
  return (Meaning){known.kind, known.role, TRUE};
}

Meaning name_meaning(const char *text) {
  g_auto(GStrv) words = split_words(text);
  g_autofree char *letters = g_strjoinv("", words);
  const WordRow *row = find_stem(letters, 2);
  return row ? row_meaning(row, FALSE) : weigh_words(words);
}

gboolean name_is_of_route(const char *text) {
  g_auto(GStrv) words = split_words(text);
  g_autofree char *letters = g_strjoinv("", words);
  /* The words may be run together, as in "patrolpoints". */
  for (gsize start = 0; letters[start]; start++)
    for (gsize length = 4; length <= 8 && start + length <= strlen(letters); length++)
      if (find_exactly(letters + start, length, WORD_ROUTE, WORD_ROUTE))
        return TRUE;
  return FALSE;
}

static const WordRow *find_property(const char *name) {
  g_auto(GStrv) words = split_words(name);
  g_autofree char *letters = g_strjoinv("", words);
  const WordRow *row = find_word(letters, PROPERTY_SOLID, PROPERTY_LOCKED);
  for (gsize cut = 2; !row && cut <= 3 && cut < strlen(letters); cut++)
    if (find_exactly(letters, cut, PROPERTY_PREFIX, PROPERTY_PREFIX))
      row = find_word(letters + cut, PROPERTY_SOLID, PROPERTY_LOCKED);
  return row;
}

static Answer answer_of(const char *value) {
  if (strlen(value) > LONGEST_NAME)
    return UNSAID;
  g_autofree char *word = g_strstrip(g_ascii_strdown(value, -1));
  char *end = NULL;
  double number = g_ascii_strtod(word, &end);
  if (end > word && !*end)
    return number != 0 ? SAID_YES : SAID_NO;
  const WordRow *row =
      strchr(word, ' ') ? NULL : find_exactly(word, strlen(word), VALUE_YES, VALUE_NO);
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
    if (find_word(words[i], PROPERTY_LOCKED, PROPERTY_LOCKED))
      return !i || !find_word(words[i - 1], WORD_NEGATION, WORD_NEGATION);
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
