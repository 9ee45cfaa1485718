/* A whole project as it is on disk, for work that only reads it. Any thread may call these. */
#pragma once

#include "io/project-file.h"

typedef struct {
  GFile *folder;
  ProjectDef *def;
  GPtrArray *levels;    /* resolved, in the definition's order */
  GPtrArray *checksums; /* of each level's file */
} ProjectContents;

/* It takes over `def`, and has no levels yet. */
ProjectContents *project_contents_new(GFile *folder, ProjectDef *def);
/* It fails if the project file, a level or a prefab can't be read. `cancellable` may be NULL. */
ProjectContents *project_contents_load(GFile *folder, GCancellable *cancellable, GError **error);
void project_contents_free(ProjectContents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProjectContents, project_contents_free)

/* A sentence for each member of a project file, or of one of its types, that the format lacks. */
GPtrArray *project_describe_unknown(const ProjectDef *def);
