/* Reads a JSON object into a record, by its field descriptors. */
#pragma once

#include <json-glib/json-glib.h>

#include "model/entity.h"

/* `record` is at its defaults. Members that the type doesn't describe are kept in it, but for
 * those named in `handled`, which ends with NULL. An error names the member and the cause. */
gboolean record_read(const RecordType *type, void *record, JsonObject *object,
                     const char *const *handled, GError **error);

/* The same for an entity, in a file of this version. One that is older than a field may have used
 * its name for something else, so there a value that doesn't fit is kept like an unknown member. */
gboolean record_read_entity(Entity *entity, int version, JsonObject *object,
                            const char *const *handled, GError **error);
/* The same for one that need not have its required members: a type, or a part of a prefab's copy.
 */
gboolean record_read_partial_entity(Entity *entity, int version, JsonObject *object,
                                    const char *const *handled, GError **error);

/* Replaces one field's value. FALSE if the node doesn't fit, and then the field is reset. */
gboolean record_read_field(const RecordType *type, const Field *field, void *record,
                           JsonNode *node);

/* Read one member that no descriptor covers. `node` is NULL if it is missing. */
gboolean member_read_id(JsonNode *node, gint32 *id, GError **error);
gboolean member_read_name(JsonNode *node, const char *member, const char **name, GError **error);
