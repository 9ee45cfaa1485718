#include "modes/patrol/sim/prospects.h"

bool patrol_def_has_goal(const PatrolDef *def) {
  for (int i = 0; i < def->triggers.count; i++)
    if (def->triggers.items[i].effect == DO_WIN)
      return true;
  return def->has_exit || patrol_def_count_required(def) > 0;
}

bool patrol_def_may_raise_alarm(const PatrolDef *def) {
  for (int i = 0; i < def->triggers.count; i++)
    if (def->triggers.items[i].effect == DO_RAISE_ALARM &&
        def->triggers.items[i].moment != ON_ALARM)
      return true;
  return def->cameras.count > 0;
}
