#include "io/project-library.h"

#include "io/disk.h"
#include "io/error.h"
#include "io/inner-path.h"
#include "io/portal.h"
#include "model/prefab-copy.h"
#include "model/resolve.h"

typedef struct {
  const ProjectDef *def;
  const PrefabSource *source;
  GHashTable *faults;
  GHashTable *prefabs; /* those that are done and sound */
  GHashTable *is_done; /* each that was begun → whether it has ended */
} Building;

static void note_fault(const Building *building, const char *name, char *sentence) {
  if (building->faults)
    g_hash_table_insert(building->faults, g_strdup(name), sentence);
  else
    g_free(sentence);
}

static Level *build_prefab(Building *building, const char *name);

/* A prefab is given only those that it needs, so that no level refers to itself. */
static Level *resolve_prefab(Building *building, const ProjectPrefab *prefab, const Level *level) {
  g_autoptr(GHashTable) inner = library_new_prefabs();
  LEVEL_FOR_EACH (slot, level, &prefab_kind) {
    const char *name = entity_as_copy(level_get(level, slot))->prefab;
    const Level *needed = build_prefab(building, name);
    if (!needed)
      return NULL;
    g_hash_table_insert(inner, g_strdup(name), level_ref(needed));
  }
  g_autoptr(Level) resolved = building->source->resolve(
      prefab, (Library){.types = building->def->types, .prefabs = inner}, building->source->data);
  int count = 0;
  LEVEL_FOR_EACH (slot, resolved, NULL)
    count++;
  if (count <= LIMIT_PREFAB_ENTITIES)
    return g_steal_pointer(&resolved);
  note_fault(building, prefab->name,
             g_strdup_printf(_("The prefab “%s” has more entities than the limit of %d"),
                             prefab->name, LIMIT_PREFAB_ENTITIES));
  return NULL;
}

/* A depth-first topological sort: one that is met again before it has ended contains itself. */
static Level *build_prefab(Building *building, const char *name) {
  const ProjectPrefab *prefab = project_find_prefab(building->def, name);
  const Level *level = prefab ? building->source->peek(prefab, building->source->data) : NULL;
  gpointer is_done = NULL;
  if (!level)
    return NULL;
  if (!g_hash_table_lookup_extended(building->is_done, name, NULL, &is_done)) {
    g_hash_table_insert(building->is_done, prefab->name, NULL);
    Level *resolved = resolve_prefab(building, prefab, level);
    if (resolved)
      g_hash_table_insert(building->prefabs, g_strdup(prefab->name), resolved);
    g_hash_table_insert(building->is_done, prefab->name, prefab->name);
    return resolved;
  }
  if (!is_done)
    note_fault(building, name, g_strdup_printf(_("The prefab “%s” contains itself"), name));
  return g_hash_table_lookup(building->prefabs, name);
}

Library project_make_library(const ProjectDef *def, const PrefabSource *source,
                             GHashTable *faults) {
  g_autoptr(GHashTable) prefabs = library_new_prefabs();
  g_autoptr(GHashTable) is_done = g_hash_table_new(g_str_hash, g_str_equal);
  Building building = {
      .def = def, .source = source, .faults = faults, .prefabs = prefabs, .is_done = is_done};
  for (int i = 0; i < def->prefabs.count; i++)
    build_prefab(&building, project_prefab_at(def, i)->name);
  Library library = {0};
  library_set(&library, (Library){.types = def->types, .prefabs = prefabs});
  return library;
}

static gboolean search_prefabs(const Level *level, const char *name, GHashTable *seen) {
  LEVEL_FOR_EACH (slot, level, &prefab_kind) {
    const char *own = entity_as_copy(level_get(level, slot))->prefab;
    const Level *inner = level_find_prefab(level, own);
    if (g_strcmp0(own, name) == 0 ||
        (inner && g_hash_table_add(seen, (gpointer)own) && search_prefabs(inner, name, seen)))
      return TRUE;
  }
  return FALSE;
}

gboolean level_contains_prefab(const Level *level, const char *name) {
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  return search_prefabs(level, name, seen);
}

static const Level *peek_read(const ProjectPrefab *prefab, gpointer levels) {
  return g_hash_table_lookup(levels, prefab->name);
}

static Level *resolve_read(const ProjectPrefab *prefab, Library library, gpointer levels) {
  Level *level = level_snapshot(peek_read(prefab, levels));
  level_resolve(level, library);
  return level;
}

gboolean project_load_library(GFile *folder, const ProjectDef *def, Library *library,
                              GError **error) {
  g_autoptr(GHashTable) levels = library_new_prefabs();
  g_autoptr(GHashTable) faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  gboolean ok = TRUE;
  for (int i = 0; i < def->prefabs.count; i++) {
    const ProjectPrefab *prefab = project_prefab_at(def, i);
    g_autoptr(GFile) file = inner_path_to_file(folder, prefab->file, ok ? error : NULL);
    Level *level =
        file ? level_load_with(file, (LoadOptions){.library.types = def->types}, ok ? error : NULL)
             : NULL;
    if (level)
      g_hash_table_insert(levels, g_strdup(prefab->name), level);
    ok = ok && level;
  }
  *library = project_make_library(
      def, &(PrefabSource){.peek = peek_read, .resolve = resolve_read, .data = levels}, faults);
  for (int i = 0; ok && i < def->prefabs.count; i++) {
    const char *fault = g_hash_table_lookup(faults, project_prefab_at(def, i)->name);
    if (!fault)
      continue;
    g_autoptr(GFile) file = g_file_resolve_relative_path(folder, project_prefab_at(def, i)->file);
    g_autofree char *name = portal_name_file(file);
    g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, "%s: %s", name, fault);
    ok = FALSE;
  }
  return ok;
}

static gboolean lacks_prefab(const Level *level) {
  LEVEL_FOR_EACH (slot, level, &prefab_kind)
    if (entity_is_unresolved(level_get(level, slot), level))
      return TRUE;
  return FALSE;
}

Level *project_load_level(GFile *file, LoadOptions options, GError **error) {
  g_autoptr(GBytes) bytes = disk_read_cancellable(file, options.cancellable, error);
  g_autofree char *name = portal_name_file(file);
  gsize length = 0;
  const char *text = bytes ? g_bytes_get_data(bytes, &length) : NULL;
  g_autoptr(Level) alone = bytes ? level_parse_with(text, length, name, options, error) : NULL;
  g_autofree char *unresolved = alone ? level_describe_unresolved(alone) : NULL;
  g_autoptr(GFile) folder = unresolved ? project_find_folder(file) : NULL;
  if (!folder)
    return g_steal_pointer(&alone);

  g_autoptr(ProjectDef) def = project_load(folder, error);
  g_auto(Library) library = {0};
  g_autoptr(GError) fault = NULL;
  if (!def)
    return NULL;
  project_load_library(folder, def, &library, &fault);
  options.library = library;
  g_autoptr(Level) level = level_parse_with(text, length, name, options, error);
  if (!level || !fault || !lacks_prefab(level))
    return g_steal_pointer(&level);
  g_propagate_error(error, g_steal_pointer(&fault));
  return NULL;
}
