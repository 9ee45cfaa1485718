#include "formats/html/pack.h"

JsonNode *pack_bytes(gconstpointer bytes, gsize size) {
  g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(compressor));
  if (size)
    g_output_stream_write_all(stream, bytes, size, NULL, NULL, NULL);
  g_output_stream_close(stream, NULL, NULL);
  g_autofree char *text =
      g_base64_encode(g_memory_output_stream_get_data(G_MEMORY_OUTPUT_STREAM(memory)),
                      g_memory_output_stream_get_data_size(G_MEMORY_OUTPUT_STREAM(memory)));
  return json_node_init_string(json_node_alloc(), text);
}
