#include "app/project/surveyor.h"

#include "analysis/proof-store.h"
#include "app/project/thumbnail.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"
#include "io/level-file.h"

/* Each has a job of its own, so that a long search holds up no picture. */
typedef enum { STAGE_CHECK, STAGE_SEARCH, STAGE_COUNT } Stage;

typedef struct {
  ProwlDocument *document;
  gboolean is_prefab;
  Survey survey;
  gboolean is_done[STAGE_COUNT];
  guint revisions[STAGE_COUNT]; /* that each was done for */
  char *checksum;               /* of the level that was last searched */
} Subject;

/* A job's input, which its thread fills in. */
typedef struct {
  Level *level;
  guint revision;
  gboolean is_dark, is_prefab;
  double time_limit;
  Survey survey;
  char *checksum;
} Errand;

struct _ProwlSurveyor {
  GObject parent_instance;
  GSettings *settings;
  GHashTable *subjects; /* ProwlDocument → Subject */
  GPtrArray *watched;   /* of Subject, once for each watcher */
  ProwlJob *jobs[STAGE_COUNT];
  Subject *visited[STAGE_COUNT];
  guint idle_source;
};

G_DEFINE_FINAL_TYPE(ProwlSurveyor, prowl_surveyor, G_TYPE_OBJECT)

static void subject_free(gpointer data) {
  g_autofree Subject *subject = data;
  g_object_unref(subject->document);
  g_clear_object(&subject->survey.thumbnail);
  g_free(subject->checksum);
}

static void errand_free(gpointer data) {
  g_autofree Errand *errand = data;
  level_unref(errand->level);
  g_clear_object(&errand->survey.thumbnail);
  g_free(errand->checksum);
}

static gpointer check(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  Errand *errand = input;
  errand->survey.thumbnail = thumbnail_draw(errand->level, errand->is_dark, cancellable);
  g_autoptr(GArray) problems =
      errand->is_prefab ? NULL : analysis_check_cancellable(errand->level, cancellable);
  errand->survey.problem_count = problems ? problems->len : 0;
  errand->survey.has_errors = errand->survey.problem_count &&
                              g_array_index(problems, Problem, 0).severity == SEVERITY_ERROR;
  return NULL;
}

/* A level that plays as it did is not searched again, but the designer may have won it since. */
static gpointer search(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  Errand *errand = input;
  g_autofree char *former = g_steal_pointer(&errand->checksum);
  errand->checksum = level_checksum(errand->level);
  gboolean is_same = g_strcmp0(former, errand->checksum) == 0;
  if (is_same && errand->survey.result != SOLVE_UNKNOWN)
    return NULL;
  g_autoptr(Solution) solution = proof_store_recall(errand->level, cancellable);
  if (!solution && !is_same) {
    solution =
        solver_solve(errand->level, &(SearchOptions){.seed = level_settings(errand->level)->seed,
                                                     .time_limit = errand->time_limit,
                                                     .cancellable = cancellable});
    if (solution->replay)
      proof_store_keep(solution);
  }
  errand->survey.result = solution ? solution->result : SOLVE_UNKNOWN;
  return NULL;
}

static gboolean is_current(const Subject *subject, Stage stage) {
  return subject->is_done[stage] &&
         subject->revisions[stage] == prowl_document_get_revision(subject->document);
}

static void start_errand(ProwlSurveyor *self, Subject *subject, Stage stage) {
  Errand errand = {.level = prowl_document_snapshot(subject->document),
                   .revision = prowl_document_get_revision(subject->document),
                   .is_dark = adw_style_manager_get_dark(adw_style_manager_get_default()),
                   .is_prefab = subject->is_prefab,
                   .time_limit = g_settings_get_int(self->settings, "proof-seconds"),
                   .survey.result = subject->survey.result,
                   .checksum = g_strdup(subject->checksum)};
  self->visited[stage] = subject;
  prowl_job_start(self->jobs[stage], g_memdup2(&errand, sizeof errand));
}

static gboolean start_errands(gpointer data) {
  ProwlSurveyor *self = data;
  self->idle_source = 0;
  for (Stage stage = 0; stage < STAGE_COUNT; stage++)
    for (guint i = 0; !self->visited[stage] && i < self->watched->len; i++) {
      Subject *subject = self->watched->pdata[i];
      if (!is_current(subject, stage) && !(subject->is_prefab && stage == STAGE_SEARCH))
        start_errand(self, subject, stage);
    }
  return G_SOURCE_REMOVE;
}

static void go_on(ProwlSurveyor *self) {
  if (!self->idle_source)
    self->idle_source = g_idle_add(start_errands, self);
}

