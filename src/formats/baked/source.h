/* Which entity a baked one was made from. */
#pragma once

#include "model/entity.h"

/* Its id, or NO_ENTITY for one that the designer placed. `is_scattered` may be NULL. */
static inline gint32 bake_find_source(const Entity *entity, gboolean *is_scattered) {
  const Member *field = members_find(entity->record.unknown, BAKED_FROM_FIELD);
  const Member *source = field ? field : members_find(entity->record.unknown, BAKED_FROM_ENTITY);
  gint64 id = NO_ENTITY;
  if (is_scattered)
    *is_scattered = field != NULL;
  return source && g_ascii_string_to_signed(source->value, 10, 0, LIMIT_ID, &id, NULL) ? (gint32)id
                                                                                       : NO_ENTITY;
}
