#include "app/page/replays.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"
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

static void watch(ProwlPage *page, ProwlSession *session, const Opening *opening) {
  g_autofree char *warning = opening->file ? replay_check_describe(&opening->check) : NULL;
  prowl_editor_cancel(prowl_page_get_editor(page));
  prowl_page_play_session(page, session);
  prowl_session_set_paused(session, warning || opening->replay->warning);
  if (opening->replay->warning)
    dialog_tell(prowl_page_get_window(page), _("Part of the Replay Is Ignored"),
                opening->replay->warning);
  if (warning)
    dialog_tell(prowl_page_get_window(page), _("The Replay Doesn’t Match"), warning);
  else if (!opening->file)
    prowl_page_say(page, _("Make a move to take over"));
}

/* The progress dialog, which heard first, has gone by the time that the job has stopped. */
static void on_opener_changed(ProwlPage *page, ProwlJob *opener) {
  if (prowl_job_is_running(opener))
    return;
  g_autoptr(ProwlJob) job = g_object_ref(opener);
  const Opening *opening = prowl_job_get_input(job);
  prowl_page_set_replay_job(page, NULL);
  if (!opening) /* it was cancelled */
    return;
  if (opening->revision != prowl_document_get_revision(prowl_page_get_document(page))) {
    if (opening->file) /* a proof is of the level as it was */
      page_open_replay(page, opening->file);
  } else if (prowl_job_get_error(job)) {
    dialog_tell(prowl_page_get_window(page), _("Can’t Play the Replay"),
                prowl_job_get_error(job)->message);
  } else {
    watch(page, prowl_job_get_result(job), opening);
  }
}

static void start_opening(ProwlPage *page, Opening opening) {
  static const JobWork work = {play_through, opening_free, g_object_unref};
  ProwlDocument *document = prowl_page_get_document(page);
  prowl_page_set_replay_job(page, NULL);
  opening.level = prowl_document_snapshot(document);
  opening.revision = prowl_document_get_revision(document);
  g_autoptr(ProwlJob) job = prowl_job_new(&work);
  prowl_job_start(job, g_memdup2(&opening, sizeof opening));
  prowl_progress_dialog_follow(job, prowl_page_get_window(page), _("Opening the Replay"));
  connect_method(job, "changed", on_opener_changed, page);
  prowl_page_set_replay_job(page, job);
}

void page_open_replay(ProwlPage *page, GFile *file) {
  start_opening(page, (Opening){.file = g_object_ref(file)});
}

void page_watch_run(ProwlPage *page, const Replay *run) {
  Replay *copy = replay_new();
  copy->seed = run->seed;
  copy->start = run->start;
  g_array_append_vals(copy->inputs, run->inputs->data, run->inputs->len);
  start_opening(page, (Opening){.replay = copy});
}