static void on_done(ProwlSurveyor *self, ProwlJob *job) {
  Stage stage = job == self->jobs[STAGE_CHECK] ? STAGE_CHECK : STAGE_SEARCH;
  Subject *subject = g_steal_pointer(&self->visited[stage]);
  Errand *errand = prowl_job_get_input(job);
  subject->is_done[stage] = TRUE;
  subject->revisions[stage] = errand->revision;
  if (stage == STAGE_CHECK) {
    g_set_object(&subject->survey.thumbnail, errand->survey.thumbnail);
    subject->survey.problem_count = errand->survey.problem_count;
    subject->survey.has_errors = errand->survey.has_errors;
  } else {
    g_free(subject->checksum);
    subject->checksum = g_steal_pointer(&errand->checksum);
    subject->survey.result = errand->survey.result;
  }
  g_signal_emit_by_name(self, "surveyed", subject->document);
  go_on(self);
}

static void cancel_errands(ProwlSurveyor *self, const Subject *subject) {
  for (Stage stage = 0; stage < STAGE_COUNT; stage++)
    if (self->visited[stage] == subject) {
      self->visited[stage] = NULL;
      prowl_job_cancel(self->jobs[stage]);
    }
  go_on(self);
}

static void on_document_changed(ProwlSurveyor *self, GArray *slots, ProwlDocument *document) {
  cancel_errands(self, g_hash_table_lookup(self->subjects, document));
}

static void on_style_changed(ProwlSurveyor *self) {
  GHashTableIter iter;
  gpointer subject = NULL;
  g_hash_table_iter_init(&iter, self->subjects);
  while (g_hash_table_iter_next(&iter, NULL, &subject))
    ((Subject *)subject)->is_done[STAGE_CHECK] = FALSE;
  cancel_errands(self, self->visited[STAGE_CHECK]);
}

void prowl_surveyor_watch(ProwlSurveyor *self, ProwlDocument *document, gboolean is_prefab) {
  g_return_if_fail(PROWL_IS_SURVEYOR(self) && PROWL_IS_DOCUMENT(document));
  Subject *subject = g_hash_table_lookup(self->subjects, document);
  if (!subject) {
    subject = g_new0(Subject, 1);
    subject->document = g_object_ref(document);
    g_hash_table_insert(self->subjects, document, subject);
    connect_method(document, "changed", on_document_changed, self);
  }
  subject->is_done[STAGE_CHECK] &= subject->is_prefab == is_prefab;
  subject->is_done[STAGE_SEARCH] &= subject->survey.result != SOLVE_UNKNOWN;
  subject->is_prefab = is_prefab;
  g_ptr_array_add(self->watched, subject);
  go_on(self);
}

void prowl_surveyor_unwatch(ProwlSurveyor *self, ProwlDocument *document) {
  g_return_if_fail(PROWL_IS_SURVEYOR(self));
  Subject *subject = g_hash_table_lookup(self->subjects, document);
  g_ptr_array_remove(self->watched, subject);
  if (!g_ptr_array_find(self->watched, subject, NULL))
    cancel_errands(self, subject);
}

Survey prowl_surveyor_get(ProwlSurveyor *self, ProwlDocument *document) {
  const Subject *subject = g_hash_table_lookup(self->subjects, document);
  g_return_val_if_fail(subject, (Survey){0});
  Survey survey = subject->survey;
  survey.is_checked = is_current(subject, STAGE_CHECK);
  survey.is_searched = is_current(subject, STAGE_SEARCH);
  return survey;
}

ProwlSurveyor *prowl_surveyor_new(GSettings *settings) {
  ProwlSurveyor *self = g_object_new(PROWL_TYPE_SURVEYOR, NULL);
  self->settings = g_object_ref(settings);
  return self;
}

static void finalize(GObject *object) {
  ProwlSurveyor *self = PROWL_SURVEYOR(object);
  g_clear_handle_id(&self->idle_source, g_source_remove);
  for (Stage stage = 0; stage < STAGE_COUNT; stage++)
    prowl_job_drop(self->jobs[stage]);
  g_ptr_array_unref(self->watched);
  g_hash_table_unref(self->subjects);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(prowl_surveyor_parent_class)->finalize(object);
}

static void prowl_surveyor_class_init(ProwlSurveyorClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("surveyed", PROWL_TYPE_SURVEYOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, PROWL_TYPE_DOCUMENT);
}

static void prowl_surveyor_init(ProwlSurveyor *self) {
  static const JobWork works[] = {
      [STAGE_CHECK] = {.work = check, .free_input = errand_free, .free_result = g_free},
      [STAGE_SEARCH] = {.work = search, .free_input = errand_free, .free_result = g_free}};
  self->subjects = g_hash_table_new_full(NULL, NULL, NULL, subject_free);
  self->watched = g_ptr_array_new();
  for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
    self->jobs[stage] = prowl_job_new(&works[stage]);
    connect_method(self->jobs[stage], "done", on_done, self);
  }
  connect_method(adw_style_manager_get_default(), "notify::dark", on_style_changed, self);
}
