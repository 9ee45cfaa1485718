/* Names a field of an entity, however deep, in a way that fits every kind that has it. */
#pragma once

#include "model/entity.h"

enum { FIELD_PATH_MAX_DEPTH = 3 };

typedef struct {
  struct {
    const char *name; /* static */
    int item;         /* which item to go into, if the field is a list */
  } steps[FIELD_PATH_MAX_DEPTH];
  int depth;
} FieldPath;

/* A field, and the record that holds it. */
typedef struct {
  const RecordType *type;
  const Field *field; /* NULL if the entity has no such field */
  void *record;       /* NULL for a list item that is not stored yet, and so has every default */
} FieldPlace;

/* `item` picks from the list that `path` ends in, if it ends in one. */
FieldPath field_path_child(FieldPath path, int item, const char *name);
#define FIELD_PATH(field_name) ((FieldPath){{{(field_name), 0}}, 1})

FieldPlace field_path_find(const FieldPath *path, const Entity *entity);

/* The same, but it stores a list item that was left out. */
FieldPlace field_path_make(const FieldPath *path, Entity *entity);

/* The items that a list shows, stored or not. */
int field_item_count(const Field *field, const void *record);
