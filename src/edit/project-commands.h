/* Changes to a project's name and its lists of levels, exports and tests. Each is one undo step. */
#pragma once

#include "io/project.h"

/* What to call the project, and the level or prefab with a path. */
char *project_dup_title(ProwlProject *project);
char *project_dup_title_of(ProwlProject *project, const char *path);
/* NULL if its file could never be read. */
ProwlDocument *project_find_document(ProwlProject *project, const char *path);
/* Its place in the order of play, or -1. */
int project_index_of(ProwlProject *project, const char *path);
gboolean project_lists(ProwlProject *project, const char *path);

void project_rename(ProwlProject *project, const char *name);

/* Adds a copy of a level under a title, after the level `after`, or last if that is NULL. Returns
 * its path. */
char *project_add_new_level(ProwlProject *project, const Level *level, const char *title,
                            const char *after);
/* Lists a level that the project holds already. */
void project_list_level(ProwlProject *project, const char *path);
/* Its tests go with it. Its file stays. */
void project_remove_level(ProwlProject *project, const char *path);
void project_move_level(ProwlProject *project, const char *path, int index);
/* Its file is renamed to match, and its tests follow. */
void project_rename_level(ProwlProject *project, const char *path, const char *title);

/* An `index` past the last adds one. It fails for a path that leaves the folder. */
gboolean project_set_export(ProwlProject *project, int index, const char *format, const char *to,
                            GError **error);
void project_remove_export(ProwlProject *project, int index);

void project_add_test(ProwlProject *project, const char *level, const char *replay,
                      Expectation expect);
/* Its replay file stays. */
void project_remove_test(ProwlProject *project, int index);
