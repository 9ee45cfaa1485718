/* Projects in folders of their own. In every JSON text here, ' stands for ". */
#pragma once

#include "io/project-store.h"
#include "support/gestures.h"

#define LEVEL_WITH(entities)                                                                       \
  "{'format': 'prowl-level', 'version': 2, 'mode': 'patrol', 'entities': [" entities "]}"
#define PROJECT_WITH(members) "{'format': 'prowl-project', 'version': 1, " members "}"

/* `files` has a path and a text for each, and ends with NULL. */
GFile *test_folder_with(const char *const *files);
void test_folder_put(GFile *folder, const char *path, const char *text);
/* With ' for ". NULL if it is missing. */
char *test_folder_get(GFile *folder, const char *path);
void test_folder_delete(GFile *folder);

ProwlProjectStore *test_store_open(GFile *folder);
/* Returns the save's error, or NULL. */
GError *test_store_save(ProwlProjectStore *store, gboolean overwrites);
ProwlEditor *test_project_editor(ProwlProject *project, const char *path);

/* The line of one entity in the level's file, without its indent and comma, and with ' for ". */
char *test_entity_line(const Level *level, gint32 id);
