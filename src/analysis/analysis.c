#include "analysis/analysis.h"

#include "analysis/validators.h"
#include "play/game.h"

#define DECLARE(name) extern const Analysis name##_analysis;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_analysis,
static const Analysis *const analyses[] = {PROWL_MODES(ADDRESS)};

const Analysis *analysis_of(const Mode *mode) {
  return analyses[mode_index(mode)];
}

void advice_clear(Advice *advice) {
  g_clear_pointer(&advice->hint, g_free);
  g_clear_pointer(&advice->inputs, g_array_unref);
}

static void problem_clear(gpointer problem) {
  g_free(((Problem *)problem)->message);
}

static int compare_problems(gconstpointer first, gconstpointer second) {
  const Problem *a = first;
  const Problem *b = second;
  return a->severity != b->severity ? (int)a->severity - (int)b->severity
                                    : (a->entity > b->entity) - (a->entity < b->entity);
}

static void report_excess(Review *review) {
  Problem problem = {"too-intricate",
                     SEVERITY_ERROR,
                     SETTINGS_SLOT,
                     NO_ENTITY,
                     level_describe_excess(&review->allowance),
                     .place = review->allowance.place};
  g_array_append_val(review->problems, problem);
}

GArray *analysis_check(const Level *level) {
  return analysis_check_cancellable(level, NULL);
}

GArray *analysis_check_cancellable(const Level *level, GCancellable *cancellable) {
  static const Validator validators[] = {validate_ids, validate_links, validate_members,
                                         validate_bounds, validate_outlines};
  g_autoptr(ProwlDocument) lookup = prowl_document_new(level);
  Review review = {level, lookup, .problems = g_array_new(FALSE, FALSE, sizeof(Problem)),
                   .allowance.interrupt = interrupt_from_cancellable(cancellable),
                   .cancellable = cancellable};
  g_array_set_clear_func(review.problems, problem_clear);
  for (size_t i = 0; i < G_N_ELEMENTS(validators); i++)
    review_run(&review, validators[i]);
  if (!allowance_is_spent(&review.allowance) && !g_cancellable_is_cancelled(cancellable))
    analysis_of(level->mode)->review(&review);
  if (g_cancellable_is_cancelled(cancellable)) {
    g_array_unref(review.problems);
    return NULL;
  }
  if (allowance_is_spent(&review.allowance))
    report_excess(&review);
  g_array_sort(review.problems, compare_problems);
  return review.problems;
}

Problem *review_report_level(Review *review, const char *code, Severity severity,
                             const char *sentence) {
  Problem problem = {code,       severity,   SETTINGS_SLOT, NO_ENTITY, g_strdup(sentence),
                     {NAN, NAN}, .fix = NULL};
  g_array_append_val(review->problems, problem);
  return &g_array_index(review->problems, Problem, review->problems->len - 1);
}
