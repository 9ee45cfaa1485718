#include "app/review/inquiry.h"

Inquiry *inquiry_new(ProwlDocument *document, int seed_count) {
  Inquiry *inquiry = g_atomic_rc_box_alloc0(sizeof(Inquiry) + seed_count * sizeof(int));
  inquiry->level = prowl_document_snapshot(document);
  inquiry->revision = prowl_document_get_revision(document);
  inquiry->seed_count = seed_count;
  return inquiry;
}

Inquiry *inquiry_ref(Inquiry *inquiry) {
  return g_atomic_rc_box_acquire(inquiry);
}

static void clear(gpointer data) {
  Inquiry *inquiry = data;
  level_unref(inquiry->level);
  g_clear_pointer(&inquiry->inputs, g_array_unref);
}

void inquiry_unref(gpointer inquiry) {
  g_atomic_rc_box_release_full(inquiry, clear);
}

gboolean inquiry_is_current(const Inquiry *inquiry, ProwlDocument *document) {
  return inquiry && inquiry->revision == prowl_document_get_revision(document);
}

gpointer inquiry_answer(ProwlJob *job, ProwlDocument *document) {
  return inquiry_is_current(prowl_job_get_input(job), document) ? prowl_job_get_result(job) : NULL;
}
