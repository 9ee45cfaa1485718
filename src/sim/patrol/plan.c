#include "sim/patrol/plan.h"

void patrol_plan_clear(PatrolPlan *plan) {
  for (int i = 0; i < plan->walls.count; i++)
    free(plan->walls.items[i].line.points);
  for (int i = 0; i < plan->obstacles.count; i++)
    free(plan->obstacles.items[i].points);
  for (int i = 0; i < plan->zones.count; i++)
    free(plan->zones.items[i].outline.points);
  for (int i = 0; i < plan->fields.count; i++)
    free(plan->fields.items[i].outline.points);
  for (int i = 0; i < plan->triggers.count; i++)
    free(plan->triggers.items[i].text);
  array_free(&plan->walls);
  array_free(&plan->obstacles);
  array_free(&plan->doors);
  array_free(&plan->zones);
  array_free(&plan->triggers);
  array_free(&plan->guards);
  array_free(&plan->legs);
  array_free(&plan->treasures);
  array_free(&plan->keys);
  array_free(&plan->fields);
}
