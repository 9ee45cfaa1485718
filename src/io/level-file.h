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

/* The canonical form. */
char *level_to_text(const Level *level);
/* The oldest that can hold it, so that an older reader refuses only what it would misread. */
int level_format_version(const Level *level);

/* SHA-256, in hexadecimal, of the canonical form without its markers, names and properties. */
char *level_checksum(const Level *level);

Level *level_load(GFile *file, GError **error);

/* For any thread. `progress` is set atomically, from 0 to LEVEL_PROGRESS_FULL; it and
 * `cancellable` may be NULL. Cancelling gives G_IO_ERROR_CANCELLED. */
Level *level_load_with_progress(GFile *file, GCancellable *cancellable, int *progress,
                                GError **error);

/* Refuses a level that has grown past a limit, so a file that opens is never replaced by one that
 * doesn't. */
gboolean level_save(const Level *level, GFile *file, GError **error);

/* A bundled level, by the name of its Template. */
Level *level_load_template(const char *name, GError **error);
