/* What an exporter is given. */
#pragma once

#include <gio/gio.h>

#include "io/project-contents.h"
#include "model/level.h"

#define PROWL_EXPORT_ERROR (g_quark_from_static_string("prowl-export-error"))

enum { EXPORT_PROGRESS_FULL = 1000 };

typedef struct {
  const Level *level;
  double seed;
  gboolean for_godot_3;
  gboolean translates;       /* a map's legend and a page's words are in the user's language */
  GCancellable *cancellable; /* may be NULL */
  int *progress;             /* may be NULL; set atomically, from 0 to 1000 */
  GPtrArray *notes;          /* of char *: errors, and what the format couldn't carry, translated */
  int *error_count;          /* may be NULL; set to the number of the level's errors */
  gboolean is_checked;       /* the caller has looked for those, so no note tells of them */
  /* In place of `level`, for a format that makes one file of a whole project. */
  const ProjectContents *project;
  const char *path; /* of `level` in such a project */
} ExportJob;

/* Each only reads the level, so any thread may call it. */
typedef GBytes *(*ExportFunc)(ExportJob *job, GError **error);

GBytes *export_baked(ExportJob *job, GError **error);
GBytes *export_tiled(ExportJob *job, GError **error);
GBytes *export_godot(ExportJob *job, GError **error);
GBytes *export_gltf(ExportJob *job, GError **error);
GBytes *export_svg(ExportJob *job, GError **error);
GBytes *export_png(ExportJob *job, GError **error);
GBytes *export_html(ExportJob *job, GError **error);
const char *export_html_refuse(const Level *level);
GBytes *export_runtime(ExportJob *job, GError **error);

/* Why a format that plays the level can't take it, or NULL. */
const char *export_refuse_unplayable(const Level *level);

typedef const char *(*RefuseFunc)(const Level *level);

/* Makes a caller's job one for an exporter: the level as the game has it, a seed, and a note of any
 * errors. The job borrows the level that is returned. `refuse` may be NULL. */
Level *export_job_prepare(ExportJob *job, RefuseFunc refuse, GError **error);

/* Gives `visit` a prepared job for each level of the project. Notes and errors get its path. */
gboolean export_job_visit_missions(const ExportJob *job, RefuseFunc refuse,
                                   gboolean (*visit)(ExportJob *job, gpointer data, GError **error),
                                   gpointer data, GError **error);

/* Reports progress. FALSE if the job was cancelled. */
gboolean export_job_advance(const ExportJob *job, guint done, guint total, GError **error);

void export_job_note(const ExportJob *job, const char *format, ...) G_GNUC_PRINTF(2, 3);
