/* Level files: NAME.prowl.json. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"

#define LEVEL_SUFFIX ".prowl.json"

/* `source` names the text in errors. A negative length means that it ends with a zero. */
Level *level_parse(const char *text, gssize length, const char *source, GError **error);

/* The canonical form. */
char *level_to_text(const Level *level);

/* SHA-256 of the canonical form, in hexadecimal. */
char *level_checksum(const Level *level);

Level *level_load(GFile *file, GError **error);
gboolean level_save(const Level *level, GFile *file, GError **error);

/* A bundled level, by the name of its Template. */
Level *level_load_template(const char *name, GError **error);
