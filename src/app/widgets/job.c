#include "app/widgets/job.h"

enum { PROGRESS_INTERVAL_MS = 100 };

typedef struct {
  const JobWork *work;
  gpointer input, result;
  GError *error;
  GCancellable *cancellable;
  int progress;
} Task;

struct _ProwlJob {
  GObject parent_instance;
  const JobWork *work;
  /* A task waits until the cancelled one has stopped, so that quick edits pile up no threads. */
  Task *waiting, *running, *finished;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE(ProwlJob, prowl_job, G_TYPE_OBJECT)

static void task_free(Task *task) {
  g_clear_pointer(&task->result, task->work->free_result);
  g_clear_pointer(&task->input, task->work->free_input);
  g_clear_error(&task->error);
  g_object_unref(task->cancellable);
  g_free(task);
}

gboolean prowl_job_is_running(ProwlJob *self) {
  g_return_val_if_fail(PROWL_IS_JOB(self), FALSE);
  return self->waiting ||
         (self->running && !g_cancellable_is_cancelled(self->running->cancellable));
}

gboolean prowl_job_is_cancelling(ProwlJob *self) {
  g_return_val_if_fail(PROWL_IS_JOB(self), FALSE);
  return self->running && g_cancellable_is_cancelled(self->running->cancellable);
}

double prowl_job_get_fraction(ProwlJob *self) {
  g_return_val_if_fail(PROWL_IS_JOB(self), 0);
  return self->running && !self->waiting
             ? (double)g_atomic_int_get(&self->running->progress) / JOB_PROGRESS_FULL
             : 0;
}

gpointer prowl_job_get_input(ProwlJob *self) {
  g_return_val_if_fail(PROWL_IS_JOB(self), NULL);
  return self->finished ? self->finished->input : NULL;
}

gpointer prowl_job_get_result(ProwlJob *self) {
  g_return_val_if_fail(PROWL_IS_JOB(self), NULL);
  return self->finished ? self->finished->result : NULL;
}

const GError *prowl_job_get_error(ProwlJob *self) {
  g_return_val_if_fail(PROWL_IS_JOB(self), NULL);
  return self->finished ? self->finished->error : NULL;
}

static gboolean announce(gpointer self) {
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *thread, gpointer self, gpointer data, GCancellable *cancellable) {
  Task *task = data;
  task->result = task->work->work(task->input, task->cancellable, &task->progress, &task->error);
  g_task_return_boolean(thread, TRUE);
}

static void run_waiting(ProwlJob *self);

static void on_stopped(GObject *object, GAsyncResult *result, gpointer data) {
  ProwlJob *self = PROWL_JOB(object);
  Task *task = g_steal_pointer(&self->running);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (g_cancellable_is_cancelled(task->cancellable)) {
    task_free(task);
    run_waiting(self);
    return;
  }
  Task *earlier = self->finished;
  self->finished = task;
  announce(self);
  g_signal_emit_by_name(self, "done");
  g_clear_pointer(&earlier, task_free); /* whoever borrowed from it has heard by now */
}

static void run_waiting(ProwlJob *self) {
  if (self->running || !self->waiting)
    return;
  self->running = g_steal_pointer(&self->waiting);
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, announce, self);
  g_autoptr(GTask) thread = g_task_new(self, NULL, on_stopped, NULL);
  g_task_set_task_data(thread, self->running, NULL);
  g_task_run_in_thread(thread, work_in_thread);
}

static void stop(ProwlJob *self) {
  g_clear_pointer(&self->waiting, task_free);
  if (self->running)
    g_cancellable_cancel(self->running->cancellable);
}

void prowl_job_cancel(ProwlJob *self) {
  g_return_if_fail(PROWL_IS_JOB(self));
  g_autoptr(ProwlJob) held = g_object_ref(self); /* a listener may drop it */
  stop(self);
  announce(self);
}

void prowl_job_start(ProwlJob *self, gpointer input) {
  g_return_if_fail(PROWL_IS_JOB(self));
  stop(self);
  self->waiting = g_new(Task, 1);
  *self->waiting = (Task){.work = self->work, .input = input, .cancellable = g_cancellable_new()};
  run_waiting(self);
  announce(self);
}

ProwlJob *prowl_job_new(const JobWork *work) {
  ProwlJob *self = g_object_new(PROWL_TYPE_JOB, NULL);
  self->work = work;
  return self;
}

void prowl_job_drop(ProwlJob *self) {
  g_return_if_fail(PROWL_IS_JOB(self));
  stop(self);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  g_object_unref(self);
}

static void finalize(GObject *object) {
  g_clear_pointer(&PROWL_JOB(object)->finished, task_free);
  G_OBJECT_CLASS(prowl_job_parent_class)->finalize(object);
}

static void prowl_job_class_init(ProwlJobClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", PROWL_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("done", PROWL_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void prowl_job_init(ProwlJob *self) {}
