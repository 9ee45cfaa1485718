#include "io/json-source.h"

#include <glib/gi18n.h>
#include <math.h>

#include "io/error.h"
#include "io/json-scan.h"
#include "io/json-text.h"

struct JsonSource {
  char *text;
  gsize length;
  GArray *cuts; /* see json_scan() */
  JsonParser *parser;
  int error_line;
  JsonObject *top;
};

static int count_line_ends(const char *text, gsize length) {
  int count = 0;
  for (gsize i = 0; i < length; i++)
    count += text[i] == '\n';
  return count;
}

static gsize cut_at(const JsonSource *self, guint index) {
  g_assert(index < self->cuts->len);
  return g_array_index(self->cuts, gsize, index);
}

static void note_error_line(JsonParser *parser, gpointer error, JsonSource *self) {
  self->error_line = (int)json_parser_get_current_line(parser);
}

/* `offset` is where the piece starts in the whole text. */
static gboolean parse_piece(JsonSource *self, const char *piece, gsize length, gsize offset,
                            GError **error) {
  g_autoptr(GError) syntax = NULL;
  if (!length || json_parser_load_from_data(self->parser, piece, (gssize)length, &syntax))
    return TRUE;
  /* The message starts with a made-up file name and the place, which end at the first space. */
  const char *cause = strstr(syntax->message, ": ");
  return json_fail_at(error, PROWL_FILE_ERROR_SYNTAX,
                      count_line_ends(self->text, offset) + self->error_line,
                      cause ? cause + 2 : syntax->message);
}

/* The list's line ends stay, so that what follows it keeps its line numbers. */
static gboolean parse_all_but_list(JsonSource *self, GError **error) {
  gsize open = cut_at(self, 0);
  gsize close = cut_at(self, self->cuts->len - 1);
  g_autofree char *line_ends = g_strnfill(count_line_ends(self->text + open, close - open), '\n');
  g_autoptr(GString) rest = g_string_new_len(self->text, (gssize)open + 1);
  g_string_append(rest, line_ends);
  g_string_append(rest, self->text + close);
  return parse_piece(self, rest->str, rest->len, 0, error);
}

static gboolean parse_top(JsonSource *self, GError **error) {
  if (self->cuts->len ? !parse_all_but_list(self, error)
                      : !parse_piece(self, self->text, self->length, 0, error))
    return FALSE;
  JsonNode *root = json_parser_get_root(self->parser);
  if (!root || !JSON_NODE_HOLDS_OBJECT(root))
    return json_fail_at(error, PROWL_FILE_ERROR_SYNTAX, 1,
                        root ? _("expected an object in { }") : _("the file is empty"));
  self->top = json_node_dup_object(root);
  return TRUE;
}

JsonSource *json_source_new(const char *text, gsize length, const char *list, GError **error) {
  const char *invalid = NULL;
  if (!g_utf8_validate_len(text, length, &invalid)) {
    json_fail_at(error, PROWL_FILE_ERROR_SYNTAX, 1 + count_line_ends(text, invalid - text),
                 _("the text is not UTF-8; save the file as UTF-8"));
    return NULL;
  }
  g_autoptr(JsonSource) self = g_new(JsonSource, 1);
  *self = (JsonSource){.text = g_strndup(length ? text : "", length),
                       .length = length,
                       .cuts = g_array_new(FALSE, FALSE, sizeof(gsize)),
                       .parser = json_parser_new(),
                       .error_line = 1};
  g_signal_connect(self->parser, "error", G_CALLBACK(note_error_line), self);
  return json_scan(self->text, length, list, self->cuts, error) && parse_top(self, error)
             ? g_steal_pointer(&self)
             : NULL;
}

void json_source_free(JsonSource *self) {
  g_clear_pointer(&self->top, json_object_unref);
  g_object_unref(self->parser);
  g_array_unref(self->cuts);
  g_free(self->text);
  g_free(self);
}

JsonObject *json_source_top(const JsonSource *self) {
  return self->top;
}

guint json_source_batch_count(const JsonSource *self) {
  return MAX(self->cuts->len, 1) - 1;
}

JsonArray *json_source_batch(JsonSource *self, guint index, GError **error) {
  gsize open = cut_at(self, index);
  gsize close = cut_at(self, index + 1);
  self->text[open] = '[';
  self->text[close] = ']';
  return parse_piece(self, self->text + open, close - open + 1, open, error)
             ? json_node_get_array(json_parser_get_root(self->parser))
             : NULL;
}

JsonObject *json_source_parse(const char *text, gsize length, const char *source, GError **error) {
  g_autoptr(JsonSource) self = json_source_new(text, length, NULL, error);
  if (!self)
    g_prefix_error(error, "%s: ", source);
  return self ? json_object_ref(self->top) : NULL;
}

int json_source_take_header(JsonObject *object, const char *format, int newest_version,
                            const char *source, GError **error) {
  JsonNode *name = json_object_get_member(object, "format");
  if (!name || json_node_get_value_type(name) != G_TYPE_STRING ||
      !g_str_equal(json_node_get_string(name), format)) {
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                _("%s: “format” must be “%s”; this is some other kind of file"), source, format);
    return 0;
  }
  double version = json_number_of(json_object_get_member(object, "version"));
  if (version < 1 || !isfinite(version) || version != floor(version)) {
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                _("%s: “version” must be a whole number from 1 up"), source);
    return 0;
  }
  if (version > newest_version) {
    g_set_error(
        error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_TOO_NEW,
        _("%s: “version” is %.0f, which needs a newer Prowl; this one reads up to version %d"),
        source, version, newest_version);
    return 0;
  }
  json_object_remove_member(object, "format");
  json_object_remove_member(object, "version");
  return (int)version;
}
