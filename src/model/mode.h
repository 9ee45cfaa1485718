/* The mode table. A mode is one game: its kinds of entity, its rules and its templates. */
#pragma once

#include "model/pieces.h"

/* PROWL_MODES(X) comes from `modes` in meson.build. Each layer expands it into a table of its own
 * part of every mode: NAME_mode, NAME_play, NAME_analysis, NAME_editing and NAME_renderer. */

typedef struct {
  const char *name; /* data/levels/NAME.prowl.json */
  const char *label, *help;
  const char *icon;
} Template;

typedef struct {
  const char *name;
  const char *label;
  const Kind *settings;      /* the level's own fields, in a struct that starts with Settings */
  const Kind *const *kinds;  /* from the lowest drawn to the topmost; ends with NULL */
  const Template *templates; /* ends with a zeroed one */
  /* Optional. Gives an empty level the settings that make a better start than the defaults. */
  void (*prepare)(Entity *settings);
  /* Optional. Adds the layout and the tables that a level of one's own leaves to the defaults. */
  void (*complete)(Level *level);
  /* Optional, as a pair. The pieces that some entities make of each other, and the level with plain
   * entities in their place, which is NULL if the budget runs out. */
  Pieces *(*derive)(const GPtrArray *entities, WorkBudget *budget);
  Level *(*expand)(const Level *level, WorkBudget *budget);
} Mode;

/* NULL past the last one. */
const Mode *mode_at(int index);
int mode_index(const Mode *mode);
const Mode *mode_find(const char *name);

const Kind *mode_find_kind(const Mode *mode, const char *name);
/* What a link names, which may be a base that no entity is of. */
const Kind *mode_find_linked_kind(const Mode *mode, const char *name);
int mode_kind_index(const Mode *mode, const Kind *kind);

/* The game's kinds are those before the editor-only ones. A map can hold no others. */
int mode_count_game_kinds(const Mode *mode);
const Kind *mode_find_game_kind(const Mode *mode, const char *name);
