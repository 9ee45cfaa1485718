/* A level: its settings and its entities, each in a numbered slot.
 *
 * Slots, not ids, say which entity is meant, because a file may repeat an id and must still open.
 */
#pragma once

#include "base/work-budget.h"
#include "model/mode.h"

enum { SETTINGS_SLOT = 0, FIRST_ENTITY_SLOT = 1, NO_SLOT = -1 };

/* The level's own fields are an entity too, so they share the inspector and the undo history. */
typedef struct {
  Entity entity;
  double seed;
  Box bounds;
} Settings;

#define SEED_FIELD                                                                                 \
  {                                                                                                \
    "seed", FIELD_NUMBER, offsetof(Settings, seed),                                                \
        .label = N_("Seed"),                                                                       \
        .help = N_("Decides everything random. The same seed always gives the same game"),         \
        .flags = FIELD_WHOLE, .default_value = 1, .min = -LIMIT_SEED, .max = LIMIT_SEED, .step = 1 \
  }
#define BOUNDS_FIELD                                                                               \
  {                                                                                                \
    "bounds", FIELD_BOX, offsetof(Settings, bounds),                                               \
        .label = N_("Bounds"),                                                                     \
        .help =                                                                                    \
            N_("The solid edge of the map. Without it, the edge lies a metre outside everything"), \
        .unit = UNIT_METRES, .step = 1                                                             \
  }

/* For a mode that has no use for these. They are kept, but not shown. */
#define UNUSED_SEED_FIELD                                                                          \
  {                                                                                                \
    "seed", FIELD_NUMBER, offsetof(Settings, seed), .help = "Has no effect", .flags = FIELD_WHOLE, \
                                                    .default_value = 1, .min = -LIMIT_SEED,        \
                                                    .max = LIMIT_SEED                              \
  }
#define UNUSED_BOUNDS_FIELD                                                                        \
  {                                                                                                \
    "bounds", FIELD_BOX, offsetof(Settings, bounds), .help = "Has no effect on play",              \
                                                     .unit = UNIT_METRES                           \
  }

/* What a project offers its levels. Neither part ever changes, and either may be NULL. */
typedef struct {
  GPtrArray *types;    /* see model/types.h */
  GHashTable *prefabs; /* name → Level, resolved */
} Library;

/* Shares the parts of `source`. */
void library_set(Library *library, Library source);
void library_clear(Library *library);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Library, library_clear)
/* An empty table for `prefabs`, which frees its names and its levels. */
GHashTable *library_new_prefabs(void);

struct Level {
  const Mode *mode;
  GPtrArray *slots; /* Entity, or NULL where one was removed */
  Library library;
  /* By slot, or NULL: the parts whose copy, prefab or original is gone, with only what they state.
   * Their slots are empty until that comes back. */
  GPtrArray *dormant;
};

Level *level_new(const Mode *mode);
/* The empty level that a designer starts from. */
Level *level_new_prepared(const Mode *mode);
Level *level_ref(const Level *level);
void level_unref(Level *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Level, level_unref)

/* A level that shares this one's entities and stays as it is when this one is edited. */
Level *level_snapshot(const Level *level);

/* Takes over the reference. Returns the slot. */
int level_append(Level *level, Entity *entity);

/* The level with what its mode completes it by. Its own entities keep their slots. */
Level *level_completed(const Level *level);
/* The same in place, for a level that nothing else holds. */
void level_complete(Level *level);
/* For a mode's `complete`: appends an entity with an id of its own, and returns it. */
gpointer level_supply_entity(Level *level, const Kind *kind);
/* For `complete` and the like: gives the level a copy of its settings, and returns that. */
gpointer level_edit_settings(Level *level);

static inline int level_slot_count(const Level *level) {
  return (int)level->slots->len;
}

/* NULL for an empty slot or one that doesn't exist. */
static inline const Entity *level_get(const Level *level, int slot) {
  return slot >= 0 && slot < level_slot_count(level) ? level->slots->pdata[slot] : NULL;
}

static inline const Settings *level_settings(const Level *level) {
  return level->slots->pdata[SETTINGS_SLOT];
}

static inline const Entity *level_get_dormant(const Level *level, int slot) {
  return level->dormant && slot < (int)level->dormant->len ? level->dormant->pdata[slot] : NULL;
}
/* Takes over the reference. `entity` may be NULL. */
void level_set_dormant(Level *level, int slot, Entity *entity);

/* One of its own or else of its project's, of any kind, or NULL. */
const Entity *level_find_type(const Level *level, const char *name);
/* All of those that suit its mode, borrowed and in order of name. */
GPtrArray *level_list_types(const Level *level);
/* NULL if its project has none of that name for its mode. */
const Level *level_find_prefab(const Level *level, const char *name);

/* The first slot after `slot` that holds an entity of a kind, or of any if NULL; else NO_SLOT. */
int level_next(const Level *level, const Kind *kind, int slot);

#define LEVEL_FOR_EACH(slot, level, kind)                                                          \
  for (int slot = level_next((level), (kind), SETTINGS_SLOT); (slot) != NO_SLOT;                   \
       (slot) = level_next((level), (kind), (slot)))

/* The entities, borrowed. Those that share an id keep their order. */
GPtrArray *level_list_by_id(const Level *level);
/* For g_ptr_array_sort(). */
int entity_compare_ids(gconstpointer a, gconstpointer b);

/* Round all entities. Empty if there are none. */
Box level_extent(const Level *level);

/* The bounds that the settings give, or else ones that fit the entities which take part in play. */
Box level_bounds(const Level *level);

/* Whether the seed decides anything about one of its entities. */
gboolean level_has_random_entity(const Level *level);

/* A level that is meant to have no goal says so with this property. It has no part in play. */
#define ENDLESS_PROPERTY "endless"
gboolean level_is_endless(const Level *level);

/* A sentence about a level that has spent a budget. */
char *level_describe_excess(const WorkBudget *budget);

/* A sentence about a limit on totals that the level has passed, or NULL if it is within them. */
char *level_passed_limit(const Level *level);
