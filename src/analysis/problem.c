#include "analysis/problem.h"

void review_run(Review *review, Validator validator) {
  guint before = review->problems->len;
  if (!allowance_is_spent(&review->allowance) && !g_cancellable_is_cancelled(review->cancellable))
    validator(review);
  if (allowance_is_spent(&review->allowance))
    g_array_set_size(review->problems, before);
}

Problem *review_report(Review *review, const char *code, Severity severity, int slot,
                       const char *format) {
  const Entity *entity = level_get(review->level, slot);
  g_autofree char *title = entity_title(entity);
  Vec2 place =
      entity->kind->shape == SHAPE_POINT ? entity->position : box_centre(entity_frame(entity));
  Problem problem = {code,
                     severity,
                     slot,
                     entity->id,
                     g_strdup_printf(format, title),
                     slot == SETTINGS_SLOT ? vec2(NAN, NAN) : place,
                     .fix = NULL};
  g_array_append_val(review->problems, problem);
  return &g_array_index(review->problems, Problem, review->problems->len - 1);
}

void problem_fix(const Problem *problem, ProwlDocument *document) {
  prowl_document_begin(document, _(problem->fix->label));
  problem->fix->apply(document, problem);
  prowl_document_commit(document);
}

const char *severity_name(Severity severity) {
  return severity == SEVERITY_ERROR ? "error" : "warning";
}
