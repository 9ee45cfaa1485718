#include "app/widgets/job.h"

enum { PROGRESS_INTERVAL_MS = 100 };

typedef struct {
  const JobWork *work;
  gpointer input, result;
  GError *error;
  GCancellable *cancellable;
  int progress;
} Piece;

struct _ProwlJob {
  GObject parent_instance;
  const JobWork *work;
  /* A piece waits until the cancelled one has stopped, so that quick edits pile up no threads. */
  Piece *waiting, *running, *finished;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE(ProwlJob, prowl_job, G_TYPE_OBJECT)

static void piece_free(Piece *piece) {
  g_clear_pointer(&piece->result, piece->work->free_result);
  g_clear_pointer(&piece->input, piece->work->free_input);
  g_clear_error(&piece->error);
  g_object_unref(piece->cancellable);
  g_free(piece);
}

gboolean prowl_job_is_running(ProwlJob *self) {
  return self->waiting ||
         (self->running && !g_cancellable_is_cancelled(self->running->cancellable));
}

double prowl_job_get_fraction(ProwlJob *self) {
  return self->running && !self->waiting
             ? (double)g_atomic_int_get(&self->running->progress) / JOB_PROGRESS_FULL
             : 0;
}

gpointer prowl_job_get_input(ProwlJob *self) {
  return self->finished ? self->finished->input : NULL;
}
gpointer prowl_job_get_result(ProwlJob *self) {
  return self->finished ? self->finished->result : NULL;
}
const GError *prowl_job_get_error(ProwlJob *self) {
  return self->finished ? self->finished->error : NULL;
}

static gboolean announce(gpointer self) {
  g_signal_emit_by_name(self, "changed");
  return G_SOURCE_CONTINUE;
}

static void work_in_thread(GTask *task, gpointer self, gpointer data, GCancellable *cancellable) {
  Piece *piece = data;
  piece->result =
      piece->work->work(piece->input, piece->cancellable, &piece->progress, &piece->error);
  g_task_return_boolean(task, TRUE);
}

static void run_waiting(ProwlJob *self);

static void on_stopped(GObject *object, GAsyncResult *result, gpointer data) {
  ProwlJob *self = PROWL_JOB(object);
  Piece *piece = g_steal_pointer(&self->running);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  if (g_cancellable_is_cancelled(piece->cancellable)) {
    piece_free(piece);
    run_waiting(self);
    return;
  }
  Piece *earlier = self->finished;
  self->finished = piece;
  announce(self);
  g_signal_emit_by_name(self, "done");
  g_clear_pointer(&earlier, piece_free); /* whoever borrowed from it has heard by now */
}

static void run_waiting(ProwlJob *self) {
  if (self->running || !self->waiting)
    return;
  self->running = g_steal_pointer(&self->waiting);
  self->progress_source = g_timeout_add(PROGRESS_INTERVAL_MS, announce, self);
  g_autoptr(GTask) task = g_task_new(self, NULL, on_stopped, NULL);
  g_task_set_task_data(task, self->running, NULL);
  g_task_run_in_thread(task, work_in_thread);
}

static void stop(ProwlJob *self) {
  g_clear_pointer(&self->waiting, piece_free);
  if (self->running)
    g_cancellable_cancel(self->running->cancellable);
}

void prowl_job_cancel(ProwlJob *self) {
  g_autoptr(ProwlJob) held = g_object_ref(self); /* a listener may drop it */
  stop(self);
  announce(self);
}

void prowl_job_start(ProwlJob *self, gpointer input) {
  stop(self);
  self->waiting = g_new(Piece, 1);
  *self->waiting = (Piece){self->work, input, .cancellable = g_cancellable_new()};
  run_waiting(self);
  announce(self);
}

ProwlJob *prowl_job_new(const JobWork *work) {
  ProwlJob *self = g_object_new(PROWL_TYPE_JOB, NULL);
  self->work = work;
  return self;
}

void prowl_job_drop(ProwlJob *self) {
  stop(self);
  g_clear_handle_id(&self->progress_source, g_source_remove);
  g_object_unref(self);
}

static void finalize(GObject *object) {
  g_clear_pointer(&PROWL_JOB(object)->finished, piece_free);
  G_OBJECT_CLASS(prowl_job_parent_class)->finalize(object);
}

static void prowl_job_class_init(ProwlJobClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", PROWL_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("done", PROWL_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void prowl_job_init(ProwlJob *self) {}
