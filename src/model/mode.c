#include "model/mode.h"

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

int mode_count_game_kinds(const Mode *mode) {
  int count = 0;
  while (mode->kinds[count] && !mode->kinds[count]->is_editor_only)
    count++;
  return count;
}

const Kind *mode_find_game_kind(const Mode *mode, const char *name) {
  const Kind *kind = mode_find_kind(mode, name);
  return kind && !kind->is_editor_only ? kind : NULL;
}

const Kind *mode_find_linked_kind(const Mode *mode, const char *name) {
  for (const Kind *const *kind = mode->kinds; *kind; kind++)
    if ((*kind)->base && g_str_equal((*kind)->base->name, name))
      return (*kind)->base;
  return mode_find_kind(mode, name);
}
