#include "support/findings.h"

Level *yard_with(const char *members, const char *entities) {
  g_autofree char *list = g_strndup(entities, strlen(entities) - g_str_has_suffix(entities, ","));
  g_autofree char *all =
      g_strconcat(strstr(members, "bounds") ? "" : "'bounds': [-10, -10, 10, 10],", members, NULL);
  return test_level(all, list);
}

char *findings_of(const Level *level) {
  g_autoptr(GArray) problems = analysis_check(level);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    const Problem *problem = &g_array_index(problems, Problem, i);
    g_assert_cmpint(level_get(level, problem->slot)->id, ==, problem->entity);
    g_string_append_printf(text, "%s%s %s %d", i ? ", " : "", severity_name(problem->severity),
                           problem->code, problem->entity);
  }
  return g_string_free(text, FALSE);
}

Entity *level_add(Level *level, const Kind *kind, Vec2 position) {
  Entity *entity = entity_new(kind);
  entity->position = position;
  entity->id = level_append(level, entity);
  return entity;
}

double shade_at(const Shading *shading, double x, double y) {
  int column = 0;
  int row = 0;
  shading_locate(shading, vec2(x, y), &column, &row);
  return *shading_at(shading, column, row);
}
