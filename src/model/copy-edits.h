/* What an edit means for the copies of prefabs that it touches. */
#pragma once

#include "model/level.h"

/* A transaction that is about to be committed. */
typedef struct {
  const Level *level;
  const GArray *slots;                              /* those that it has touched so far */
  const Entity *(*before)(int slot, gpointer data); /* NULL for one that it added */
  Entity *(*edit)(int slot, gpointer data);
  int (*find)(gint32 id, gpointer data);
  gpointer data;
} Transaction;

/* A part that is deleted is left out of its copy. One whose copy is deleted, or that was duplicated
 * without its copy, becomes an entity of its own. Parts that were left behind follow their copy. */
void copy_edits_complete(const Transaction *transaction);
