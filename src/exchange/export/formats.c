#include "exchange/export/formats.h"

#include "io/disk.h"

static const ExportFormat formats[] = {
    {"baked", N_("Baked Level"), N_("A level with nothing left to chance or to defaults"),
     .suffix = ".baked.prowl.json", .write = export_baked},
    {"tiled", N_("Tiled Map"), N_("Object layers for Tiled and the engines that read its maps"),
     .suffix = ".tmj", .write = export_tiled},
};

const ExportFormat *export_format_at(int index) {
  return index >= 0 && index < (int)G_N_ELEMENTS(formats) ? &formats[index] : NULL;
}

const ExportFormat *export_format_find(const char *name) {
  for (int i = 0; export_format_at(i); i++)
    if (g_strcmp0(formats[i].name, name) == 0)
      return &formats[i];
  return NULL;
}

const char *export_format_refusal(const ExportFormat *format, const Level *level) {
  return format->refuse ? format->refuse(level) : NULL;
}

GStrv export_to_file(const ExportFormat *format, ExportJob job, GFile *file, GError **error) {
  const char *refusal = export_format_refusal(format, job.level);
  if (refusal) {
    g_set_error_literal(error, PROWL_EXPORT_ERROR, 0, refusal);
    return NULL;
  }
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  job.notes = notes;
  if (isnan(job.seed))
    job.seed = level_settings(job.level)->seed;

  g_autoptr(GBytes) bytes = format->write(&job, error);
  if (!bytes || !export_job_advance(&job, 1, 1, error) ||
      !disk_write(file, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
    return NULL;
  g_ptr_array_add(notes, NULL);
  return (GStrv)g_ptr_array_free(g_steal_pointer(&notes), FALSE);
}
