#include "app/difficulty/estimator.h"

#include "app/widgets/widgets.h"
#include "base/mem.h"

enum { PAUSE_MS = 250 };

typedef struct {
  char *checksum; /* of the level that the rest is about */
  DifficultyReport *report;
  double change;
  char *fault;
} Answer;

struct _ProwlEstimator {
  GObject parent_instance;
  ProwlDocument *document;
  ProwlJob *summing, *players, *testers, *tuning;
  char *checksum; /* NULL from an edit until it is worked out */
  Answer answers[COHORT_COUNT];
  GFile *folder;
  InView in_view;
  int cohort;
  Heat heat;
  guint pause_source;
  gboolean is_tuning;
};

G_DEFINE_FINAL_TYPE(ProwlEstimator, prowl_estimator, G_TYPE_OBJECT)

const char *cohort_label(int cohort) {
  return cohort == COHORT_TESTERS ? _("Testers") : skill_label(cohort);
}

static void answer_clear(Answer *answer) {
  g_clear_pointer(&answer->checksum, g_free);
  g_clear_pointer(&answer->report, difficulty_report_unref);
  g_clear_pointer(&answer->fault, g_free);
}

static gboolean is_answered(ProwlEstimator *self, int cohort) {
  return self->checksum && g_strcmp0(self->answers[cohort].checksum, self->checksum) == 0;
}

Estimate prowl_estimator_get(ProwlEstimator *self, int cohort) {
  g_return_val_if_fail(PROWL_IS_ESTIMATOR(self), (Estimate){0});
  const Answer *answer = &self->answers[cohort];
  const Testers *testers =
      cohort == COHORT_TESTERS && answer->report ? prowl_job_get_result(self->testers) : NULL;
  return (Estimate){.report = answer->report,
                    .is_current = is_answered(self, cohort),
                    .change = answer->report ? answer->change : NAN,
                    .set_aside = testers ? testers->set_aside : NULL,
                    .fault = answer->fault};
}

static gboolean is_working(ProwlEstimator *self) {
  return prowl_job_is_running(self->summing) || prowl_job_is_running(self->players) ||
         prowl_job_is_running(self->testers);
}

double prowl_estimator_get_fraction(ProwlEstimator *self) {
  g_return_val_if_fail(PROWL_IS_ESTIMATOR(self), NAN);
  double done = prowl_job_is_running(self->players) ? players_job_get_fraction(self->players) : 0;
  for (Skill skill = 0; skill < SKILL_COUNT; skill++)
    done += is_answered(self, skill);
  return is_working(self) ? done / SKILL_COUNT : NAN;
}

static gboolean may_work(ProwlEstimator *self) {
  return (self->in_view == IN_VIEW_FIGURES ||
          (self->in_view == IN_VIEW_CANVAS && self->heat != NO_HEAT)) &&
         !self->pause_source && !self->is_tuning;
}

/* A heat map alone needs only its own cohort. */
static gboolean is_due(ProwlEstimator *self, int cohort) {
  return !is_answered(self, cohort) && (cohort != COHORT_TESTERS || self->folder) &&
         (self->in_view == IN_VIEW_FIGURES || cohort == self->cohort);
}

static void stop(ProwlEstimator *self) {
  ProwlJob *jobs[] = {self->summing, self->players, self->testers};
  for (int i = 0; i < COUNT_OF(jobs); i++)
    if (prowl_job_is_running(jobs[i]))
      prowl_job_cancel(jobs[i]);
}

static void on_pause(gpointer self);

/* One job at a time. An edit stops it, so it is always about the level as it stands. */
static void go_on(ProwlEstimator *self) {
  /* It asks again later, since a drag that touched nothing ends with no signal. */
  if (prowl_document_is_editing(self->document) && !self->pause_source)
    self->pause_source = g_timeout_add_once(PAUSE_MS, on_pause, self);
  if (!may_work(self)) {
    stop(self);
    return;
  }
  if (is_working(self))
    return;
  if (!self->checksum) {
    difficulty_job_start(self->summing, self->document, (DifficultyRequest){0});
    return;
  }
  const int order[] = {self->cohort, SKILL_AVERAGE, COHORT_TESTERS, SKILL_NOVICE, SKILL_EXPERT};
  int next = 0;
  while (next < COUNT_OF(order) && !is_due(self, order[next]))
    next++;
  if (next == COUNT_OF(order))
    return;
  if (order[next] == COHORT_TESTERS)
    difficulty_job_start(self->testers, self->document,
                         (DifficultyRequest){.folder = self->folder});
  else
    difficulty_job_start(self->players, self->document,
                         (DifficultyRequest){.skill = order[next], .wants_details = TRUE});
}

static void announce(ProwlEstimator *self) {
  go_on(self);
  g_signal_emit_by_name(self, "changed");
}

static void announce_progress(ProwlEstimator *self) {
  g_signal_emit_by_name(self, "progressed");
}

static void on_summed(ProwlEstimator *self) {
  self->checksum = g_strdup(prowl_job_get_result(self->summing));
  announce(self);
}

static void take_answer(ProwlEstimator *self, int cohort, const DifficultyReport *report,
                        const GError *error) {
  Answer last = self->answers[cohort];
  self->answers[cohort] =
      (Answer){.checksum = g_strdup(self->checksum),
               .report = report ? difficulty_report_ref(report) : NULL,
               .change = report && last.report && cohort != COHORT_TESTERS
                             ? difficulty_win_rate(report) - difficulty_win_rate(last.report)
                             : NAN,
               .fault = error ? g_utf8_make_valid(error->message, -1) : NULL};
  announce(self);
  answer_clear(&last);
}

