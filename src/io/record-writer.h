/* Writes a record as canonical JSON, by its field descriptors. */
#pragma once

#include "model/record.h"

/* Appends the members, each after `separator`: first the saved fields, in their table's order,
 * then the unknown ones. With `item_separator`, a list among them has one item to a line. */
void record_write_members(GString *out, const RecordType *type, const void *record,
                          const char *separator, const char *item_separator);

/* The same, but a required field is left out unless it is marked as spelled out. */
void record_write_partial(GString *out, const RecordType *type, const void *record,
                          const char *separator);

void field_write_value(GString *out, const Field *field, const void *record);
/* The same without the fields that have no part in play. */
void record_write_gameplay(GString *out, const RecordType *type, const void *record,
                           const char *separator);
