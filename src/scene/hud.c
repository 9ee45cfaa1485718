#include "scene/hud.h"

#include <string.h>

const EventType *hud_find_event(const ModeHud *hud, const char *name) {
  for (const EventType *type = hud->events; type->name; type++)
    if (strcmp(type->name, name) == 0)
      return type;
  abort();
}
