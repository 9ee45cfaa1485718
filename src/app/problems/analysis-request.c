#include "app/problems/analysis-request.h"

AnalysisRequest *analysis_request_new(ProwlDocument *document, int seed_count) {
  AnalysisRequest *request =
      g_atomic_rc_box_alloc0(sizeof(AnalysisRequest) + seed_count * sizeof(int));
  request->level = prowl_document_snapshot(document);
  request->revision = prowl_document_get_revision(document);
  request->seed_count = seed_count;
  return request;
}

AnalysisRequest *analysis_request_ref(AnalysisRequest *request) {
  return g_atomic_rc_box_acquire(request);
}

static void clear(gpointer data) {
  AnalysisRequest *request = data;
  level_unref(request->level);
  g_clear_pointer(&request->inputs, g_array_unref);
}

void analysis_request_unref(gpointer request) {
  g_atomic_rc_box_release_full(request, clear);
}

gboolean analysis_request_is_current(const AnalysisRequest *request, ProwlDocument *document) {
  return request && request->revision == prowl_document_get_revision(document);
}

gpointer analysis_request_answer(ProwlJob *job, ProwlDocument *document) {
  return analysis_request_is_current(prowl_job_get_input(job), document) ? prowl_job_get_result(job)
                                                                         : NULL;
}
