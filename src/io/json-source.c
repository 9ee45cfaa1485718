#include "io/json-source.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/error.h"
#include "model/limits.h"

/* json-glib overflows its stack on deep nesting, wraps long integers, cuts strings at \u0000 and
 * drops comments, all without an error. One pass over the text finds these first. */
typedef struct {
  char *cursor;
  const char *end;
  int line;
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
  for (scan->cursor++; scan->cursor < scan->end && *scan->cursor != '\n'; scan->cursor++) {
    if (*scan->cursor == '"')
      return NULL;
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

static const char *scan_document(Scan *scan) {
  int depth = 0;
  gboolean is_complete = FALSE;
  char previous = ' ';
  for (; scan->cursor < scan->end; scan->cursor++) {
    char c = *scan->cursor;
    const char *fault = NULL;
    if (g_ascii_isspace(c))
      scan->line += c == '\n' || (c == '\r' && scan->cursor[1] != '\n');
    else if (is_complete)
      fault = _("there is more text after the closing bracket");
    else if (c == '"')
      fault = scan_string(scan);
    else if (c == '-' || g_ascii_isdigit(c))
      fault = scan_number(scan);
    else if ((c == '{' || c == '[') && ++depth > LIMIT_NESTING)
      fault = _("brackets are nested deeper than the limit of 64");
    else if ((c == '}' || c == ']') && previous == ',')
      fault = _("a comma stands before a closing bracket");
    else if (c == '}' || c == ']')
      is_complete = --depth == 0;
    else if (c == '/' || c == '#')
      fault = _("JSON has no comments");
    else if (c == '\'')
      fault = _("JSON texts need straight double quotation marks");
    if (fault)
      return fault;
    if (!g_ascii_isspace(c))
      previous = c;
  }
  return depth > 0 ? _("the file ends before its brackets are closed") : NULL;
}

static JsonObject *fail_at(GError **error, const char *source, int line, const char *cause) {
  /* Translators: a file's name, a line number and what is wrong there. */
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_SYNTAX, _("%s: line %d: %s"), source, line,
              cause);
  return NULL;
}

static int line_of(const char *text, const char *place) {
  int line = 1;
  for (; text < place; text++)
    line += *text == '\n';
  return line;
}

static void note_error_line(JsonParser *parser, gpointer error, int *line) {
  *line = (int)json_parser_get_current_line(parser);
}

JsonObject *json_source_parse(const char *text, gsize length, const char *source, GError **error) {
  const char *invalid = NULL;
  if (!g_utf8_validate_len(text, length, &invalid))
    return fail_at(error, source, line_of(text, invalid),
                   _("the text is not UTF-8; save the file as UTF-8"));

  g_autofree char *copy = g_strndup(length ? text : "", length);
  Scan scan = {copy, copy + length, 1};
  const char *fault = scan_document(&scan);
  if (fault)
    return fail_at(error, source, scan.line, fault);

  g_autoptr(JsonParser) parser = json_parser_new();
  g_autoptr(GError) syntax = NULL;
  int line = 1;
  g_signal_connect(parser, "error", G_CALLBACK(note_error_line), &line);
  if (length && !json_parser_load_from_data(parser, copy, (gssize)length, &syntax)) {
    /* The message starts with a made-up file name and the place, which end at the first space. */
    const char *cause = strstr(syntax->message, ": ");
    return fail_at(error, source, line, cause ? cause + 2 : syntax->message);
  }
  JsonNode *root = json_parser_get_root(parser);
  if (!root || !JSON_NODE_HOLDS_OBJECT(root))
    return fail_at(error, source, 1,
                   root ? _("expected an object in { }") : _("the file is empty"));
  return json_node_dup_object(root);
}

gboolean json_source_take_header(JsonObject *object, const char *format, int newest_version,
                                 const char *source, GError **error) {
  JsonNode *name = json_object_get_member(object, "format");
  if (!name || json_node_get_value_type(name) != G_TYPE_STRING ||
      !g_str_equal(json_node_get_string(name), format)) {
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                _("%s: “format” must be “%s”; this is some other kind of file"), source, format);
    return FALSE;
  }
  JsonNode *node = json_object_get_member(object, "version");
  GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
  double version = type == G_TYPE_INT64 || type == G_TYPE_DOUBLE ? json_node_get_double(node) : 0;
  if (version < 1 || !isfinite(version) || version != floor(version)) {
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                _("%s: “version” must be a whole number from 1 up"), source);
    return FALSE;
  }
  if (version > newest_version) {
    g_set_error(
        error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_TOO_NEW,
        _("%s: “version” is %.0f, which needs a newer Prowl; this one reads up to version %d"),
        source, version, newest_version);
    return FALSE;
  }
  json_object_remove_member(object, "format");
  json_object_remove_member(object, "version");
  return TRUE;
}
