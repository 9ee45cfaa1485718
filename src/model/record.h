/* What can be done to any struct that has field descriptors. */
#pragma once

#include "model/field.h"

#define FOR_STORED_FIELDS(field, type)                                                             \
  for (const Field *field = (type)->fields; field < (type)->fields + (type)->field_count; field++) \
    if (field_is_stored(field))

void record_init(const RecordType *type, void *record);
void record_clear(const RecordType *type, void *record);

/* `copy` is uninitialised memory. */
void record_copy(const RecordType *type, void *copy, const void *record);
gboolean record_equal(const RecordType *type, const void *a, const void *b);

/* Brings every value into its range, so that what is saved can be read again. */
void record_clamp(const RecordType *type, void *record);

const Field *record_type_find(const RecordType *type, const char *name);

gboolean record_field_equal(const Field *field, const void *a, const void *b);
gboolean record_field_is_default(const Field *field, const void *record);
/* Replaces one value by that at the same offset in another record. */
void record_copy_field(const Field *field, void *record, const void *source);
void record_reset_field(const RecordType *type, const Field *field, void *record);

/* A field is saved if it is required, differs from its default, or was in the file. */
gboolean record_field_is_saved(const RecordType *type, const Field *field, const void *record);
void record_mark_spelled_out(const RecordType *type, const Field *field, void *record);
void record_unmark_spelled_out(const RecordType *type, const Field *field, void *record);
gboolean record_is_spelled_out(const RecordType *type, const Field *field, const void *record);

/* The oldest version of the format that has each of its saved fields and values, nested ones too.
 */
int record_format_version(const RecordType *type, const void *record);

/* Calls `visit` for each link that is set, in nested records too, and stores what it returns. */
typedef gint32 (*LinkFunc)(gint32 id, gpointer data);
void record_map_links(const RecordType *type, void *record, LinkFunc visit, gpointer data);

/* The same, but only looks. */
typedef void (*LinkVisitor)(const Field *field, const void *record, gint32 id, gpointer data);
void record_visit_links(const RecordType *type, const void *record, LinkVisitor visit,
                        gpointer data);

/* Calls `visit` for each FIELD_TAG that is set and applies. */
typedef void (*TagVisitor)(const Field *field, const void *record, const char *tag, gpointer data);
void record_visit_tags(const RecordType *type, const void *record, TagVisitor visit, gpointer data);

/* Inserts an item with every default, and returns it. */
void *field_list_insert(const Field *field, void *record, int index);
void field_list_remove(const Field *field, void *record, int index);
