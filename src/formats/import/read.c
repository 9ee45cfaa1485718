/* The first step of an import: telling the format, and reading it. */
#include "formats/import/format.h"
#include "formats/import/inference.h"
#include "formats/ldtk/ldtk.h"
#include "formats/tiled/tiled.h"
#include "io/disk.h"

MapFile *import_read_bytes(GBytes *bytes, const char *source, const ImportJob *job,
                           GError **error) {
  ImportContext context = import_context_begin(job);
  g_autoptr(MapFile) file = map_file_new(source, context.job.profile);
  g_autoptr(JsonObject) root = NULL;
  context.inputs = file->inputs;
  MapFormat format = format_parse(&context, bytes, &root);
  import_context_progress(&context, 0, 600, 1);
  if (format == FORMAT_LDTK)
    ldtk_read(&context, root, file);
  else if (format == FORMAT_TILED)
    tiled_read(&context, root, file);
  if (!file->levels->len)
    import_context_fail(&context, _("the project has no levels"));
  infer_from_levels(&context, file);
  return import_context_end(&context, file->source, error) ? g_steal_pointer(&file) : NULL;
}

MapFile *import_read(GFile *file, const ImportJob *job, GError **error) {
  g_autoptr(GBytes) bytes = disk_read(file, error);
  g_autoptr(GFile) parent = g_file_get_parent(file);
  g_autofree char *source = g_file_get_parse_name(file);
  ImportJob placed = job ? *job : (ImportJob){0};
  placed.folder = placed.folder ? placed.folder : parent;
  MapFile *map = bytes ? import_read_bytes(bytes, source, &placed, error) : NULL;
  if (map)
    g_ptr_array_add(map->inputs, g_object_ref(file));
  return map;
}
