/* What a file that the user wants to open turns out to be: a level, a project, or a level of one.
 */
#pragma once

#include <gtk/gtk.h>

#include "io/project-disk.h"

typedef struct Lookup Lookup;

typedef enum {
  LOOKUP_ANYTHING,
  LOOKUP_LEVEL,   /* with no regard to a project */
  LOOKUP_PROJECT, /* only the file's project, since a draft stands in for the file */
} LookupAim;

/* `sought` is NULL, or a level that came alone through the portal, to be found in the folder
 * `file`. Projects that the application has open are not read again. */
Lookup *lookup_new(GtkApplication *application, GFile *file, LookupAim aim, GFile *sought);
void lookup_free(Lookup *lookup);

typedef struct {
  GFile *folder;           /* of its project, or NULL */
  ProjectReading *project; /* NULL if that is open already */
  GError *project_error;   /* why its project can't be used; `folder` is then NULL */
  char *path;              /* of the level in the folder, or NULL for the project itself */
  FileVersion *version;    /* NULL if the project lists it, or if there is an `error` */
  GError *error;
  gboolean needs_folder; /* it came alone through the portal, and makes little sense so */
} Finding;

/* A JobWork's `work`. It returns a Finding. */
gpointer lookup_run(gpointer lookup, GCancellable *cancellable, int *progress, GError **error);
void finding_free(Finding *finding);

gboolean file_is_project_file(GFile *file);
