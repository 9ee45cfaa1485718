/* Slow work off the main loop, one task at a time. A new task cancels the one before it.
 *
 *   "changed"  it has started, made progress, stopped or finished;
 *   "done"     a task that was not cancelled has its result, or its error. */
#pragma once

#include <gio/gio.h>

enum { JOB_PROGRESS_FULL = 1000 };

typedef struct {
  /* Runs in a thread of its own, and sets `progress` atomically. */
  gpointer (*work)(gpointer input, GCancellable *cancellable, int *progress, GError **error);
  GDestroyNotify free_input, free_result;
} JobWork;

#define PROWL_TYPE_JOB (prowl_job_get_type())
G_DECLARE_FINAL_TYPE(ProwlJob, prowl_job, PROWL, JOB, GObject)

ProwlJob *prowl_job_new(const JobWork *work);
/* Cancels and releases it. */
void prowl_job_drop(ProwlJob *self);

/* Takes over the input. */
void prowl_job_start(ProwlJob *self, gpointer input);
void prowl_job_cancel(ProwlJob *self);

gboolean prowl_job_is_running(ProwlJob *self);
/* Whether a task that was cancelled has yet to stop. */
gboolean prowl_job_is_cancelling(ProwlJob *self);
double prowl_job_get_fraction(ProwlJob *self);

/* These belong to the last task that was done, and last until the next is. */
gpointer prowl_job_get_input(ProwlJob *self);
gpointer prowl_job_get_result(ProwlJob *self);
const GError *prowl_job_get_error(ProwlJob *self);
