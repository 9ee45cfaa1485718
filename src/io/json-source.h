/* Parsing a JSON document that may be damaged. */
#pragma once

#include <json-glib/json-glib.h>

/* The document's top object. `source` names it in errors. */
JsonObject *json_source_parse(const char *text, gsize length, const char *source, GError **error);

/* Checks the "format" and "version" members, and removes them. Returns the version, or 0. */
int json_source_take_header(JsonObject *object, const char *format, int newest_version,
                            const char *source, GError **error);

/* A document with one long list, which is parsed a batch at a time so that its tree is never held
 * whole. These errors name the line, and the caller adds the file. */
typedef struct JsonSource JsonSource;

/* `list` names a member of the top object, and may be NULL. */
JsonSource *json_source_new(const char *text, gsize length, const char *list, GError **error);
void json_source_free(JsonSource *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JsonSource, json_source_free)

/* Borrowed. The list in it lacks the items that are in batches. */
JsonObject *json_source_top(const JsonSource *self);

guint json_source_batch_count(const JsonSource *self);
/* Borrowed until the next batch is asked for. */
JsonArray *json_source_batch(JsonSource *self, guint index, GError **error);
