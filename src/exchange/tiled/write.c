#include "exchange/export/job.h"

GBytes *export_tiled(ExportJob *job, GError **error) {
  g_set_error_literal(error, PROWL_EXPORT_ERROR, 0, "unwritten");
  return NULL;
}
