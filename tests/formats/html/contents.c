#include "formats/html/contents.h"

#include "support/levels.h"

static GBytes *export_page(const Level *level) {
  g_autofree char *path = export_level_as("html", level);
  return read_bytes(path);
}

void test_size(Browser *browser) {
  g_autoptr(Level) level = level_load_template("bank-heist", NULL);
  g_autoptr(GBytes) page = export_page(level);
  g_assert_cmpuint(g_bytes_get_size(page), <, 1000000);
}

/* With a space for each zero byte. */
static char *unpack(const char *base64) {
  gsize size = 0;
  g_autofree guchar *packed = g_base64_decode(base64, &size);
  g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  char text[1 << 14] = "";
  gsize length = 0;
  g_assert_cmpint(g_converter_convert(G_CONVERTER(zlib), packed, size, text, sizeof text,
                                      G_CONVERTER_INPUT_AT_END, &size, &length, NULL),
                  ==, G_CONVERTER_FINISHED);
  for (gsize i = 0; i < length; i++)
    if (!text[i])
      text[i] = ' ';
  return g_strndup(text, length);
}

void test_secrets(Browser *browser) {
  g_autoptr(Level) level = test_level(
      "'briefing': 'Public', 'properties': {'plan': 'Secret'}, 'x-tool': 'Secret',"
      "'types': {'Secret Type': {'kind': 'guard'}},",
      FAR_PLAYER ", {'id': 2, 'kind': 'guard', 'position': [9, 9], 'type': 'Secret Type',"
                 " 'name': 'Secret', 'properties': {'plan': 'Secret'}, 'x-tool': 'Secret'},"
                 "{'id': 3, 'kind': 'marker', 'position': [0, 0], 'name': 'Secret'},"
                 "{'id': 4, 'kind': 'note', 'position': [0, 0], 'text': 'Secret'}");
  g_autoptr(GBytes) bytes = export_page(level);
  g_autofree char *page = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_null(strstr(page, "Secret"));
  g_autoptr(GRegex) member = g_regex_new("\"runtime\": ?\"([^\"]+)", 0, 0, NULL);
  g_auto(GStrv) pieces = g_regex_split(member, page, 0);
  g_assert_cmpuint(g_strv_length(pieces), ==, 3);
  g_autofree char *runtime = unpack(pieces[1]);
  g_assert_nonnull(strstr(runtime, "Public"));
  g_assert_null(strstr(runtime, "Secret"));
}
