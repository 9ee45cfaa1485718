/* A placed copy of a linked prefab. It is an entity that names the prefab and gives a place and a
 * turn; each of the prefab's entities then has a part in the level, with an id of its own, that
 * links to the copy. The parts are in the copy's group, so that they are selected and moved
 * together. */
#pragma once

#include "model/level.h"

extern const Kind prefab_kind;

typedef struct {
  Record record;
  double part;
} LeftOut;

typedef struct {
  Entity entity;
  char *prefab;
  gboolean is_mirrored;
  RecordList left_out; /* of LeftOut */
} PrefabCopy;

/* NULL for any other entity, and for NULL. */
static inline const PrefabCopy *entity_as_copy(const Entity *entity) {
  return entity && entity->kind == &prefab_kind ? (const PrefabCopy *)entity : NULL;
}

/* The id of the copy that it is, or is a part of, or NO_ENTITY. */
static inline gint32 entity_copy_id(const Entity *entity) {
  return entity->kind == &prefab_kind ? entity->id : entity->prefab_copy;
}

/* Whether a level has a copy of a prefab. With NULL, of any. */
gboolean level_has_copy(const Level *level, const char *prefab);

/* From the prefab's coordinates to the level's. */
Transform prefab_copy_placement(const PrefabCopy *copy);
/* The other way. */
Transform prefab_copy_unplacement(const PrefabCopy *copy);
/* What takes each point of one placement to the same point of another. */
Transform prefab_copy_movement(const PrefabCopy *before, const PrefabCopy *after);

static inline gboolean transform_is_identity(const Transform *transform) {
  return transform_only_shifts(transform) && vec2_equal(transform->shift, vec2(0, 0));
}

/* Whether an entity of its prefab has a part in this copy. */
gboolean prefab_copy_has_part(const PrefabCopy *copy, const Entity *original);
void prefab_copy_leave_out(PrefabCopy *copy, gint32 part);

/* The tags that a prefab both has and acts on, as a set. Each copy has its own of these. */
GHashTable *prefab_list_inner_tags(const Level *prefab);

/* Moves an entity's uses of copies' own tags. `move` maps a copy's id to another, or to NO_ENTITY
 * for the tag as the prefab has it. */
void entity_map_copy_tags(Entity *entity, LinkFunc move, gpointer data);

/* What a part inherits: `original` as it lies in this copy. `ids` maps the prefab's to the parts'.
 */
Entity *prefab_copy_place(const PrefabCopy *copy, const Entity *original, GHashTable *ids,
                          GHashTable *inner_tags);
