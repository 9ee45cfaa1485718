#include "formats/import/format.h"

#include "formats/import/loader.h"
#include "formats/import/tree.h"
#include "io/disk.h"

enum { SNIFFED_BYTES = 4096 };

static void refuse(ImportContext *context, const char *what) {
  import_context_refuse(
      context, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_UNSUPPORTED,
      /* Translators: %s is a sentence such as "this is a Tiled tileset". */
      _("%s. Prowl imports Tiled maps (.tmx, .tmj, .json) and LDtk projects (.ldtk)"), what);
}

static void refuse_type(ImportContext *context, const char *type) {
  g_autofree char *description = g_content_type_get_description(type);
  g_autofree char *what = g_content_type_is_unknown(type)
                              ? g_strdup(_("this is not a map"))
                              /* Translators: %s is a type of file, such as "PNG image". */
                              : g_strdup_printf(g_str_has_prefix(type, "image/")
                                                    ? _("this is a picture (%s), not a map")
                                                    : _("this is not a map (%s)"),
                                                description);
  refuse(context, what);
}

/* Damage further in is for the parser to place, and so is an empty file. */
static gboolean may_be_document(const char *text, gsize length) {
  static const char skipped[] = " \t\r\n\xef\xbb\xbf\xff\xfe"; /* with byte order marks and NUL */
  gsize start = 0;
  while (start < length && memchr(skipped, text[start], sizeof skipped))
    start++;
  return start == length || text[start] == '<' || text[start] == '{';
}

static const char *describe_relative(JsonObject *root) {
  const char *type = tree_text(root, "type");
  if (g_str_equal(tree_text(root, "format"), "prowl-level"))
    return _("this is a Prowl level, which opens without importing");
  if (g_str_equal(type, "tileset") || g_str_equal(type, "template"))
    return _("this is a tileset or a template, which is read with the map that uses it");
  if (g_str_equal(type, "world") || tree_node(root, "folders"))
    return _("this is a Tiled project or world, whose maps are imported one by one");
  return NULL;
}

MapFormat format_parse(ImportContext *context, GBytes *bytes, JsonObject **root) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  gboolean is_document = may_be_document(text, length);
  *root = is_document ? loader_parse(context, bytes) : NULL;
  if (tree_node(*root, "jsonVersion") || tree_node(*root, "layerInstances"))
    return FORMAT_LDTK;
  if (g_str_equal(tree_text(*root, "type"), "map") || tree_node(*root, "orientation"))
    return FORMAT_TILED;
  if (describe_relative(*root)) {
    refuse(context, describe_relative(*root));
  } else if (!context->error) {
    g_autofree char *type =
        g_content_type_guess(NULL, (const guchar *)text, MIN(length, SNIFFED_BYTES), NULL);
    refuse_type(context, type);
  }
  return FORMAT_OTHER;
}

gboolean import_recognises(GFile *file) {
  /* A pipe can't be read twice. */
  if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return FALSE;
  g_autoptr(GBytes) bytes = disk_read(file, NULL);
  g_autoptr(JsonObject) root = NULL;
  ImportContext context = import_context_begin(NULL);
  MapFormat format = bytes ? format_parse(&context, bytes, &root) : FORMAT_OTHER;
  g_clear_error(&context.error);
  return format != FORMAT_OTHER;
}
