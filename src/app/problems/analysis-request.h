/* A question about one revision of a document, answered off the main loop. */
#pragma once

#include "app/widgets/job.h"
#include "model/document.h"

/* The input of a ProwlJob. */
typedef struct {
  Level *level;
  guint revision;
  double time_limit;
  gboolean is_prefab;
  GArray *inputs; /* Input, or NULL */
  int seed_count;
  int fates[]; /* a SeedFate for each seed */
} AnalysisRequest;

/* It is counted, so that the main loop can watch the fates while a job holds it too. */
AnalysisRequest *analysis_request_new(ProwlDocument *document, int seed_count);
AnalysisRequest *analysis_request_ref(AnalysisRequest *request);
void analysis_request_unref(gpointer request);

/* FALSE for NULL. Undo can make a request current again. */
gboolean analysis_request_is_current(const AnalysisRequest *request, ProwlDocument *document);

/* The job's last result if it is about the document as it stands, or else NULL. */
gpointer analysis_request_answer(ProwlJob *job, ProwlDocument *document);
