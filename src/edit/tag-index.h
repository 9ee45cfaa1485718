/* Which slots have each tag, and which have a link that names it. */
#pragma once

#include "model/entity.h"

typedef enum { TAG_HOLDERS, TAG_USERS, TAG_ROLE_COUNT } TagRole;
typedef struct TagIndex TagIndex;

TagIndex *tag_index_new(void);
void tag_index_free(TagIndex *self);

/* NULL takes the slot out. */
void tag_index_put(TagIndex *self, int slot, const Entity *entity);

int tag_index_count(const TagIndex *self, TagRole role, const char *tag);
static inline gboolean tag_index_knows(const TagIndex *self, const char *tag) {
  return tag_index_count(self, TAG_HOLDERS, tag) || tag_index_count(self, TAG_USERS, tag);
}
/* An array of int: the lowest slots, in order. */
GArray *tag_index_list_slots(const TagIndex *self, TagRole role, const char *tag, int most);
/* Every tag that is held or used, in order. They last until the index next changes. */
GPtrArray *tag_index_list_tags(const TagIndex *self);
/* `stem`, or else that with a number, whichever is first neither known nor in the set `taken`. */
char *tag_index_invent(const TagIndex *self, const char *stem, GHashTable *taken);
