/* Canonical JSON text. json-glib's own generator writes 0.1 with 17 digits, so Prowl has its own.
 */
#pragma once

#include <json-glib/json-glib.h>

#include "base/vec2.h"

/* In the fewest digits that read back as the same value, whatever the locale. */
void json_text_number(GString *out, double value);
void json_text_pair(GString *out, Vec2 pair);
void json_text_string(GString *out, const char *text);

/* On one line, with members in order of name. FALSE if it holds a number that is not finite. */
gboolean json_text_node(GString *out, JsonNode *node);

/* An object's member names in order, to be released with g_list_free(). */
GList *json_sorted_names(JsonObject *object);
