#include "io/json-scan.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "io/error.h"
#include "model/limits.h"

/* Small enough for a batch's tree to stay in the processor's cache. */
enum { BATCH_BYTES = 16 << 10, LIST_DEPTH = 2 };

/* A member's name, with its escapes decoded. */
typedef struct {
  const char *text;
  int length, line;
} Name;

typedef struct {
  const char *start, *end;
  char *cursor;
  int line, depth;
  char previous;                    /* the last character that was not a space */
  const char *last_text, *text_end; /* at its quotation marks */

  int members[LIMIT_NESTING + 2]; /* of the object at each depth */
  GArray *names;                  /* Name: those members, outermost object first */
  GStringChunk *texts;            /* decoded names, and a message */
  int values;
  int top_values, batch_values; /* of the two trees that are held at once */

  const char *list;
  GArray *cuts;
  gboolean is_in_list;
} Scan;

static gboolean is_hex_escape(const Scan *scan, const char *at, guint *unit) {
  if (scan->end - at < 6 || at[0] != '\\' || at[1] != 'u')
    return FALSE;
  *unit = 0;
  for (int i = 2; i < 6; i++) {
    if (!g_ascii_isxdigit(at[i]))
      return FALSE;
    *unit = *unit * 16 + g_ascii_xdigit_value(at[i]);
  }
  return TRUE;
}

static const char *scan_escape(Scan *scan) {
  guint unit = 0;
  guint low = 0;
  if (scan->cursor[1] && strchr("\"\\/bfnrt", scan->cursor[1])) {
    scan->cursor++;
    return NULL;
  }
  if (!is_hex_escape(scan, scan->cursor, &unit))
    return _("a backslash in a text starts no escape; write a backslash as \\\\");
  gboolean is_pair = (unit & 0xfc00) == 0xd800 && is_hex_escape(scan, scan->cursor + 6, &low) &&
                     (low & 0xfc00) == 0xdc00;
  scan->cursor += is_pair ? 11 : 5;
  return unit == 0 || ((unit & 0xf800) == 0xd800 && !is_pair)
             ? _("a \\u escape in a text is not a character")
             : NULL;
}

static const char *scan_string(Scan *scan) {
  scan->last_text = scan->cursor;
  for (scan->cursor++; scan->cursor < scan->end && *scan->cursor != '\n'; scan->cursor++) {
    if (*scan->cursor == '"') {
      scan->text_end = scan->cursor;
      return NULL;
    }
    const char *fault = *scan->cursor == '\\' ? scan_escape(scan) : NULL;
    if (fault)
      return fault;
  }
  return _("a text has no closing quotation mark");
}

static const char *scan_number(Scan *scan) {
  char *start = scan->cursor;
  size_t length = strspn(start, "0123456789+-.eE");
  gboolean is_integer = strspn(start, "-0123456789") == length;
  const char *digits = start + (*start == '-');
  if (!g_ascii_isdigit(*digits) ||
      (*digits == '0' && g_ascii_isalnum(digits[1]) && g_ascii_tolower(digits[1]) != 'e'))
    return _("a number is not written as JSON writes them");
  scan->cursor += length - 1;
  if (is_integer && length > 18) {
    /* As infinity it is refused later, where the entity and the member are known. */
    g_autofree char *number = g_strndup(start, length);
    if (!g_ascii_string_to_signed(number, 10, G_MININT64 + 1, G_MAXINT64, NULL, NULL))
      // NOLINTNEXTLINE(bugprone-not-null-terminated-result): it overwrites the middle of a text
      memcpy(memset(start, ' ', length), "1e999", strlen("1e999"));
  }
  return NULL;
}

static void cut_here(Scan *scan) {
  gsize offset = scan->cursor - scan->start;
  g_array_append_val(scan->cuts, offset);
  scan->batch_values = 0;
}

static gboolean starts_list(const Scan *scan) {
  return scan->list && scan->cuts->len == 0 && scan->depth == LIST_DEPTH && *scan->cursor == '[' &&
         scan->previous == ':' && scan->last_text &&
         g_str_has_prefix(scan->last_text + 1, scan->list) &&
         scan->last_text[1 + strlen(scan->list)] == '"';
}

/* Each value but the top one follows an opening bracket or a comma. */
static void count_value(Scan *scan) {
  scan->values++;
  ++*(scan->is_in_list ? &scan->batch_values : &scan->top_values);
}

static void open_bracket(Scan *scan) {
  scan->members[++scan->depth] = 0;
  count_value(scan);
  if (starts_list(scan)) {
    scan->is_in_list = TRUE;
    cut_here(scan);
  }
}

static void note_name(Scan *scan) {
  Name name = {.text = "", .line = scan->line};
  if (scan->previous == '"')
    name = (Name){.text = scan->last_text + 1,
                  .length = (int)(scan->text_end - scan->last_text - 1),
                  .line = scan->line};
  if (memchr(name.text, '\\', name.length)) {
    g_autofree char *quoted = g_strndup(scan->last_text, name.length + 2);
    g_autoptr(JsonNode) node = json_from_string(quoted, NULL);
    name.text = g_string_chunk_insert(scan->texts, node ? json_node_get_string(node) : quoted);
    name.length = (int)strlen(name.text);
  }
  g_array_append_val(scan->names, name);
  scan->members[scan->depth]++;
}

