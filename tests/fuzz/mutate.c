#include "fuzz/mutate.h"

#include <string.h>

typedef struct {
  gsize start, length;
} Span;

/* The length of the thing that starts at a place, or 0 if none does. */
typedef gsize (*Measure)(const char *text, gsize at);

static gsize measure_number(const char *text, gsize at) {
  gboolean is_within = at && (g_ascii_isalnum(text[at - 1]) || strchr("-.", text[at - 1]));
  return !is_within && g_ascii_isdigit(text[at + (text[at] == '-')])
             ? strspn(text + at, "-0123456789.e")
             : 0;
}

/* A name or a value in quotation marks, without them. */
static gsize measure_word(const char *text, gsize at) {
  return at && text[at - 1] == '"' && (g_ascii_isalpha(text[at]) || text[at] == '_')
             ? strcspn(text + at, "\"")
             : 0;
}

static int change_of_depth(const char *at) {
  if (*at == '<')
    return at[1] == '/' ? 0 : 1;
  if (*at == '/' && (at[1] == '>' || at[-1] == '<'))
    return -1;
  return (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
}

/* An XML element, or an item of a JSON list or object with the comma before it. */
static gsize measure_item(const char *text, gsize at) {
  if (text[at] == '<' && g_ascii_isalpha(text[at + 1])) {
    gsize end = at + 1;
    for (int depth = 1; text[end] && (depth > 0 || text[end - 1] != '>'); end++)
      depth += change_of_depth(text + end);
    return end - at;
  }
  if (text[at] != ',')
    return 0;
  gsize end = at + 1;
  for (int depth = 0; text[end] && (depth > 0 || !strchr(",}]<", text[end])); end++)
    depth += change_of_depth(text + end);
  return end - at;
}

/* The first one on from a random place, going round at the end. It is empty if there is none. */
static Span pick(const GString *text, Measure measure, GRand *rand) {
  gsize from = g_rand_int(rand);
  for (gsize i = 0; i < text->len; i++) {
    gsize at = (from + i) % text->len;
    gsize length = measure(text->str, at);
    if (length)
      return (Span){at, length};
  }
  return (Span){0, 0};
}

static char *copy_of(const GString *text, Span span) {
  return g_strndup(text->str + span.start, span.length);
}

/* Frees the replacement. */
static void replace(GString *text, Span span, char *replacement) {
  g_string_erase(text, (gssize)span.start, (gssize)span.length);
  g_string_insert(text, (gssize)span.start, replacement);
  g_free(replacement);
}

static char *other_number(const GString *text, Span span, GRand *rand) {
  static const char *const edges[] = {
      "0",     "-0",     "1",       "-1",         "2",          "0.5",        "0.01",
      "1e-7",  "1e-300", "100",     "360",        "3600",       "9999",       "10000",
      "86400", "100000", "-100000", "2147483647", "2147483648", "4294967295", "9007199254740991",
      "1e18",  "1e308",  "-1e308",  "null",       "true",       "[]",         "{}"};
  static const double factors[] = {-1, 0.001, 0.5, 2, 10, 1000};
  double value = g_ascii_strtod(text->str + span.start, NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  switch (g_rand_int_range(rand, 0, 4)) {
  case 0:
    return g_strdup(edges[g_rand_int(rand) % G_N_ELEMENTS(edges)]);
  case 1:
    return copy_of(text, pick(text, measure_number, rand));
  case 2:
    value *= factors[g_rand_int(rand) % G_N_ELEMENTS(factors)];
    break;
  default:
    value += g_rand_int_range(rand, -3, 4);
  }
  return g_strdup(g_ascii_formatd(digits, sizeof digits, "%.12g", value));
}

void mutate_graft(GString *text, const GString *donor, GRand *rand) {
  char *item = copy_of(donor, pick(donor, measure_item, rand));
  Span place = {0, 0};
  /* A member belongs among members, and an object among objects. */
  char opening = *item ? item[1 + strspn(item + 1, " \n")] : '\0';
  for (int tries = 0; tries < 20; tries++) {
    place = pick(text, measure_item, rand);
    const char *found = text->str + place.start + (place.length > 0);
    if (found[strspn(found, " \n")] == opening)
      break;
  }
  replace(text, (Span){place.start + place.length, 0}, item);
}

void mutate_text(GString *text, GRand *rand) {
  int way = g_rand_int_range(rand, 0, 10);
  if (way < 5) {
    Span number = pick(text, measure_number, rand);
    replace(text, number, other_number(text, number, rand));
  } else if (way == 5) {
    char *word = copy_of(text, pick(text, measure_word, rand));
    replace(text, pick(text, measure_word, rand), word);
  } else if (way == 6) {
    Span item = pick(text, measure_item, rand);
    replace(text, (Span){item.start, 0}, copy_of(text, item));
  } else if (way == 7) {
    mutate_graft(text, text, rand);
  } else {
    replace(text, pick(text, measure_item, rand), g_strdup(""));
  }
}
