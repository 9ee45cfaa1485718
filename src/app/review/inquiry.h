/* A question about one revision of a document, answered off the main loop. */
#pragma once

#include "app/job.h"
#include "model/document.h"

/* The input of a ProwlJob. */
typedef struct {
  Level *level;
  guint revision;
  double time_limit;
  GArray *inputs; /* Input, or NULL */
  int seed_count;
  int fates[]; /* a SeedFate for each seed */
} Inquiry;

/* It is counted, so that the main loop can watch the fates while a job holds it too. */
Inquiry *inquiry_new(ProwlDocument *document, int seed_count);
Inquiry *inquiry_ref(Inquiry *inquiry);
void inquiry_unref(gpointer inquiry);

/* FALSE for NULL. Undo can make an inquiry current again. */
gboolean inquiry_is_current(const Inquiry *inquiry, ProwlDocument *document);

/* The job's last result if it is about the document as it stands, or else NULL. */
gpointer inquiry_answer(ProwlJob *job, ProwlDocument *document);
