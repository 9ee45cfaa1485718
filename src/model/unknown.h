/* Members that a file had and its format lacks. Most are slips of the hand. */
#pragma once

#include "model/record.h"

typedef struct {
  const char *path; /* such as "route.stops[2].wiat" */
  const RecordType *type;
  const void *record; /* the one that has it, which may be nested */
  const Member *member;
} Unknown;

/* Visits them in nested records too, until `visit` returns FALSE. Names that start with "$", as
 * "$schema" does, are for other programs and are left out. */
typedef gboolean (*UnknownVisitor)(const Unknown *unknown, gpointer data);
void record_visit_unknown(const RecordType *type, const void *record, UnknownVisitor visit,
                          gpointer data);

/* The field whose name is a few keys away from the member's, or NULL. */
const Field *unknown_nearest_field(const Unknown *unknown);

/* A misfit has a field's name. It is from a file that is older than the field, and used the name
 * for something else. Renaming adds "_v1" to each, in nested records too. */
gboolean record_has_misfit(const RecordType *type, const void *record);
void record_rename_misfits(const RecordType *type, void *record);
/* The same for one member. */
void misfit_rename(Members *members, const char *name);