static void on_played(ProwlEstimator *self) {
  const DifficultyRequest *request = prowl_job_get_input(self->players);
  take_answer(self, request->skill, prowl_job_get_result(self->players),
              prowl_job_get_error(self->players));
}

static void on_judged(ProwlEstimator *self) {
  const Testers *testers = prowl_job_get_result(self->testers);
  take_answer(self, COHORT_TESTERS, testers ? testers->report : NULL,
              prowl_job_get_error(self->testers));
}

static void on_tuning_changed(ProwlEstimator *self) {
  self->is_tuning = prowl_job_is_running(self->tuning);
  go_on(self);
  announce_progress(self);
}

static void on_pause(gpointer self) {
  PROWL_ESTIMATOR(self)->pause_source = 0;
  go_on(self);
}

static void on_level_changed(ProwlEstimator *self) {
  g_clear_pointer(&self->checksum, g_free);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  self->pause_source = g_timeout_add_once(PAUSE_MS, on_pause, self);
  /* A fault may lie in something that the checksum leaves out. */
  for (int cohort = 0; cohort < COHORT_COUNT; cohort++)
    if (self->answers[cohort].fault)
      g_clear_pointer(&self->answers[cohort].checksum, g_free);
  if (self->is_tuning)
    prowl_job_cancel(self->tuning);
  announce(self);
}

void prowl_estimator_set_in_view(ProwlEstimator *self, InView in_view) {
  g_return_if_fail(PROWL_IS_ESTIMATOR(self));
  self->in_view = in_view;
  go_on(self);
}

int prowl_estimator_get_cohort(ProwlEstimator *self) {
  g_return_val_if_fail(PROWL_IS_ESTIMATOR(self), SKILL_AVERAGE);
  return self->cohort;
}

void prowl_estimator_set_cohort(ProwlEstimator *self, int cohort) {
  g_return_if_fail(PROWL_IS_ESTIMATOR(self) && cohort >= 0 && cohort < COHORT_COUNT);
  if (cohort == self->cohort)
    return;
  self->cohort = cohort;
  announce(self);
}

Heat prowl_estimator_get_heat(ProwlEstimator *self) {
  g_return_val_if_fail(PROWL_IS_ESTIMATOR(self), NO_HEAT);
  return self->heat;
}

void prowl_estimator_set_heat(ProwlEstimator *self, Heat heat) {
  g_return_if_fail(PROWL_IS_ESTIMATOR(self));
  self->heat = heat;
  announce(self);
}

GFile *prowl_estimator_get_folder(ProwlEstimator *self) {
  g_return_val_if_fail(PROWL_IS_ESTIMATOR(self), NULL);
  return self->folder;
}

void prowl_estimator_set_folder(ProwlEstimator *self, GFile *folder) {
  g_return_if_fail(PROWL_IS_ESTIMATOR(self) && G_IS_FILE(folder));
  stop(self);
  g_set_object(&self->folder, folder);
  answer_clear(&self->answers[COHORT_TESTERS]);
  self->cohort = COHORT_TESTERS;
  announce(self);
}

ProwlJob *prowl_estimator_get_tuning(ProwlEstimator *self) {
  g_return_val_if_fail(PROWL_IS_ESTIMATOR(self), NULL);
  return self->tuning;
}

ProwlEstimator *prowl_estimator_new(ProwlDocument *document) {
  g_return_val_if_fail(PROWL_IS_DOCUMENT(document), NULL);
  ProwlEstimator *self = g_object_new(PROWL_TYPE_ESTIMATOR, NULL);
  self->document = g_object_ref(document);
  connect_method(document, "changed", on_level_changed, self);
  connect_method(document, "previewed", go_on, self);
  return self;
}

static void finalize(GObject *object) {
  ProwlEstimator *self = PROWL_ESTIMATOR(object);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  prowl_job_drop(self->summing);
  prowl_job_drop(self->players);
  prowl_job_drop(self->testers);
  prowl_job_drop(self->tuning);
  for (int cohort = 0; cohort < COHORT_COUNT; cohort++)
    answer_clear(&self->answers[cohort]);
  g_free(self->checksum);
  g_clear_object(&self->folder);
  g_object_unref(self->document);
  G_OBJECT_CLASS(prowl_estimator_parent_class)->finalize(object);
}

static void prowl_estimator_class_init(ProwlEstimatorClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("changed", PROWL_TYPE_ESTIMATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("progressed", PROWL_TYPE_ESTIMATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void prowl_estimator_init(ProwlEstimator *self) {
  self->cohort = SKILL_AVERAGE;
  self->heat = NO_HEAT;
  self->summing = checksum_job_new();
  self->players = players_job_new();
  self->testers = testers_job_new();
  self->tuning = tuning_job_new();
  connect_method(self->summing, "done", on_summed, self);
  connect_method(self->players, "done", on_played, self);
  connect_method(self->testers, "done", on_judged, self);
  connect_method(self->summing, "changed", announce_progress, self);
  connect_method(self->players, "changed", announce_progress, self);
  connect_method(self->testers, "changed", announce_progress, self);
  connect_method(self->tuning, "changed", on_tuning_changed, self);
}
