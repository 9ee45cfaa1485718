/* Reading and writing whole files. Errors start with the file's name. */
#pragma once

#include <gio/gio.h>

/* Refuses a file beyond the size limit. */
GBytes *disk_read(GFile *file, GError **error);
GBytes *disk_read_cancellable(GFile *file, GCancellable *cancellable, GError **error);

/* Whether a file of this many bytes is within the limit. The error doesn't name the file. */
gboolean disk_check_size(gsize length, GError **error);

/* Whatever fails, the file is either as it was or complete. It keeps its permissions and its group,
 * and its owner and attributes if the user may set them. Links are followed and stay links. A pipe,
 * a device or /dev/fd/N is written to.
 *
 * A user outside the file's group can keep that only by overwriting it. If a crash cuts that short,
 * the new contents are in a hidden file beside it. */
gboolean disk_write(GFile *file, const char *contents, gsize length, GError **error);

/* The input that `output` is under any name, or NULL. Writing replaces no pipe or device, so those
 * are never found. An input may be NULL. */
GFile *disk_find_replaced(GFile *output, GFile *const *inputs, guint count);

/* Changes when the file does. NULL if the file can't be found. */
char *disk_stamp(GFile *file);

/* A folder of Prowl's own in the user's data, made if need be. */
GFile *disk_data_folder(const char *name);

/* The files in a folder whose names end with `suffix`, in order of name. */
GPtrArray *disk_list(GFile *folder, const char *suffix);
