#include "app/problems/checker.h"

#include "analysis/check-prefab.h"
#include "app/problems/analysis-request.h"
#include "app/widgets/widgets.h"

/* A snapshot of a larger level would slow every edit, so its check waits for a pause. */
enum { MAX_SLOTS_TO_CHECK_AT_ONCE = 5000, PAUSE_MS = 500 };

struct _ProwlChecker {
  GObject parent_instance;
  ProwlEditor *editor;
  ProwlDocument *document;
  GSettings *settings;
  const Analysis *analysis;
  ProwlJob *problems, *unreachable, *exposure;
  guint pause_source;
  Problem awaiting_fix; /* its `fix` is NULL if there is none; its message is not kept */
};

G_DEFINE_FINAL_TYPE(ProwlChecker, prowl_checker, G_TYPE_OBJECT)

static gpointer find_problems(gpointer input, GCancellable *cancellable, int *progress,
                              GError **error) {
  const AnalysisRequest *request = input;
  return request->is_prefab ? analysis_check_prefab(request->level, cancellable)
                            : analysis_check_cancellable(request->level, cancellable);
}

static gpointer shade_unreachable(gpointer request, GCancellable *cancellable, int *progress,
                                  GError **error) {
  const Level *level = ((AnalysisRequest *)request)->level;
  return analysis_of(level->mode)->shade_unreachable(level, cancellable);
}

static gpointer measure_exposure(gpointer request, GCancellable *cancellable, int *progress,
                                 GError **error) {
  const Level *level = ((AnalysisRequest *)request)->level;
  Exposure exposure =
      analysis_of(level->mode)->measure_exposure(level, level_settings(level)->seed, cancellable);
  return g_memdup2(&exposure, sizeof exposure);
}

static void exposure_free(gpointer exposure) {
  shading_free(((Exposure *)exposure)->shading);
  g_free(exposure);
}

ProwlEditor *prowl_checker_get_editor(ProwlChecker *self) {
  g_return_val_if_fail(PROWL_IS_CHECKER(self), NULL);
  return self->editor;
}

guint prowl_checker_count(ProwlChecker *self) {
  g_return_val_if_fail(PROWL_IS_CHECKER(self), 0);
  const GArray *problems = prowl_job_get_result(self->problems);
  return problems ? problems->len : 0;
}

const Problem *prowl_checker_get_problem(ProwlChecker *self, guint index) {
  g_return_val_if_fail(PROWL_IS_CHECKER(self), NULL);
  const GArray *problems = prowl_job_get_result(self->problems);
  return index < prowl_checker_count(self) ? &g_array_index(problems, Problem, index) : NULL;
}

void prowl_checker_fix(ProwlChecker *self, const Problem *problem) {
  g_return_if_fail(PROWL_IS_CHECKER(self));
  prowl_editor_cancel(self->editor);
  if (analysis_request_answer(self->problems, self->document))
    problem_fix(problem, self->document);
  else
    self->awaiting_fix = (Problem){.slot = problem->slot, .fix = problem->fix};
}

static void on_checked(ProwlChecker *self) {
  Problem awaited = self->awaiting_fix;
  self->awaiting_fix.fix = NULL;
  g_signal_emit_by_name(self, "changed");
  g_signal_emit_by_name(self, "checked");
  for (guint i = 0; awaited.fix && i < prowl_checker_count(self); i++) {
    const Problem *problem = prowl_checker_get_problem(self, i);
    if (problem->slot == awaited.slot && problem->fix == awaited.fix) {
      prowl_checker_fix(self, problem);
      break;
    }
  }
}

static gboolean shows_unreachable(ProwlChecker *self) {
  return self->analysis->shade_unreachable &&
         g_settings_get_boolean(self->settings, "show-unreachable");
}

static gboolean shows_exposure(ProwlChecker *self) {
  return self->analysis->measure_exposure &&
         g_settings_get_boolean(self->settings, "show-exposure");
}

ProblemMarks prowl_checker_get_marks(ProwlChecker *self) {
  g_return_val_if_fail(PROWL_IS_CHECKER(self), (ProblemMarks){0});
  const AnalysisRequest *checked = prowl_job_get_input(self->problems);
  const Exposure *exposure = shows_exposure(self) ? prowl_job_get_result(self->exposure) : NULL;
  gboolean shows_problems = g_settings_get_boolean(self->settings, "show-marks");
  return (ProblemMarks){
      .problems = shows_problems ? prowl_job_get_result(self->problems) : NULL,
      .checked = checked ? checked->level : NULL,
      .unreachable = shows_unreachable(self) ? prowl_job_get_result(self->unreachable) : NULL,
      .exposure = exposure ? exposure->shading : NULL};
}

