#include "formats/import/loader.h"

#include "formats/tiled/tmx.h"
#include "io/disk.h"
#include "io/json-source.h"

JsonObject *loader_parse(ImportContext *context, GBytes *bytes) {
  gsize length = 0;
  const char *text = g_bytes_get_data(bytes, &length);
  if (!import_context_ok(context) || !import_context_spend(context, COST_BYTES, (double)length))
    return NULL;
  gsize start = 0;
  while (start < length && text[start] != '<' && text[start] != '{')
    start++;
  if (start < length && text[start] == '<')
    return tmx_parse(context, text, length);
  return import_context_spend_json(context, text, length)
             ? json_source_parse(length ? text : "", length, "JSON", &context->error)
             : NULL;
}

GFile *loader_name_file(ImportContext *context, GFile *folder, const char *path) {
  g_autofree char *portable = g_strdelimit(g_strdup(path), "\\", '/');
  GFile *file = folder ? g_file_resolve_relative_path(folder, portable) : NULL;
  if (file && context->inputs)
    g_ptr_array_add(context->inputs, g_object_ref(file));
  return file;
}

JsonObject *loader_load(ImportContext *context, GFile *folder, const char *path) {
  g_autoptr(GFile) file = loader_name_file(context, folder, path);
  /* A pipe or a device might never end. */
  if (!file || g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    import_context_refuse(context, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_MISSING,
                          _("the file is missing or can’t be read"));
  g_autoptr(GBytes) bytes = context->error ? NULL : disk_read(file, &context->error);
  return bytes ? loader_parse(context, bytes) : NULL;
}
