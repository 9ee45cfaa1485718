/* Prefabs: named groups of entities, kept as level files in Prowl's own data folder. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"

/* The names, in order. */
GStrv prefab_list(void);
gboolean prefab_save(const char *name, const Level *fragment, GError **error);
Level *prefab_load(const char *name, GError **error);
gboolean prefab_delete(const char *name, GError **error);
