#include "app/page/page.h"

#include "app/playtest/speaker.h"
#include "app/widgets/widgets.h"
#include "edit/picking.h"

#define PAGES_KEY "prowl-pages"

struct _ProwlPage {
  GObject parent_instance;
  GtkWindow *window;
  GSettings *settings;
  ProwlDocumentFile *document_file;
  ProwlEditor *editor;
  ProwlChecker *checker;
  ProwlProver *prover;
  ProwlEstimator *estimator;
  ProwlSession *session;
  Campaign *campaign;
  ProwlJob *replay_job;
  ViewState view_state;
  GArray *selection_before_play;
  gboolean is_playing, is_proving, has_proof, is_busy;
};

enum { PROP_SESSION = 1, PROP_PLAYING, PROP_PROVING, PROP_HAS_PROOF, PROP_BUSY };

G_DEFINE_FINAL_TYPE(ProwlPage, prowl_page, G_TYPE_OBJECT)

static GList *pages_of(gpointer window) {
  return g_object_get_data(window, PAGES_KEY);
}

GList *prowl_page_list_all(GtkApplication *application) {
  g_return_val_if_fail(GTK_IS_APPLICATION(application), NULL);
  GList *pages = NULL;
  for (GList *item = gtk_application_get_windows(application); item; item = item->next)
    pages = g_list_concat(pages, g_list_copy(pages_of(item->data)));
  return pages;
}

GtkWindow *prowl_page_get_window(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->window;
}

GSettings *prowl_page_get_settings(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->settings;
}

ProwlDocumentFile *prowl_page_get_document_file(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->document_file;
}

ProwlDocument *prowl_page_get_document(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return prowl_editor_get_document(self->editor);
}

const Level *prowl_page_get_level(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return prowl_editor_get_level(self->editor);
}

ProwlEditor *prowl_page_get_editor(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->editor;
}

ProwlChecker *prowl_page_get_checker(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->checker;
}

ProwlProver *prowl_page_get_prover(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->prover;
}

ProwlEstimator *prowl_page_get_estimator(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->estimator;
}

ViewState *prowl_page_get_view_state(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return &self->view_state;
}

ProwlProject *prowl_page_get_project(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return prowl_editor_get_project(self->editor);
}

const char *prowl_page_get_path(ProwlPage *self) {
  ProwlProject *project = prowl_page_get_project(self);
  return project ? prowl_project_get_path(project, prowl_page_get_document(self)) : NULL;
}

gboolean prowl_page_is_prefab(ProwlPage *self) {
  ProwlProject *project = prowl_page_get_project(self);
  return project && prowl_project_get_prefab(project, prowl_page_get_document(self));
}

GFile *prowl_page_get_file(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return prowl_document_file_get_file(self->document_file);
}

ProwlSession *prowl_page_get_session(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->session;
}

gboolean prowl_page_is_playing(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), FALSE);
  return self->is_playing;
}

gboolean prowl_page_is_proving(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), FALSE);
  return self->is_proving;
}

gboolean prowl_page_has_proof(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), FALSE);
  return self->has_proof;
}

char *prowl_page_dup_name(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  GFile *file = prowl_page_get_file(self);
  const char *name = level_settings(prowl_page_get_level(self))->entity.name;
  if (!file)
    return g_strdup(name ? name : _("New Level"));
  g_autofree char *basename = g_file_get_basename(file);
  return g_filename_display_name(basename);
}

void prowl_page_show_message(ProwlPage *self, const char *text) {
  g_return_if_fail(PROWL_IS_PAGE(self) && text);
  g_signal_emit_by_name(self, "message", text);
}

static void set_flag(ProwlPage *self, const char *property, gboolean *flag, gboolean value) {
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify(G_OBJECT(self), property);
}

static void refresh_busy(ProwlPage *self) {
  set_flag(self, "busy", &self->is_busy,
           self->replay_job || prowl_document_file_is_saving(self->document_file));
}

