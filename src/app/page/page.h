/* One open level: its file, editor, checks, proof, difficulty and playtest. It knows nothing of
 * what shows it.
 *
 *   "message"  with a passing remark for the user.
 *
 * Its properties can only be read: "session", "playing", "proving", "has-proof", and "busy" while
 * it saves or opens a replay. */
#pragma once

#include <gtk/gtk.h>

#include "app/difficulty/estimator.h"
#include "app/playtest/campaign.h"
#include "app/problems/checker.h"
#include "app/problems/prover.h"
#include "app/widgets/job.h"
#include "edit/viewport.h"
#include "io/document-file.h"

#define PROWL_TYPE_PAGE (prowl_page_get_type())
G_DECLARE_FINAL_TYPE(ProwlPage, prowl_page, PROWL, PAGE, GObject)

/* Where the user is in the level. The panes keep it up, and go back to it. */
typedef struct {
  Viewport viewport;
  gboolean has_viewport; /* or else the level is fitted to the canvas */
  double seconds;        /* on the time slider */
  int visited_problem;   /* the index of the problem last gone to, or -1 */
} ViewState;

/* `window` is the parent of its dialogs, and disposes of it. `project` may be NULL. */
ProwlPage *prowl_page_new(GtkWindow *window, ProwlProject *project,
                          ProwlDocumentFile *document_file, GSettings *settings);
/* The pages of every window. Free the list, but not the pages. */
GList *prowl_page_list_all(GtkApplication *application);

GtkWindow *prowl_page_get_window(ProwlPage *self);
GSettings *prowl_page_get_settings(ProwlPage *self);
ProwlDocumentFile *prowl_page_get_document_file(ProwlPage *self);
ProwlDocument *prowl_page_get_document(ProwlPage *self);
const Level *prowl_page_get_level(ProwlPage *self);
ProwlEditor *prowl_page_get_editor(ProwlPage *self);
ProwlChecker *prowl_page_get_checker(ProwlPage *self);
ProwlProver *prowl_page_get_prover(ProwlPage *self);
ProwlEstimator *prowl_page_get_estimator(ProwlPage *self);
ViewState *prowl_page_get_view_state(ProwlPage *self);
/* Its project and its path there, or NULL for a single level. */
ProwlProject *prowl_page_get_project(ProwlPage *self);
const char *prowl_page_get_path(ProwlPage *self);
gboolean prowl_page_is_prefab(ProwlPage *self);
/* NULL until it is saved. */
GFile *prowl_page_get_file(ProwlPage *self);
char *prowl_page_dup_name(ProwlPage *self);

void prowl_page_show_message(ProwlPage *self, const char *text);

gboolean prowl_page_is_proving(ProwlPage *self);
gboolean prowl_page_has_proof(ProwlPage *self);

/* Starts a playtest, or says why it can't. */
void prowl_page_play(ProwlPage *self, const PlayOptions *options);
void prowl_page_play_session(ProwlPage *self, ProwlSession *session);
/* Brings back the selection from before the playtest. */
void prowl_page_stop(ProwlPage *self);
gboolean prowl_page_is_playing(ProwlPage *self);
/* The present run, or else the last, or NULL. */
ProwlSession *prowl_page_get_session(ProwlPage *self);

/* Takes over the campaign, and plays the level as its present mission, paused at the briefing. The
 * campaign ends with that playtest, unless it is taken away first. */
void prowl_page_play_mission(ProwlPage *self, Campaign *campaign);
/* NULL unless it is playing one. */
Campaign *prowl_page_get_campaign(ProwlPage *self);
Campaign *prowl_page_steal_campaign(ProwlPage *self);
gboolean prowl_page_is_briefing(ProwlPage *self);

/* Cancels the job that it had, as playing and stopping do. `job` may be NULL. */
void prowl_page_set_replay_job(ProwlPage *self, ProwlJob *job);
