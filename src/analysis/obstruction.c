#include "analysis/obstruction.h"

const char *obstruction_kind_name(ObstructionKind kind) {
  static const char *const names[] = {"none", "guard", "camera", "door", "gap", "trigger"};
  return names[kind];
}

static const Entity *find_entity(const Level *level, gint32 id) {
  LEVEL_FOR_EACH (slot, level, NULL)
    if (level_get(level, slot)->id == id)
      return level_get(level, slot);
  return NULL;
}

char *obstruction_describe(Obstruction obstruction, const Level *level) {
  if (obstruction.kind == OBSTRUCTION_NONE)
    return NULL;
  Vec2 place = obstruction.place;
  const Entity *entity = find_entity(level, obstruction.entity);
  if (!entity)
    return g_strdup_printf(_("The bot kept losing at (%.1f, %.1f)"), place.x, place.y);
  g_autofree char *title = entity_title(entity);
  if (obstruction.kind == OBSTRUCTION_GAP)
    return g_strdup_printf(_("The bot found no gap at (%.1f, %.1f) that leads to %s"), place.x,
                           place.y, title);
  return g_strdup_printf(_("The bot couldn’t get past %s at (%.1f, %.1f)"), title, place.x,
                         place.y);
}