static void on_proof_changed(ProwlPage *self) {
  set_flag(self, "proving", &self->is_proving, prowl_prover_get_task(self->prover) != PROVER_IDLE);
  set_flag(self, "has-proof", &self->has_proof, prowl_prover_get_run(self->prover) != NULL);
}

static void drop_replay_job(ProwlPage *self) {
  ProwlJob *job = g_steal_pointer(&self->replay_job);
  if (!job)
    return;
  g_signal_handlers_disconnect_by_data(job, self);
  prowl_job_cancel(job);
  prowl_job_drop(job);
}

void prowl_page_set_replay_job(ProwlPage *self, ProwlJob *job) {
  g_return_if_fail(PROWL_IS_PAGE(self) && (!job || PROWL_IS_JOB(job)));
  drop_replay_job(self);
  g_set_object(&self->replay_job, job);
  refresh_busy(self);
}

void prowl_page_play_session(ProwlPage *self, ProwlSession *session) {
  g_return_if_fail(PROWL_IS_PAGE(self) && PROWL_IS_SESSION(session));
  g_clear_pointer(&self->campaign, campaign_free);
  prowl_page_set_replay_job(self, NULL);
  if (!self->is_playing) {
    g_clear_pointer(&self->selection_before_play, g_array_unref);
    self->selection_before_play = g_array_copy(prowl_editor_get_selection(self->editor)->slots);
  }
  /* The last run lives until the views have let go of it. */
  g_autoptr(ProwlSession) last = self->session;
  self->session = g_object_ref(session);
  g_object_notify(G_OBJECT(self), "session");
  speaker_subscribe(session, self->settings);
  prowl_prover_witness(self->prover, session);
  set_flag(self, "playing", &self->is_playing, TRUE);
}

void prowl_page_play(ProwlPage *self, const PlayOptions *options) {
  g_return_if_fail(PROWL_IS_PAGE(self) && options);
  g_autoptr(GError) error = NULL;
  prowl_editor_cancel(self->editor);
  g_autoptr(ProwlSession) session = prowl_session_new(prowl_page_get_level(self), options, &error);
  if (session)
    prowl_page_play_session(self, session);
  else
    prowl_page_show_message(self, error->message);
}

void prowl_page_stop(ProwlPage *self) {
  g_return_if_fail(PROWL_IS_PAGE(self) && self->is_playing);
  g_clear_pointer(&self->campaign, campaign_free);
  prowl_page_set_replay_job(self, NULL);
  if (pick_is_under_way(self->editor)) /* it would act on a selection that is about to go */
    prowl_editor_rest_tool(self->editor);
  prowl_editor_select(self->editor, (int *)self->selection_before_play->data,
                      (int)self->selection_before_play->len);
  set_flag(self, "playing", &self->is_playing, FALSE);
}

void prowl_page_play_mission(ProwlPage *self, Campaign *campaign) {
  g_return_if_fail(PROWL_IS_PAGE(self) && campaign);
  if (self->is_playing)
    prowl_page_stop(self);
  prowl_page_play(self, &PLAY_OPTIONS_DEFAULT);
  if (!self->is_playing) {
    campaign_free(campaign);
    return;
  }
  self->campaign = campaign;
  prowl_session_set_paused(self->session, TRUE);
  g_object_notify(G_OBJECT(self), "playing");
}

Campaign *prowl_page_get_campaign(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return self->campaign;
}

Campaign *prowl_page_steal_campaign(ProwlPage *self) {
  g_return_val_if_fail(PROWL_IS_PAGE(self), NULL);
  return g_steal_pointer(&self->campaign);
}

gboolean prowl_page_is_briefing(ProwlPage *self) {
  return prowl_page_get_campaign(self) && prowl_session_is_paused(self->session) &&
         prowl_session_get_tick(self->session) == 0 &&
         prowl_session_get_outcome(self->session) == OUTCOME_RUNNING;
}

