#include "app/difficulty/difficulty-jobs.h"

#include "io/level-file.h"

void difficulty_job_start(ProwlJob *job, ProwlDocument *document, DifficultyRequest request) {
  request.level = prowl_document_snapshot(document);
  request.revision = prowl_document_get_revision(document);
  if (request.folder)
    g_object_ref(request.folder);
  prowl_job_start(job, g_memdup2(&request, sizeof request));
}

static void request_free(gpointer data) {
  g_autofree DifficultyRequest *request = data;
  level_unref(request->level);
  g_clear_object(&request->folder);
}

static EstimateOptions options_for(const DifficultyRequest *request, GCancellable *cancellable,
                                   int *progress) {
  EstimateOptions options = ESTIMATE_OPTIONS_DEFAULT;
  options.skill = request->skill;
  /* A core is left for the canvas, unless that would halve the players' speed. */
  options.threads = MAX((int)g_get_num_processors() - 1, 2);
  options.cancellable = cancellable;
  options.progress = progress;
  return options;
}

static gpointer sum(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  return level_checksum(((const DifficultyRequest *)input)->level);
}

static gpointer play(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const DifficultyRequest *request = input;
  EstimateOptions options = options_for(request, cancellable, progress);
  g_autoptr(DifficultyReport) report = difficulty_estimate(request->level, &options, error);
  if (!report || (request->wants_details && !difficulty_report_detail(report, cancellable, error)))
    return NULL;
  return g_steal_pointer(&report);
}

static gpointer judge(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const DifficultyRequest *request = input;
  return testers_load(request->level, request->folder, cancellable, error);
}

static gpointer tune(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const DifficultyRequest *request = input;
  EstimateOptions options = options_for(request, cancellable, progress);
  return tuner_propose(request->level, request->target, &options, error);
}

ProwlJob *checksum_job_new(void) {
  static const JobWork work = {.work = sum, .free_input = request_free, .free_result = g_free};
  return prowl_job_new(&work);
}

ProwlJob *players_job_new(void) {
  static const JobWork work = {.work = play,
                               .free_input = request_free,
                               .free_result = (GDestroyNotify)difficulty_report_unref};
  return prowl_job_new(&work);
}

ProwlJob *testers_job_new(void) {
  static const JobWork work = {
      .work = judge, .free_input = request_free, .free_result = (GDestroyNotify)testers_free};
  return prowl_job_new(&work);
}

ProwlJob *tuning_job_new(void) {
  static const JobWork work = {
      .work = tune, .free_input = request_free, .free_result = (GDestroyNotify)tuning_free};
  return prowl_job_new(&work);
}

double players_job_get_fraction(ProwlJob *job) {
  return prowl_job_get_fraction(job) * JOB_PROGRESS_FULL / USUAL_PLAYERS;
}
