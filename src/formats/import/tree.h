/* Taking values from a parsed document. Every object may be NULL. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/import/import-context.h"

/* NULL if it is missing or null. */
JsonNode *tree_node(JsonObject *object, const char *name);
JsonObject *tree_object(JsonObject *object, const char *name);

/* Empty unless it is a text. */
const char *tree_text(JsonObject *object, const char *name);
gboolean tree_flag(JsonObject *object, const char *name);
/* Whether a flag that is on by default is there and off. */
gboolean tree_is_off(JsonObject *object, const char *name);

/* XML has only texts, so a number may be one. `name` is for the error. */
double tree_node_number(ImportContext *context, JsonNode *node, const char *name);
double tree_number(ImportContext *context, JsonObject *object, const char *name,
                   double default_value);
/* 0 if it is missing. */
gint64 tree_whole(ImportContext *context, JsonObject *object, const char *name, gint64 min,
                  gint64 max);
Vec2 tree_pair(ImportContext *context, JsonObject *object, const char *x, const char *y);
/* A length that is needed, and above zero. */
double tree_size(ImportContext *context, JsonObject *object, const char *name);

/* Of a list. A member that is there and is no list is a failure. */
int tree_length(ImportContext *context, JsonObject *object, const char *name);
JsonNode *tree_element(JsonObject *object, const char *name, int index);
/* NULL past the end, and after a failure. */
JsonObject *tree_item(ImportContext *context, JsonObject *object, const char *name, int index);

/* Properties are gathered in any order. Of those that share a name, the last one wins. */
GArray *properties_new(void);
void properties_add(ImportContext *context, GArray *properties, const char *name, JsonNode *value);
void properties_add_text(ImportContext *context, GArray *properties, const char *name,
                         MemberType type, const char *value);
/* Frees the array. */
Members properties_finish(GArray *properties);