static void on_level_changed(ProwlPage *self) {
  g_autoptr(GError) error = NULL;
  if (!self->is_playing)
    return;
  prowl_session_set_paused(self->session, TRUE);
  if (!prowl_session_change_level(self->session, prowl_page_get_level(self), &error))
    prowl_page_show_message(self, error->message);
}

ProwlPage *prowl_page_new(GtkWindow *window, ProwlProject *project,
                          ProwlDocumentFile *document_file, GSettings *settings) {
  g_return_val_if_fail(GTK_IS_WINDOW(window), NULL);
  g_return_val_if_fail(PROWL_IS_DOCUMENT_FILE(document_file) && G_IS_SETTINGS(settings), NULL);
  ProwlPage *self = g_object_new(PROWL_TYPE_PAGE, NULL);
  ProwlDocument *document = prowl_document_file_get_document(document_file);
  self->window = window;
  self->settings = g_object_ref(settings);
  self->document_file = g_object_ref(document_file);
  self->editor = prowl_editor_new(document);
  if (project)
    prowl_editor_set_project(self->editor, project);
  self->checker = prowl_checker_new(self->editor, settings);
  self->prover = prowl_prover_new(document, settings);
  self->estimator = prowl_estimator_new(document);
  self->view_state.visited_problem = -1;
  g_object_set_data(G_OBJECT(window), PAGES_KEY, g_list_append(pages_of(window), self));
  connect_method(document_file, "state-changed", refresh_busy, self);
  connect_method(self->editor, "refused", prowl_page_show_message, self);
  connect_method(self->prover, "changed", on_proof_changed, self);
  /* After the panes, which must have heard of an edit before they hear of the new world. */
  g_signal_connect_object(document, "changed", G_CALLBACK(on_level_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  ProwlPage *self = PROWL_PAGE(object);
  const gboolean flags[] = {[PROP_PLAYING] = self->is_playing,
                            [PROP_PROVING] = self->is_proving,
                            [PROP_HAS_PROOF] = self->has_proof,
                            [PROP_BUSY] = self->is_busy};
  if (id == PROP_SESSION)
    g_value_set_object(value, self->session);
  else
    g_value_set_boolean(value, flags[id]);
}

static void dispose(GObject *object) {
  ProwlPage *self = PROWL_PAGE(object);
  if (self->window)
    g_object_set_data(G_OBJECT(self->window), PAGES_KEY,
                      g_list_remove(pages_of(self->window), self));
  self->window = NULL;
  drop_replay_job(self);
  G_OBJECT_CLASS(prowl_page_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  ProwlPage *self = PROWL_PAGE(object);
  prowl_prover_cancel(self->prover);
  g_object_unref(self->prover);
  g_object_unref(self->estimator);
  g_object_unref(self->checker);
  g_clear_pointer(&self->selection_before_play, g_array_unref);
  g_clear_object(&self->session);
  g_clear_pointer(&self->campaign, campaign_free);
  g_object_unref(self->editor);
  g_object_unref(self->document_file);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(prowl_page_parent_class)->finalize(object);
}

static void prowl_page_class_init(ProwlPageClass *class) {
  static const char *const flags[] = {[PROP_PLAYING] = "playing",
                                      [PROP_PROVING] = "proving",
                                      [PROP_HAS_PROOF] = "has-proof",
                                      [PROP_BUSY] = "busy"};
  const GParamFlags access = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object = G_OBJECT_CLASS(class);
  object->get_property = get_property;
  object->dispose = dispose;
  object->finalize = finalize;
  g_object_class_install_property(
      object, PROP_SESSION, g_param_spec_object("session", NULL, NULL, PROWL_TYPE_SESSION, access));
  for (int id = PROP_PLAYING; id < COUNT_OF(flags); id++)
    g_object_class_install_property(object, id,
                                    g_param_spec_boolean(flags[id], NULL, NULL, FALSE, access));
  g_signal_new("message", PROWL_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void prowl_page_init(ProwlPage *self) {}
