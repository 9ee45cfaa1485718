#include "formats/tiled/tmx.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "io/error.h"

enum { BLOCK = 1 << 18, MAX_ATTRIBUTES = 1000 };

typedef enum {
  AS_MEMBER, /* an object in its parent */
  AS_ITEM,   /* an object in a list of its parent */
  AS_PARENT, /* its attributes and children are its parent's */
  AS_POINTS, /* a text of points in its parent */
  AS_CELL,   /* a number in its parent's text */
} Nesting;

typedef struct {
  const char *element, *parent; /* the parent may be NULL for any */
  Nesting nesting;
  const char *list, *type, *text; /* `text` is the member that takes its character data */
} Rule;

static const Rule rules[] = {
    {.element = "tile", .parent = "data", .nesting = AS_CELL},
    {.element = "tile", .parent = "chunk", .nesting = AS_CELL},
    {.element = "tile", .nesting = AS_ITEM, .list = "tiles"},
    {.element = "object", .parent = "objectgroup", .nesting = AS_ITEM, .list = "objects"},
    {.element = "properties", .nesting = AS_PARENT},
    {.element = "property", .nesting = AS_ITEM, .list = "properties", .text = "content"},
    {.element = "item", .nesting = AS_ITEM, .list = "items", .text = "content"},
    {.element = "objecttype", .parent = "objecttypes", .nesting = AS_ITEM, .list = "objecttypes"},
    {.element = "polygon", .nesting = AS_POINTS},
    {.element = "polyline", .nesting = AS_POINTS},
    {.element = "text", .nesting = AS_MEMBER, .text = "text"},
    {.element = "tileset", .parent = "map", .nesting = AS_ITEM, .list = "tilesets"},
    {.element = "objectgroup", .parent = "tile", .nesting = AS_MEMBER},
    {.element = "objectgroup", .nesting = AS_ITEM, .list = "layers", .type = "objectgroup"},
    {.element = "layer", .nesting = AS_ITEM, .list = "layers", .type = "tilelayer"},
    {.element = "imagelayer", .nesting = AS_ITEM, .list = "layers", .type = "imagelayer"},
    {.element = "group", .nesting = AS_ITEM, .list = "layers", .type = "group"},
    {.element = "data", .nesting = AS_PARENT, .text = "data"},
    {.element = "chunk", .nesting = AS_ITEM, .list = "chunks", .text = "data"},
    {.nesting = AS_MEMBER},
};

typedef struct {
  const char *element; /* the parser keeps its names until it is freed */
  const Rule *rule;
  JsonObject *object;
  GString *text;
} OpenElement;

typedef struct {
  ImportContext *context;
  xmlParserCtxt *parser;
  JsonObject *root;
  OpenElement open[LIMIT_NESTING];
  int depth;
} Builder;

static const Rule *find_rule(const char *element, const char *parent) {
  const Rule *rule = rules;
  while (rule->element && !(g_str_equal(rule->element, element) &&
                            (!rule->parent || g_str_equal(rule->parent, parent))))
    rule++;
  return rule;
}

static void append_item(JsonObject *parent, const char *list, JsonObject *item) {
  JsonNode *node = tree_node(parent, list);
  if (!node || !JSON_NODE_HOLDS_ARRAY(node))
    json_object_set_array_member(parent, list, json_array_new());
  json_array_add_object_element(json_object_get_array_member(parent, list), json_object_ref(item));
}

static void fail_at_line(Builder *builder, ProwlFileError code, int line, const char *cause) {
  import_context_refuse(builder->context, PROWL_FILE_ERROR, code, _("line %d: %s"), line, cause);
}

static void stop(Builder *builder, ProwlFileError code, const char *cause) {
  fail_at_line(builder, code, xmlSAX2GetLineNumber(builder->parser), cause);
  xmlStopParser(builder->parser);
}

