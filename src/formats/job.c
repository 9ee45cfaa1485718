#include "formats/job.h"

#include "analysis/analysis.h"
#include "model/resolve.h"
#include "play/game.h"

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

/* Under the job's seed, since some errors depend on it. */
static void note_errors(const ExportJob *job) {
  g_autoptr(Level) level = level_snapshot(job->level);
  ((Settings *)level_edit_settings(level))->seed = job->seed;
  g_autoptr(GArray) problems = analysis_check_cancellable(level, job->cancellable);
  int count = 0;
  for (guint i = 0; problems && i < problems->len; i++)
    count += g_array_index(problems, Problem, i).severity == SEVERITY_ERROR;
  if (count)
    export_job_note(
        job,
        ngettext("The level has %d error: %s", "The level has %d errors. The first: %s", count),
        count, g_array_index(problems, Problem, 0).message);
  if (job->error_count)
    *job->error_count = count;
}

Level *export_job_prepare(ExportJob *job, RefuseFunc refuse, GError **error) {
  if (!game_check_resolved(job->level, error))
    return NULL;
  g_autoptr(Level) level = level_snapshot_for_game(job->level);
  const char *refusal = refuse ? refuse(level) : NULL;
  if (refusal) {
    g_set_error_literal(error, PROWL_EXPORT_ERROR, 0, refusal);
    return NULL;
  }
  job->level = level;
  if (isnan(job->seed))
    job->seed = level_settings(level)->seed;
  if (!job->is_checked)
    note_errors(job);
  return g_steal_pointer(&level);
}

gboolean export_job_visit_missions(const ExportJob *job, RefuseFunc refuse,
                                   gboolean (*visit)(ExportJob *job, gpointer data, GError **error),
                                   gpointer data, GError **error) {
  const GPtrArray *levels = job->project->levels;
  if (!levels->len)
    g_set_error_literal(error, PROWL_EXPORT_ERROR, 0, _("The project has no levels"));
  for (guint i = 0; i < levels->len; i++) {
    const char *path = job->project->def->levels[i];
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    ExportJob own = *job;
    own.level = levels->pdata[i];
    own.path = path;
    own.notes = notes;
    own.progress = NULL;
    own.error_count = &(int){0};
    if (!export_job_advance(job, i, levels->len, error))
      return FALSE;
    g_autoptr(Level) level = export_job_prepare(&own, refuse, error);
    if (!level || !visit(&own, data, error)) {
      g_prefix_error(error, "%s: ", path);
      return FALSE;
    }
    if (job->error_count)
      *job->error_count = *own.error_count + (i ? *job->error_count : 0);
    for (guint note = 0; note < notes->len; note++)
      export_job_note(job, "%s: %s", path, (char *)notes->pdata[note]);
  }
  return levels->len > 0;
}
