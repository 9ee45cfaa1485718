#include "analysis/problem.h"

void check_run(CheckContext *context, Validator validator) {
  guint before = context->problems->len;
  if (!work_budget_is_spent(&context->budget) && !g_cancellable_is_cancelled(context->cancellable))
    validator(context);
  if (work_budget_is_spent(&context->budget))
    g_array_set_size(context->problems, before);
}

Problem *check_report_message(CheckContext *context, const char *code, Severity severity, int slot,
                              char *message) {
  const Entity *entity = level_get(context->level, slot);
  Vec2 place =
      entity->kind->shape == SHAPE_POINT ? entity->position : box_centre(entity_frame(entity));
  Problem problem = {.code = code,
                     .severity = severity,
                     .slot = slot,
                     .entity = entity->id,
                     .message = message,
                     .place = slot == SETTINGS_SLOT ? vec2(NAN, NAN) : place};
  g_array_append_val(context->problems, problem);
  return &g_array_index(context->problems, Problem, context->problems->len - 1);
}

Problem *check_report(CheckContext *context, const char *code, Severity severity, int slot,
                      const char *format) {
  g_autofree char *title = entity_title(level_get(context->level, slot));
  return check_report_message(context, code, severity, slot, g_strdup_printf(format, title));
}

static void remove_entity(ProwlDocument *document, const Problem *problem) {
  prowl_document_remove(document, problem->slot);
}
const Fix delete_fix = {.label = N_("Delete It"), .apply = remove_entity};

void problem_fix(const Problem *problem, ProwlDocument *document) {
  prowl_document_begin(document, _(problem->fix->label));
  problem->fix->apply(document, problem);
  prowl_document_commit(document);
}

const char *severity_name(Severity severity) {
  return severity == SEVERITY_ERROR ? "error" : "warning";
}

char *problem_to_line(const Problem *problem, const char *path) {
  return g_strdup_printf("%s: %s: %s [%s]", path, severity_name(problem->severity),
                         problem->message, problem->code);
}
