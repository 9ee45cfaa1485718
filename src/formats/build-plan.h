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

/* An array of BuildTarget: each export of the first level, then of the next. It borrows from `def`.
 * It fails for an unknown format, a path that leaves the folder, two targets that are one file, and
 * one that is among the project's own files under any name. */
GArray *build_plan(GFile *folder, const ProjectDef *def, GError **error);
