/* Paths that must stay inside a folder. A project comes from other people, so nothing that it names
 * is read or written unless it passes these. */
#pragma once

#include <gio/gio.h>

/* The same path without "." or "..". It fails for one that is empty or absolute, leaves its folder,
 * or enters git's own, whose hooks and settings run programs. */
char *inner_path_normalise(const char *path, GError **error);

/* The file, which need not exist. It fails too if a symbolic link leads elsewhere, or if the file
 * is a pipe or a device. The error names the folder. */
GFile *inner_path_to_file(GFile *folder, const char *path, GError **error);
