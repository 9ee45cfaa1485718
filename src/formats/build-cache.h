/* What earlier builds made. It is a set of checksums, each of an export's inputs together with its
 * bytes, so a cache that is stale, damaged or lost can only cause more work. */
#pragma once

#include <gio/gio.h>

typedef struct BuildCache BuildCache;

/* The project's own, from the user's cache folder. It is empty if that can't be read. */
BuildCache *build_cache_load(GFile *folder);
void build_cache_free(BuildCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BuildCache, build_cache_free)

gboolean build_cache_has(const BuildCache *cache, const char *inputs, GBytes *output);
void build_cache_keep(BuildCache *cache, const char *inputs, GBytes *output);
/* Stores what was kept, and forgets the rest unless the build was cut short. It never fails. */
void build_cache_save(const BuildCache *cache, gboolean is_complete);
