/* The pages of docs/, which the build turns into HTML and bundles. An address is written as in a
 * link between them: "editor.md", or "editor.md#tools". */
#pragma once

#include <gio/gio.h>
#include <libxml/tree.h>

#define MANUAL_FOLDER "/app/prowl/Prowl/manual/"

typedef struct {
  char *address, *title;
  char *text; /* up to the next heading, without markup */
} ManualSection;

typedef struct {
  char *address, *title;
  xmlDoc *document;
  xmlNode *body;
  GPtrArray *sections; /* of ManualSection */
} ManualPage;

/* An array of ManualPage, in reading order. */
GPtrArray *manual_load(void);

/* The page that an address is on, or NULL. */
const ManualPage *manual_find(const GPtrArray *manual, const char *address);

/* Where a link leads from a page. NULL if it leaves the manual. */
char *manual_resolve(const GPtrArray *manual, const ManualPage *from, const char *link);

gboolean node_is(const xmlNode *node, const char *tag);
/* 1 for h1, and so on. 0 for anything else. */
int node_heading_level(const xmlNode *node);
/* Both are empty if there is none. */
char *node_text(const xmlNode *node);
char *node_attribute(const xmlNode *node, const char *name);
