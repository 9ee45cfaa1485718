#include "analysis/check-prefab.h"

/* Whether the level that a prefab is placed in may well supply what is missing. */
static gboolean is_about_surroundings(const Problem *problem) {
  static const char *const codes[] = {"no-player",
                                      "no-goal",
                                      "alarm-unanswered",
                                      "door-never-opens",
                                      "opening-off-wall",
                                      "never-turns-on",
                                      "switch-does-nothing",
                                      "trigger-cannot-fire",
                                      "unknown-tag",
                                      "light-without-dark",
                                      NULL};
  return g_strv_contains(codes, problem->code);
}

GArray *analysis_check_prefab(const Level *prefab, GCancellable *cancellable) {
  GArray *problems = analysis_check_cancellable(prefab, cancellable);
  for (guint i = problems ? problems->len : 0; i-- > 0;)
    if (is_about_surroundings(&g_array_index(problems, Problem, i)))
      g_array_remove_index(problems, i);
  return problems;
}
