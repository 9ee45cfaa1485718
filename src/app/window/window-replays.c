/* Opening a replay. It is read and played through off the main loop, and then watched. */
#include "app/widgets/progress-dialog.h"
#include "app/window/window-private.h"
#include "io/level-file.h"

typedef struct {
  Level *level;
  guint revision;
  GFile *file; /* NULL for a proof's run */
  Replay *replay;
  ReplayCheck check;
} Opening;

static void opening_free(gpointer data) {
  g_autofree Opening *opening = data;
  level_unref(opening->level);
  g_clear_object(&opening->file);
  g_clear_pointer(&opening->replay, replay_free);
}

static gpointer play_through(gpointer input, GCancellable *cancellable, int *progress,
                             GError **error) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)LEVEL_PROGRESS_FULL);
  Opening *opening = input;
  if (opening->file)
    opening->replay = replay_load(opening->file, error);
  return opening->replay
             ? prowl_session_new_for_replay(opening->level, opening->replay, &opening->check,
                                            cancellable, progress, error)
             : NULL;
}

void window_stop_opening_replay(ProwlWindow *self) {
  ProwlJob *job = g_steal_pointer(&self->replay_opener);
  if (!job)
    return;
  g_signal_handlers_disconnect_by_data(job, self);
  prowl_job_cancel(job);
  prowl_job_drop(job);
  window_refresh_busy(self);
}

static void watch(ProwlWindow *self, ProwlSession *session, const Opening *opening) {
  g_autofree char *warning = opening->file ? replay_check_describe(&opening->check) : NULL;
  prowl_editor_cancel(self->editor);
  window_play_session(self, session);
  prowl_session_set_paused(session, warning || opening->replay->warning);
  if (opening->replay->warning)
    dialog_tell(self, _("Part of the Replay Is Ignored"), opening->replay->warning);
  if (warning)
    dialog_tell(self, _("The Replay Doesn’t Match"), warning);
  else if (!opening->file)
    window_toast(self, _("Make a move to take over"));
}

/* The progress dialog, which heard first, has gone by the time that the job has stopped. */
static void on_opener_changed(ProwlWindow *self) {
  if (prowl_job_is_running(self->replay_opener))
    return;
  g_autoptr(ProwlJob) job = g_object_ref(self->replay_opener);
  const Opening *opening = prowl_job_get_input(job);
  window_stop_opening_replay(self);
  if (!opening) /* it was cancelled */
    return;
  if (opening->revision != prowl_document_get_revision(prowl_editor_get_document(self->editor))) {
    if (opening->file) /* a proof is of the level as it was */
      window_open_replay(self, opening->file);
  } else if (prowl_job_get_error(job)) {
    dialog_tell(self, _("Can’t Play the Replay"), prowl_job_get_error(job)->message);
  } else {
    watch(self, prowl_job_get_result(job), opening);
  }
}

static void start_opening(ProwlWindow *self, Opening opening) {
  static const JobWork work = {play_through, opening_free, g_object_unref};
  ProwlDocument *document = prowl_editor_get_document(self->editor);
  window_stop_opening_replay(self);
  opening.level = prowl_document_snapshot(document);
  opening.revision = prowl_document_get_revision(document);
  self->replay_opener = prowl_job_new(&work);
  prowl_job_start(self->replay_opener, g_memdup2(&opening, sizeof opening));
  prowl_progress_dialog_follow(self->replay_opener, self, _("Opening the Replay"));
  connect_method(self->replay_opener, "changed", on_opener_changed, self);
  window_refresh_busy(self);
}

void window_open_replay(ProwlWindow *self, GFile *file) {
  start_opening(self, (Opening){.file = g_object_ref(file)});
}

void window_watch_run(ProwlWindow *self, const Replay *run) {
  Replay *copy = replay_new();
  copy->seed = run->seed;
  copy->start = run->start;
  g_array_append_vals(copy->inputs, run->inputs->data, run->inputs->len);
  start_opening(self, (Opening){.replay = copy});
}
