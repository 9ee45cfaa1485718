/* Canonical JSON text. json-glib's own generator writes 0.1 with 17 digits, so Prowl has its own.
 */
#pragma once

#include <json-glib/json-glib.h>

#include "base/vec2.h"
#include "model/members.h"

/* In the fewest digits that read back as the same value, whatever the locale. */
void json_text_number(GString *out, double value);
void json_text_pair(GString *out, Vec2 pair);
void json_text_string(GString *out, const char *text);

/* Adds to a list of quoted names that may be empty so far. */
void json_text_list_name(GString *names, const char *name);
/* Starts a member of an open object, after `separator` unless it is the first. Returns `out`. */
GString *json_text_begin_member(GString *out, const char *separator, const char *name);
void json_text_member(GString *out, const char *separator, const Member *member);

/* On one line, with members in order of name. FALSE if it holds a number that is not finite. */
gboolean json_text_node(GString *out, JsonNode *node);

/* A node as a Member keeps it. NULL if it holds a number that is not finite. */
char *json_member_value(JsonNode *node, MemberType *type);
/* NAN unless it holds a number. `node` may be NULL. */
double json_number_of(JsonNode *node);

/* An object's member names in order, to be released with g_list_free(). */
GList *json_sorted_names(JsonObject *object);
