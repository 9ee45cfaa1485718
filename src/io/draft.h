/* Drafts: copies of unsaved work in Prowl's own data folder, for after a crash.
 *
 * A draft is an ordinary level file. Beside it lies a small note that says which file it is a
 * draft of, and that its owner keeps locked: a note that can be locked has lost its owner. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"

typedef struct Draft Draft;

/* Touches no file until it is written. */
Draft *draft_new(void);

/* Lets go of the draft and leaves it on disk. */
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

/* `original` is NULL for a level that was never saved. `stamp` is its disk_stamp() when read. */
gboolean draft_write(Draft *draft, const Level *level, GFile *original, const char *stamp,
                     GError **error);
/* The same for a project file, whose draft is its text. */
gboolean draft_write_text(Draft *draft, const char *text, GFile *original, const char *stamp,
                          GError **error);
void draft_delete(Draft *draft);

/* Takes over the drafts that have no owner. */
GPtrArray *draft_claim_orphans(void);

GFile *draft_get_file(const Draft *draft);
GFile *draft_get_original(const Draft *draft);
const char *draft_get_stamp(const Draft *draft);
