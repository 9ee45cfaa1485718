/* Parsing a JSON document that may be damaged. */
#pragma once

#include <json-glib/json-glib.h>

/* The document's top object. `source` names it in errors. */
JsonObject *json_source_parse(const char *text, gsize length, const char *source, GError **error);

/* Checks the "format" and "version" members, and removes them. */
gboolean json_source_take_header(JsonObject *object, const char *format, int newest_version,
                                 const char *source, GError **error);
