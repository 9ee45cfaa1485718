#include "formats/tiled/tile-data.h"

#include <zstd.h>

static void fail_count(ImportContext *context, gsize count) {
  import_context_fail(context,
                      _("the tile data doesn’t hold the %zu tiles that its size calls for"), count);
}

static void fail_id(ImportContext *context, gsize index) {
  import_context_fail(context, _("item %zu of the tile data is not a tile’s number"), index + 1);
}

static void read_list(ImportContext *context, JsonArray *list, guint32 *ids, gsize count) {
  if (json_array_get_length(list) != count)
    fail_count(context, count);
  for (guint i = 0; i < count && !context->error; i++) {
    double id = tree_node_number(context, json_array_get_element(list, i), "data");
    if (id >= 0 && id <= G_MAXUINT32 && id == floor(id))
      ids[i] = (guint32)id;
    else
      fail_id(context, i);
  }
}

static void read_csv(ImportContext *context, const char *text, guint32 *ids, gsize count) {
  gsize found = 0;
  while (!context->error) {
    while (*text == ',' || g_ascii_isspace(*text))
      text++;
    if (!*text || found == count)
      break;
    const char *start = text;
    guint64 id = 0;
    while (g_ascii_isdigit(*text) && id <= G_MAXUINT32)
      id = id * 10 + (*text++ - '0');
    if (text == start || id > G_MAXUINT32)
      fail_id(context, found);
    ids[found++] = (guint32)id;
  }
  if (*text || found != count)
    fail_count(context, count);
}

/* Returns how many bytes it gave, or 0 if the data is damaged or has more. */
static gsize inflate_into(GZlibCompressorFormat format, const guchar *packed, gsize length,
                          void *out, gsize room) {
  g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(format);
  gsize taken = 0;
  gsize given = 0;
  return g_converter_convert(G_CONVERTER(zlib), packed, length, out, room, G_CONVERTER_INPUT_AT_END,
                             &taken, &given, NULL) == G_CONVERTER_FINISHED
             ? given
             : 0;
}

static void read_base64(ImportContext *context, const char *text, const char *compression,
                        guint32 *ids, gsize count) {
  gsize length = 0;
  gsize size = count * sizeof *ids;
  g_autofree guchar *packed = g_base64_decode(text, &length);
  if (g_str_equal(compression, "zlib"))
    length = inflate_into(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, packed, length, ids, size);
  else if (g_str_equal(compression, "gzip"))
    length = inflate_into(G_ZLIB_COMPRESSOR_FORMAT_GZIP, packed, length, ids, size);
  else if (g_str_equal(compression, "zstd"))
    length = ZSTD_decompress(ids, size, packed, length);
  else if (*compression)
    import_context_fail(context, _("the compression “%s” is not zlib, gzip or zstd"), compression);
  else
    memcpy(ids, packed, MIN(length, size));
  if (length != size)
    fail_count(context, count);
  for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < count; i++)
    ids[i] = GUINT32_FROM_LE(ids[i]);
}

guint32 *tile_data_decode(ImportContext *context, JsonObject *layer, JsonObject *chunk,
                          gsize count) {
  if (!import_context_spend(context, COST_CELLS, (double)count))
    return NULL;
  g_autofree guint32 *ids = g_new0(guint32, count);
  JsonNode *data = tree_node(chunk, "data");
  const char *encoding = tree_text(layer, "encoding");
  if (data && JSON_NODE_HOLDS_ARRAY(data))
    read_list(context, json_node_get_array(data), ids, count);
  else if (g_str_equal(encoding, "base64"))
    read_base64(context, tree_text(chunk, "data"), tree_text(layer, "compression"), ids, count);
  else if (!*encoding || g_str_equal(encoding, "csv"))
    read_csv(context, tree_text(chunk, "data"), ids, count);
  else
    import_context_fail(context, _("the encoding “%s” is not csv or base64"), encoding);
  return context->error ? NULL : g_steal_pointer(&ids);
}
