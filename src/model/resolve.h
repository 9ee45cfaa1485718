/* Resolving: giving each instance the prototype that its level's types and prefabs now call for. */
#pragma once

#include "model/level.h"

/* How to change the level. A document has indexes to keep up. */
typedef struct {
  Level *level;
  /* Takes over the entity, which may be NULL. */
  void (*put)(int slot, Entity *entity, gpointer data);
  gint32 (*take_id)(gpointer data);
  /* Optional. What a slot held before the edit that is being resolved, or NULL. */
  const Entity *(*before)(int slot, gpointer data);
  gpointer data;
} Resolver;

/* Does nothing to a part, or to an empty slot. */
void resolve_type(const Resolver *resolver, int slot);
/* Of the copies whose ids are in a set, or of all with NULL: adds the parts that are missing, and
 * makes dormant those that have lost their original. Says whether it did either. */
gboolean resolve_copies(const Resolver *resolver, GHashTable *ids);

/* All of that, in place, for a level that nothing else holds. */
void level_resolve(Level *level, Library library);

/* The type that an entity names, if the level has it for that kind. */
const Entity *level_type_of(const Level *level, const Entity *entity);

/* Makes it an entity of its own, with its values and its type, or with none if `level` is NULL. The
 * name of a type that is missing stays, since its values are missing too. */
void entity_unlink(Entity *entity, const Level *level);

/* Whether it names a type or a prefab that can't be found. */
gboolean entity_is_unresolved(const Entity *entity, const Level *level);
char *entity_describe_unresolved(const Entity *entity, const Level *level);
/* A sentence about the first such entity, or NULL. Such a level is neither played nor exported. */
char *level_describe_unresolved(const Level *level);

/* A snapshot of a resolved level that needs no project: it has no editor-only entities, and the
 * rest state every value. They still name their types, which it has as its own, with only their
 * traits. */
Level *level_snapshot_for_game(const Level *level);
