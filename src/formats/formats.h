/* The table of export formats, and the way to write one. */
#pragma once

#include "formats/job.h"

typedef struct {
  const char *name;
  const char *label, *purpose, *contents; /* marked for translation */
  const char *suffix;
  ExportFunc write;
  RefuseFunc refuse;               /* NULL if it takes any level */
  gboolean has_godot_3, has_words; /* whether it heeds the job's `for_godot_3` and `translates` */
  gboolean takes_project;          /* and its `project` */
} ExportFormat;

/* NULL past the last one. */
const ExportFormat *export_format_at(int index);
const ExportFormat *export_format_find(const char *name);
/* As "baked, tiled, …". */
char *export_format_list_names(void);

/* Why this build can't write this level in this format, translated and static. NULL if it can. */
const char *export_format_refusal(const ExportFormat *format, const Level *level);

/* Any thread may call it on a level that doesn't change meanwhile. The job's `seed` may be NAN for
 * the level's own. */
GBytes *export_to_bytes(const ExportFormat *format, ExportJob job, GError **error);

/* The same, but it returns the notes in place of using the job's. After an error it returns NULL,
 * and the file is as it was. */
GStrv export_to_file(const ExportFormat *format, ExportJob job, GFile *file, GError **error);
