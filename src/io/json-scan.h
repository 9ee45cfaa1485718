/* One pass over a JSON text before json-glib sees it.
 *
 * json-glib overflows its stack on deep nesting, wraps long integers, cuts strings at \u0000 and
 * drops comments and repeated members, all without an error, and its tree takes up to 100 times the
 * room of the text. */
#pragma once

#include <glib.h>

/* `text` ends with a zero, and integers too long to read are overwritten in it with an infinity.
 *
 * If the top object has a list named `list`, `cuts` is given the offsets (gsize) of its opening
 * bracket, of commas that part it into batches, and of its closing bracket. Both may be NULL. */
gboolean json_scan(char *text, gsize length, const char *list, GArray *cuts, GError **error);

/* Sets an error of a ProwlFileError code, at a line of the text. Returns FALSE. */
gboolean json_fail_at(GError **error, int code, int line, const char *cause);
