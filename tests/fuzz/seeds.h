/* Each gives an array of GBytes, made from the bundled levels and the tests' files. */
#pragma once

#include <glib.h>

GPtrArray *seeds_of_levels(void);
GPtrArray *seeds_of_replays(void);
GPtrArray *seeds_of_tiled_maps(void);
GPtrArray *seeds_of_ldtk_projects(void);
GPtrArray *seeds_of_projects(void);
GPtrArray *seeds_of_runtime_files(void);