/* An edit cancels every job, so one that is running is about the level as it stands. */
static void ask(ProwlChecker *self, ProwlJob *job) {
  if (prowl_job_is_running(job) || analysis_request_answer(job, self->document))
    return;
  ProwlProject *project = prowl_editor_get_project(self->editor);
  AnalysisRequest *request = analysis_request_new(self->document, 0);
  request->is_prefab = project && prowl_project_get_prefab(project, self->document);
  prowl_job_start(job, request);
}

const Exposure *prowl_checker_ask_exposure(ProwlChecker *self) {
  g_return_val_if_fail(PROWL_IS_CHECKER(self), NULL);
  if (self->analysis->measure_exposure)
    ask(self, self->exposure);
  return analysis_request_answer(self->exposure, self->document);
}

static void announce(ProwlChecker *self) {
  g_signal_emit_by_name(self, "changed");
}

static void catch_up(ProwlChecker *self) {
  ask(self, self->problems);
  if (shows_unreachable(self))
    ask(self, self->unreachable);
  if (shows_exposure(self))
    ask(self, self->exposure);
  announce(self);
}

static void on_pause(gpointer self) {
  PROWL_CHECKER(self)->pause_source = 0;
  catch_up(self);
}

static void on_level_changed(ProwlChecker *self) {
  self->awaiting_fix.fix = NULL;
  prowl_job_cancel(self->problems);
  prowl_job_cancel(self->unreachable);
  prowl_job_cancel(self->exposure);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  if (level_slot_count(prowl_editor_get_level(self->editor)) <= MAX_SLOTS_TO_CHECK_AT_ONCE) {
    catch_up(self);
    return;
  }
  self->pause_source = g_timeout_add_once(PAUSE_MS, on_pause, self);
  announce(self);
}

ProwlChecker *prowl_checker_new(ProwlEditor *editor, GSettings *settings) {
  g_return_val_if_fail(PROWL_IS_EDITOR(editor), NULL);
  ProwlChecker *self = g_object_new(PROWL_TYPE_CHECKER, NULL);
  self->editor = g_object_ref(editor);
  self->document = prowl_editor_get_document(editor);
  self->settings = g_object_ref(settings);
  self->analysis = analysis_of(prowl_editor_get_level(editor)->mode);
  connect_method(self->document, "changed", on_level_changed, self);
  connect_method(settings, "changed::show-marks", catch_up, self);
  connect_method(settings, "changed::show-unreachable", catch_up, self);
  connect_method(settings, "changed::show-exposure", catch_up, self);
  catch_up(self);
  return self;
}

static void finalize(GObject *object) {
  ProwlChecker *self = PROWL_CHECKER(object);
  g_clear_handle_id(&self->pause_source, g_source_remove);
  prowl_job_drop(self->problems);
  prowl_job_drop(self->unreachable);
  prowl_job_drop(self->exposure);
  g_object_unref(self->editor);
  g_object_unref(self->settings);
  G_OBJECT_CLASS(prowl_checker_parent_class)->finalize(object);
}

static void prowl_checker_class_init(ProwlCheckerClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("checked", PROWL_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("changed", PROWL_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void prowl_checker_init(ProwlChecker *self) {
  static const JobWork problems = {.work = find_problems,
                                   .free_input = analysis_request_unref,
                                   .free_result = (GDestroyNotify)g_array_unref};
  static const JobWork unreachable = {.work = shade_unreachable,
                                      .free_input = analysis_request_unref,
                                      .free_result = (GDestroyNotify)shading_free};
  static const JobWork exposure = {
      .work = measure_exposure, .free_input = analysis_request_unref, .free_result = exposure_free};
  self->problems = prowl_job_new(&problems);
  self->unreachable = prowl_job_new(&unreachable);
  self->exposure = prowl_job_new(&exposure);
  connect_method(self->problems, "done", on_checked, self);
  connect_method(self->unreachable, "done", announce, self);
  connect_method(self->exposure, "done", announce, self);
}
