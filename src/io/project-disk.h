/* Reading and writing a project's files. Any thread may call these. */
#pragma once

#include "io/document-file.h"
#include "io/project-file.h"

/* What one level's or prefab's file held. */
typedef struct {
  char *path;
  FileVersion version; /* with no level if there is an error, and no stamp if the file is missing */
  GError *error;
} FileReading;

/* What has changed in a project's folder. */
typedef struct {
  GFile *folder;
  ProjectDef *def; /* NULL unless the project file has changed and could be read */
  GError *error;   /* if it has changed and couldn't */
  char *stamp;     /* of the project file */
  GArray *files;   /* of FileReading */
} ProjectReading;

/* Reads everything. It fails only for the project file itself. `progress` is as for a level. */
ProjectReading *project_read(GFile *folder, GCancellable *cancellable, int *progress,
                             GError **error);
/* Reads only the files that `stamps` lacks, or has another stamp for; a missing file's is NULL.
 * They are those in `stamps`, in `def`, and in any new project file. */
ProjectReading *project_read_changes(GFile *folder, const ProjectDef *def, GHashTable *stamps);
void project_reading_free(ProjectReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProjectReading, project_reading_free)

/* One file to save: a level or the project's own. */
typedef struct {
  char *path;
  char *old_path; /* where it is on disk, which differs if it was renamed */
  char *stamp;    /* of the version there that it came from; afterwards, of the new file */
  Level *level;
  ProjectDef *def;
} FileWriting;

/* An empty array of FileWriting, which frees their parts. */
GArray *project_new_writings(void);
/* All or none. Unless it overwrites, it fails with G_IO_ERROR_WRONG_ETAG if any has changed on
 * disk. */
gboolean project_write(GFile *folder, GArray *writings, gboolean overwrites, GError **error);
