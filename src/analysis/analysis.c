#include "analysis/analysis.h"

#include "analysis/check-ids.h"
#include "analysis/check-members.h"
#include "analysis/check-shapes.h"
#include "analysis/check-types.h"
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

static void report_excess(CheckContext *context) {
  Problem problem = {.code = "too-intricate",
                     .severity = SEVERITY_ERROR,
                     .slot = SETTINGS_SLOT,
                     .entity = NO_ENTITY,
                     .message = level_describe_excess(&context->budget),
                     .place = context->budget.place};
  g_array_append_val(context->problems, problem);
}

GArray *analysis_check(const Level *level) {
  return analysis_check_cancellable(level, NULL);
}

GArray *analysis_check_cancellable(const Level *level, GCancellable *cancellable) {
  static const Validator validators[] = {validate_ids, validate_links, validate_members,
                                         validate_bounds, validate_outlines};
  g_autoptr(ProwlDocument) lookup = prowl_document_new(level);
  CheckContext context = {.level = level,
                          .lookup = lookup,
                          .problems = g_array_new(FALSE, FALSE, sizeof(Problem)),
                          .budget.interrupt = interrupt_from_cancellable(cancellable),
                          .cancellable = cancellable};
  g_array_set_clear_func(context.problems, problem_clear);
  check_run(&context, validate_types);
  /* Any other problem could be one of the defaults that stand in for what is missing. */
  gboolean is_resolved = game_check_resolved(level, NULL);
  for (size_t i = 0; is_resolved && i < G_N_ELEMENTS(validators); i++)
    check_run(&context, validators[i]);
  if (is_resolved && !work_budget_is_spent(&context.budget) &&
      !g_cancellable_is_cancelled(cancellable))
    analysis_of(level->mode)->check(&context);
  if (g_cancellable_is_cancelled(cancellable)) {
    g_array_unref(context.problems);
    return NULL;
  }
  if (work_budget_is_spent(&context.budget))
    report_excess(&context);
  g_array_sort(context.problems, compare_problems);
  return context.problems;
}

Problem *check_report_level(CheckContext *context, const char *code, Severity severity,
                            const char *sentence) {
  return check_report_message(context, code, severity, SETTINGS_SLOT, g_strdup(sentence));
}
