/* Which files a build may write. */
#pragma once

#include "formats/formats.h"
#include "io/project-file.h"

typedef struct {
  const ProjectExport *export;
  const ExportFormat *format;
  char *path; /* within the project */
  GFile *file;
} BuildTarget;

/* The paths that no export may replace. It borrows from `def`. */
GPtrArray *project_list_sources(const ProjectDef *def);

/* Whether it makes one file of the whole project, and not one of each level. */
gboolean export_is_of_project(const ProjectExport *export);

/* An array of BuildTarget: each export of the first level, then of the next, and last those of the
 * whole project. It borrows from `def`. It fails for an unknown format, a path that leaves the
 * folder, two targets that are one file, and one that is among the project's own files under any
 * name. */
GArray *build_plan(GFile *folder, const ProjectDef *def, GError **error);
