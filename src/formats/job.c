#include "formats/job.h"

gboolean export_job_advance(const ExportJob *job, guint done, guint total, GError **error) {
  if (job->progress)
    g_atomic_int_set(job->progress, (int)((guint64)done * EXPORT_PROGRESS_FULL / MAX(total, 1)));
  return !g_cancellable_set_error_if_cancelled(job->cancellable, error);
}

void export_job_note(const ExportJob *job, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(job->notes, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}