/* An attribute is five pointers: its name, prefix, namespace, and its value's start and end. */
static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes) {
  Builder *builder = data;
  if (builder->depth == LIMIT_NESTING) {
    stop(builder, PROWL_FILE_ERROR_LIMIT, _("elements are nested deeper than the limit of 64"));
    return;
  }
  const char *element = (const char *)name;
  OpenElement *parent = builder->depth ? &builder->open[builder->depth - 1] : NULL;
  const Rule *rule = find_rule(element, parent ? parent->element : "");
  JsonObject *object =
      parent && rule->nesting == AS_PARENT ? json_object_ref(parent->object) : json_object_new();
  builder->open[builder->depth++] = (OpenElement){.element = element,
                                                  .rule = rule,
                                                  .object = object,
                                                  .text = rule->text ? g_string_new(NULL) : NULL};
  for (const xmlChar **at = attributes; attribute_count-- > 0; at += 5) {
    g_autofree char *value = g_strndup((const char *)at[3], at[4] - at[3]);
    json_object_set_string_member(object, (const char *)at[0], value);
  }
  if (rule->type || !parent)
    json_object_set_string_member(object, "type", parent ? rule->type : element);
  if (rule->nesting != AS_CELL)
    import_context_spend(builder->context, COST_VALUES, 3 + json_object_get_size(object));

  if (!parent)
    builder->root = builder->root ? builder->root : json_object_ref(object);
  else if (rule->nesting == AS_MEMBER)
    json_object_set_object_member(parent->object, element, json_object_ref(object));
  else if (rule->nesting == AS_ITEM)
    append_item(parent->object, rule->list, object);
  else if (rule->nesting == AS_POINTS)
    json_object_set_string_member(parent->object, element, tree_text(object, "points"));
  else if (rule->nesting == AS_CELL)
    g_string_append_printf(parent->text, "0%s,", tree_text(object, "gid"));
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
  Builder *builder = data;
  g_assert(builder->depth > 0);
  OpenElement *open = &builder->open[--builder->depth];
  if (open->text && open->text->len)
    json_object_set_string_member(open->object, open->rule->text, open->text->str);
  if (open->text)
    g_string_free(open->text, TRUE);
  json_object_unref(open->object);
}

static void on_text(void *data, const xmlChar *text, int length) {
  Builder *builder = data;
  if (builder->depth && builder->open[builder->depth - 1].text)
    g_string_append_len(builder->open[builder->depth - 1].text, (const char *)text, length);
}

/* Old maps name a DTD, which is never fetched. None declares anything of its own. */
static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
  Builder *builder = data;
  const char *rest = (const char *)builder->parser->input->cur;
  if (rest[strspn(rest, " \t\r\n")] != '>')
    stop(builder, PROWL_FILE_ERROR_CONTENT, _("a map may not declare XML entities"));
}

static void on_error(void *data, const xmlError *error) {
  if (error->level == XML_ERR_WARNING)
    return;
  g_autofree char *cause = g_utf8_make_valid(error->message ? error->message : "", -1);
  fail_at_line(data, PROWL_FILE_ERROR_SYNTAX, error->line,
               g_strchomp(g_strdelimit(cause, "\n", ' ')));
}

/* libxml2 compares each attribute of an element with every other. */
static void check_attributes(ImportContext *context, const char *text, gsize length) {
  int count = 0;
  char previous = ' ';
  for (gsize i = 0; i < length && count <= MAX_ATTRIBUTES; i++) {
    count = text[i] == '<' ? 0 : count + (previous == '=' && (text[i] == '"' || text[i] == '\''));
    if ((guchar)text[i] > ' ')
      previous = text[i];
  }
  if (count > MAX_ATTRIBUTES)
    import_context_refuse(context, PROWL_FILE_ERROR, PROWL_FILE_ERROR_LIMIT,
                          _("an element passes the limit of %d attributes"), MAX_ATTRIBUTES);
}

/* Before 2.11, libxml2 can't set itself up from two threads at once. */
static __attribute__((constructor)) void set_up_library(void) {
  xmlInitParser();
}

JsonObject *tmx_parse(ImportContext *context, const char *text, gsize length) {
  xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                           .startElementNs = on_start,
                           .endElementNs = on_end,
                           .characters = on_text,
                           .ignorableWhitespace = on_text,
                           .internalSubset = on_doctype,
                           /* Its error became const in 2.12. */
                           .serror = (xmlStructuredErrorFunc)(GCallback)on_error};
  Builder builder = {.context = context};
  builder.parser = xmlCreatePushParserCtxt(&handler, &builder, NULL, 0, NULL);
  /* With no entities declared, this replaces only &amp; and its like. */
  xmlCtxtUseOptions(builder.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
  check_attributes(context, text, length);
  for (gsize done = 0; done < length && import_context_ok(context); done += BLOCK) {
    gboolean is_last = length - done <= BLOCK;
    if (xmlParseChunk(builder.parser, text + done, is_last ? (int)(length - done) : BLOCK, is_last))
      fail_at_line(&builder, PROWL_FILE_ERROR_SYNTAX, xmlSAX2GetLineNumber(builder.parser),
                   _("the XML is damaged"));
    import_context_progress(context, 0, 600, (double)done / (double)length);
  }
  while (builder.depth)
    on_end(&builder, NULL, NULL, NULL);
  xmlFreeDoc(builder.parser->myDoc);
  xmlFreeParserCtxt(builder.parser);
  if (context->error)
    g_clear_pointer(&builder.root, json_object_unref);
  return builder.root;
}
