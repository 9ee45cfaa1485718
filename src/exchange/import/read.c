/* The first step of an import: telling the format, and reading it. */
#include "exchange/import/format.h"
#include "exchange/import/survey.h"
#include "exchange/ldtk/ldtk.h"
#include "exchange/tiled/tiled.h"
#include "io/disk.h"

MapFile *import_read_bytes(GBytes *bytes, const char *source, const ImportJob *job,
                           GError **error) {
  Intake intake = intake_begin(job);
  g_autoptr(MapFile) file = map_file_new(source);
  g_autoptr(JsonObject) root = NULL;
  intake.inputs = file->inputs;
  MapFormat format = format_parse(&intake, bytes, &root);
  intake_progress(&intake, 0, 600, 1);
  if (format == FORMAT_LDTK)
    ldtk_read(&intake, root, file);
  else if (format == FORMAT_TILED)
    tiled_read(&intake, root, file);
  if (!file->levels->len)
    intake_fail(&intake, _("the project has no levels"));
  survey_levels(&intake, file);
  return intake_end(&intake, file->source, error) ? g_steal_pointer(&file) : NULL;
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
