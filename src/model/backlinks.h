/* Which slots have ever linked to an id. Nothing is forgotten, so undo needs no bookkeeping here,
 * and whoever asks must look at what each slot holds now. */
#pragma once

#include "model/entity.h"

typedef struct Backlinks Backlinks;

Backlinks *backlinks_new(void);
void backlinks_free(Backlinks *backlinks);

void backlinks_add(Backlinks *backlinks, int slot, const Entity *entity);

gboolean backlinks_has(const Backlinks *backlinks, gint32 id);
/* Appends to an array of int, in which a slot may then come more than once. */
void backlinks_list(const Backlinks *backlinks, gint32 id, GArray *slots);
