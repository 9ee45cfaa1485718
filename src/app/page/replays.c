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
} ReplayRequest;

static void request_free(gpointer data) {
  g_autofree ReplayRequest *request = data;
  level_unref(request->level);
  g_clear_object(&request->file);
  g_clear_pointer(&request->replay, replay_free);
}

static gpointer play_through(gpointer input, GCancellable *cancellable, int *progress,
                             GError **error) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)LEVEL_PROGRESS_FULL);
  ReplayRequest *request = input;
  if (request->file)
    request->replay = replay_load(request->file, error);
  return request->replay
             ? prowl_session_new_for_replay(request->level, request->replay, &request->check,
                                            cancellable, progress, error)
             : NULL;
}

static void watch(ProwlPage *page, ProwlSession *session, const ReplayRequest *request) {
  g_autofree char *warning = request->file ? replay_check_describe(&request->check) : NULL;
  prowl_editor_cancel(prowl_page_get_editor(page));
  prowl_page_play_session(page, session);
  prowl_session_set_paused(session, warning || request->replay->warning);
  if (request->replay->warning)
    dialog_show_notice(prowl_page_get_window(page), _("Part of the Replay Is Ignored"),
                       request->replay->warning);
  if (warning)
    dialog_show_notice(prowl_page_get_window(page), _("The Replay Doesn’t Match"), warning);
  else if (!request->file)
    prowl_page_show_message(page, _("Make a move to take over"));
}

/* The progress dialog, which heard first, has gone by the time that the job has stopped. */
static void on_job_changed(ProwlPage *page, ProwlJob *finished) {
  if (prowl_job_is_running(finished))
    return;
  g_autoptr(ProwlJob) job = g_object_ref(finished);
  const ReplayRequest *request = prowl_job_get_input(job);
  prowl_page_set_replay_job(page, NULL);
  if (!request) /* it was cancelled */
    return;
  if (request->revision != prowl_document_get_revision(prowl_page_get_document(page))) {
    if (request->file) /* a proof is of the level as it was */
      page_open_replay(page, request->file);
  } else if (prowl_job_get_error(job)) {
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Play the Replay"),
                       prowl_job_get_error(job)->message);
  } else {
    watch(page, prowl_job_get_result(job), request);
  }
}

static void start_opening(ProwlPage *page, ReplayRequest request) {
  static const JobWork work = {
      .work = play_through, .free_input = request_free, .free_result = g_object_unref};
  ProwlDocument *document = prowl_page_get_document(page);
  prowl_page_set_replay_job(page, NULL);
  request.level = prowl_document_snapshot(document);
  request.revision = prowl_document_get_revision(document);
  g_autoptr(ProwlJob) job = prowl_job_new(&work);
  prowl_job_start(job, g_memdup2(&request, sizeof request));
  prowl_progress_dialog_follow(job, prowl_page_get_window(page), _("Opening the Replay"));
  connect_method(job, "changed", on_job_changed, page);
  prowl_page_set_replay_job(page, job);
}

void page_open_replay(ProwlPage *page, GFile *file) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  start_opening(page, (ReplayRequest){.file = g_object_ref(file)});
}

void page_watch_run(ProwlPage *page, const Replay *run) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  Replay *copy = replay_new();
  copy->seed = run->seed;
  copy->start = run->start;
  g_array_append_vals(copy->inputs, run->inputs->data, run->inputs->len);
  start_opening(page, (ReplayRequest){.replay = copy});
}
