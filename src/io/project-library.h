/* The types and prefabs that a project offers its levels. */
#pragma once

#include "io/level-file.h"
#include "io/project-file.h"

/* Where the prefabs' levels come from. */
typedef struct {
  /* Borrowed, and resolved or not. NULL if it can't be read. */
  const Level *(*peek)(const ProjectPrefab *prefab, gpointer data);
  /* A snapshot of the same, resolved against a library. */
  Level *(*resolve)(const ProjectPrefab *prefab, Library library, gpointer data);
  gpointer data;
} PrefabSource;

/* A prefab is left out if it can't be read, is too large, contains itself, or contains one that is
 * left out. `faults`, if not NULL, gets a sentence under the name of each that is too large or
 * contains itself. */
Library project_make_library(const ProjectDef *def, const PrefabSource *source, GHashTable *faults);

/* Whether a level has a copy of a prefab, however deep. */
gboolean level_contains_prefab(const Level *level, const char *name);

/* Reads the prefabs' files. If it fails, with the first fault, the library still has all the rest.
 */
gboolean project_load_library(GFile *folder, const ProjectDef *def, Library *library,
                              GError **error);

/* Any level file. If it needs types or prefabs that it lacks, they come from the nearest project
 * above it, which must then be sound. */
Level *project_load_level(GFile *file, LoadOptions options, GError **error);
