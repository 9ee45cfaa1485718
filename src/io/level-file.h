/* Level files: NAME.prowl.json. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"

#define LEVEL_SUFFIX ".prowl.json"

/* The newest version of the format. A file is written as the oldest that can hold it, and no
 * member of a level needs more than the first. */
enum { LEVEL_VERSION = 2 };

enum { LEVEL_PROGRESS_FULL = 1000 };

/* `source` names the text in errors. A negative length means that it ends with a zero. */
Level *level_parse(const char *text, gssize length, const char *source, GError **error);

/* What a level is read with. Any part may be left out. */
typedef struct {
  Library library;
  GCancellable *cancellable; /* which gives G_IO_ERROR_CANCELLED */
  int *progress;             /* set atomically, from 0 to LEVEL_PROGRESS_FULL */
} LoadOptions;

Level *level_parse_with(const char *text, gsize length, const char *source, LoadOptions options,
                        GError **error);

/* The entities that its file has, borrowed and by id: dormant parts too, if their prefab is
 * missing. */
GPtrArray *level_list_saved(const Level *level);
/* The canonical form. */
char *level_to_text(const Level *level);
/* The oldest that can hold it, so that an older reader refuses only what it would misread. */
int level_format_version(const Level *level);

/* SHA-256, in hexadecimal, of the canonical form without its markers, names and properties, and
 * with what its entities inherit. */
char *level_checksum(const Level *level);

/* These look for no project: see project_load_level(). Any thread may call them. */
Level *level_load(GFile *file, GError **error);
Level *level_load_with(GFile *file, LoadOptions options, GError **error);

/* Both refuse a level that has grown past a limit, so a file that opens is never replaced by one
 * that doesn't. */
char *level_to_checked_text(const Level *level, GFile *file, GError **error);
gboolean level_save(const Level *level, GFile *file, GError **error);

/* A bundled level, by the name of its Template. */
Level *level_load_template(const char *name, GError **error);
