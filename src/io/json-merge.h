/* Three-way merging of JSON, member by member. */
#pragma once

#include <json-glib/json-glib.h>

/* Any of them is NULL where it lacks the value. */
typedef struct {
  JsonNode *base, *ours, *theirs;
} Versions;

/* Either may be NULL. */
gboolean json_nodes_equal(JsonNode *a, JsonNode *b);

/* The merged value, or NULL if it is gone. Where the two sides disagree it has ours, and a sentence
 * that starts with `place` is added to `conflicts`. */
JsonNode *json_merge(Versions versions, const char *place, GPtrArray *conflicts);
