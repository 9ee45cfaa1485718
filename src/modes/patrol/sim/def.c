#include "modes/patrol/sim/def.h"

void patrol_def_clear(PatrolDef *def) {
  for (int i = 0; i < def->walls.count; i++)
    free(def->walls.items[i].line.points);
  for (int i = 0; i < def->obstacles.count; i++)
    free(def->obstacles.items[i].outline.points);
  for (int i = 0; i < def->zones.count; i++)
    free(def->zones.items[i].outline.points);
  for (int i = 0; i < def->fields.count; i++)
    free(def->fields.items[i].outline.points);
  for (int i = 0; i < def->triggers.count; i++)
    free(def->triggers.items[i].text);
  array_free(&def->walls);
  array_free(&def->obstacles);
  array_free(&def->doors);
  array_free(&def->zones);
  array_free(&def->triggers);
  array_free(&def->tagged);
  array_free(&def->lights);
  array_free(&def->cameras);
  array_free(&def->switches);
  array_free(&def->guards);
  array_free(&def->legs);
  array_free(&def->treasures);
  array_free(&def->keys);
  array_free(&def->fields);
}

int32_t patrol_def_target_id(const PatrolDef *def, TargetType type, int index) {
  if (type == TARGET_DOOR)
    return def->doors.items[index].id;
  if (type == TARGET_GUARD)
    return def->guards.items[index].id;
  return index < def->lights.count ? def->lights.items[index].id
                                   : def->cameras.items[index - def->lights.count].id;
}

int patrol_def_count_required(const PatrolDef *def) {
  int count = 0;
  for (int i = 0; i < def->treasures.count; i++)
    count += !def->treasures.items[i].is_optional;
  return count;
}
