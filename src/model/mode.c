#include "model/mode.h"

#include "model/level.h"

#define DECLARE(name) extern const Mode name##_mode;
PROWL_MODES(DECLARE)

#define ADDRESS(name) &name##_mode,
static const Mode *const modes[] = {PROWL_MODES(ADDRESS) NULL};

const Mode *mode_at(int index) {
  return modes[index];
}

int mode_index(const Mode *mode) {
  int index = 0;
  while (modes[index] && modes[index] != mode)
    index++;
  return index;
}

const Mode *mode_find(const char *name) {
  for (int i = 0; modes[i]; i++)
    if (g_str_equal(modes[i]->name, name))
      return modes[i];
  return NULL;
}

const Kind *mode_find_kind(const Mode *mode, const char *name) {
  for (int i = 0; mode->kinds[i]; i++)
    if (g_str_equal(mode->kinds[i]->name, name))
      return mode->kinds[i];
  return NULL;
}

int mode_kind_index(const Mode *mode, const Kind *kind) {
  int index = 0;
  while (mode->kinds[index] && mode->kinds[index] != kind)
    index++;
  return index;
}

void mode_complete(Level *level) {
  int first_supplied = level_slot_count(level);
  if (level->mode->complete)
    level->mode->complete(level);
  /* What is supplied beside something at the edge of the map may lie beyond it. */
  for (int slot = first_supplied; slot < level_slot_count(level); slot++)
    record_clamp(&level_get(level, slot)->kind->type, level->slots->pdata[slot]);
}

Level *mode_complete_level(const Level *level) {
  if (!level->mode->complete)
    return level_ref(level);
  Level *completed = level_snapshot(level);
  mode_complete(completed);
  return completed;
}

gpointer mode_supply_entity(Level *level, const Kind *kind) {
  Entity *entity = entity_new(kind);
  /* The lowest free id. The last of these cells counts every id that is larger still. */
  g_autofree guint8 *is_taken = g_new0(guint8, level_slot_count(level) + 2);
  LEVEL_FOR_EACH (slot, level, NULL)
    is_taken[CLAMP(level_get(level, slot)->id, 0, level_slot_count(level) + 1)] = TRUE;
  for (entity->id = 1; is_taken[entity->id];)
    entity->id++;
  level_append(level, entity);
  return entity;
}

gpointer mode_edit_settings(Level *level) {
  g_autoptr(Entity) shared = level->slots->pdata[SETTINGS_SLOT];
  return level->slots->pdata[SETTINGS_SLOT] = entity_copy(shared);
}
