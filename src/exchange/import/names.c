/* The names that designers commonly give to things. docs/import.md lists them. */
#include "exchange/import/map.h"
#include "model/patrol/kinds.h"

static const struct {
  const Kind *kind;
  const char *words;
} usual[] = {
    {&player_kind, " player hero start "},
    {&guard_kind, " guard enemy enemies monster mob sentry "},
    {&obstacle_kind, " wall obstacle collision collider solid block blocker barrier "},
    {&treasure_kind, " treasure chest coin gem gold loot collectible collectable "},
    {&field_kind, " treasurefield "},
    {&area_kind, " area trigger zone region room "},
    {&door_kind, " door gate "},
    {&key_kind, " key "},
    {&exit_kind, " exit goal finish "},
    {&marker_kind, " marker "},
};

/* What may follow a usual word, in the order in which they are taken off. */
static const char *const endings[] = {"s",     "layer", "point", "position", "spawn",
                                      "start", "area",  "zone",  "s"};

char *name_key(const char *text) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  /* Normalising takes quadratic time on a long run of accents. */
  return strlen(folded) < 256 ? g_utf8_normalize(folded, -1, G_NORMALIZE_NFC)
                              : g_steal_pointer(&folded);
}

static const Kind *find_word(const char *word) {
  g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
  for (int i = 0; i < COUNT_OF(usual); i++)
    if (strstr(usual[i].words, spaced))
      return usual[i].kind;
  return NULL;
}

const Kind *name_usual_kind(const char *text) {
  g_autoptr(GString) word = g_string_new(NULL);
  for (const char *c = text; *c; c++)
    if (g_ascii_isalpha(*c) || (guchar)*c >= 0x80)
      g_string_append_c(word, g_ascii_tolower(*c));
  const Kind *kind = find_word(word->str);
  for (int i = 0; !kind && i < COUNT_OF(endings); i++)
    if (g_str_has_suffix(word->str, endings[i]))
      kind = find_word(g_string_truncate(word, word->len - strlen(endings[i]))->str);
  return kind;
}
