/* A set of entities that is listed, hidden and locked as one: those of a kind, a room with what is
 * in it, or a group. An entity is in one section of each type at most. */
#pragma once

#include "base/grid.h"
#include "model/level.h"

typedef enum { SECTION_KIND, SECTION_ROOM, SECTION_GROUP, SECTION_TYPE_COUNT } SectionType;

typedef struct {
  SectionType type;
  gconstpointer key; /* a Kind, a room's slot or an interned name; NULL for no section */
} Section;

static inline Section section_of_kind(const Kind *kind) {
  return (Section){SECTION_KIND, kind};
}
static inline Section section_of_room(int slot) {
  return (Section){SECTION_ROOM, slot == NO_SLOT ? NULL : GINT_TO_POINTER(slot)};
}
static inline Section section_of_group(const char *name) {
  return (Section){SECTION_GROUP, name ? g_intern_string(name) : NULL};
}

static inline gboolean section_equal(Section a, Section b) {
  return a.type == b.type && a.key == b.key;
}

/* NO_SLOT unless it is a room's. */
static inline int section_room(Section section) {
  return section.type == SECTION_ROOM && section.key ? GPOINTER_TO_INT(section.key) : NO_SLOT;
}

/* Its own name, or the plural of its kind. */
char *section_title(Section section, const Level *level);

/* The smallest room but `except` that an entity stands in, or lies in the wall of. A room is in
 * itself. `index` holds the level's slots. */
int section_find_room(const Level *level, const Grid *index, const Kind *room_kind,
                      const Entity *entity, int except);