static int compare_texts(const Name *a, const Name *b) {
  return a->length != b->length ? a->length - b->length : memcmp(a->text, b->text, a->length);
}

static int compare_names(const void *first, const void *second) {
  int order = compare_texts(first, second);
  return order ? order : ((const Name *)first)->line - ((const Name *)second)->line;
}

/* Sorts the names of the object that ends here and compares neighbours, which needs no table for
 * each of a million objects, and then forgets them. If one came twice, it goes back to that line.
 * */
static const char *find_repeated_name(Scan *scan) {
  int count = scan->members[scan->depth];
  if (count == 0)
    return NULL;
  Name *names = &g_array_index(scan->names, Name, scan->names->len - count);
  qsort(names, count, sizeof(Name), compare_names);
  for (int i = 1; i < count; i++)
    if (compare_texts(&names[i - 1], &names[i]) == 0) {
      g_autofree char *name = g_strndup(names[i].text, names[i].length);
      g_autofree char *message = g_strdup_printf(
          _("“%s” is given twice in one object; the first is on line %d"), name, names[i - 1].line);
      scan->line = names[i].line;
      return g_string_chunk_insert(scan->texts, message);
    }
  g_array_set_size(scan->names, scan->names->len - count);
  return NULL;
}

static const char *close_bracket(Scan *scan) {
  if (scan->previous == ',')
    return _("a comma stands before a closing bracket");
  if (scan->depth == 0)
    return _("expected an object in { }");
  if (scan->is_in_list && scan->depth == LIST_DEPTH) {
    scan->is_in_list = FALSE;
    cut_here(scan);
  }
  const char *fault = find_repeated_name(scan);
  scan->depth--;
  return fault;
}

static void pass_comma(Scan *scan) {
  count_value(scan);
  if (!scan->is_in_list || scan->depth != LIST_DEPTH || scan->previous != '}')
    return;
  const char *last_cut = scan->start + g_array_index(scan->cuts, gsize, scan->cuts->len - 1);
  if (scan->cursor - last_cut >= BATCH_BYTES)
    cut_here(scan);
}

/* Leaves the cursor on the token's last character. Returns what is wrong with it, or NULL. */
static const char *scan_token(Scan *scan) {
  if (scan->depth == 0 && (scan->previous == '}' || scan->previous == ']'))
    return _("there is more text after the closing bracket");
  switch (*scan->cursor) {
  case '"':
    return scan_string(scan);
  case '{':
  case '[':
    open_bracket(scan);
    return NULL;
  case '}':
  case ']':
    return close_bracket(scan);
  case ',':
    pass_comma(scan);
    return NULL;
  case ':':
    note_name(scan);
    return NULL;
  case '/':
  case '#':
    return _("JSON has no comments");
  case '\'':
    return _("JSON texts need straight double quotation marks");
  default:
    return *scan->cursor == '-' || g_ascii_isdigit(*scan->cursor) ? scan_number(scan) : NULL;
  }
}

static char *passed_limit(const Scan *scan) {
  if (scan->depth > LIMIT_NESTING)
    return g_strdup_printf(_("brackets are nested deeper than the limit of %d"), LIMIT_NESTING);
  if (scan->members[scan->depth] > LIMIT_MEMBERS)
    return g_strdup_printf(_("an object has more members than the limit of %d"), LIMIT_MEMBERS);
  if (scan->values > LIMIT_VALUES)
    return g_strdup_printf(_("the file has more values than the limit of %d"), LIMIT_VALUES);
  if (scan->top_values > LIMIT_PART_VALUES || scan->batch_values > LIMIT_PART_VALUES)
    return g_strdup_printf(_("one part of the file has more values than the limit of %d"),
                           LIMIT_PART_VALUES);
  return NULL;
}

gboolean json_fail_at(GError **error, int code, int line, const char *cause) {
  /* Translators: a line number in a file, and what is wrong there. */
  g_set_error(error, PROWL_FILE_ERROR, code, _("line %d: %s"), line, cause);
  return FALSE;
}

gboolean json_scan(char *text, gsize length, const char *list, GArray *cuts, GError **error) {
  g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(Name));
  g_autoptr(GStringChunk) texts = g_string_chunk_new(BATCH_BYTES);
  Scan scan = {.start = text,
               .end = text + length,
               .line = 1,
               .names = names,
               .texts = texts,
               .list = list,
               .cuts = cuts};
  for (scan.cursor = text; scan.cursor < scan.end; scan.cursor++) {
    char c = *scan.cursor;
    if (g_ascii_isspace(c)) {
      scan.line += c == '\n' || (c == '\r' && scan.cursor[1] != '\n');
      continue;
    }
    const char *fault = scan_token(&scan);
    if (fault)
      return json_fail_at(error, PROWL_FILE_ERROR_SYNTAX, scan.line, fault);
    char *limit = passed_limit(&scan);
    if (limit) {
      json_fail_at(error, PROWL_FILE_ERROR_LIMIT, scan.line, limit);
      g_free(limit);
      return FALSE;
    }
    scan.previous = c;
  }
  return scan.depth == 0 || json_fail_at(error, PROWL_FILE_ERROR_SYNTAX, scan.line,
                                         _("the file ends before its brackets are closed"));
}
