/* Files that the desktop's document portal has handed to a sandbox. Each appears alone in a folder
 * with a made-up name, which means nothing to the user and can hold nothing else. */
#pragma once

#include <gio/gio.h>

/* What to call any file in a message: its path as the user knows it, in UTF-8. An older portal
 * keeps that path to itself, which leaves the part that lies inside the made-up folder. */
char *portal_name_file(GFile *file);

/* The folder that the user knows any file to be in, or NULL. A sandbox can't look into it. */
GFile *portal_find_folder(GFile *file);

/* Whether the portal has taken the file back, as it does at the end of a session with one that was
 * opened from outside Prowl. Only choosing it again gives access. */
gboolean portal_has_withdrawn(GFile *file);

/* Whether it came through the portal by itself, and not as a part of a folder. */
gboolean portal_is_alone(GFile *file);
