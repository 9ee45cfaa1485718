/* Project files: prowl-project.json, and the paths in them. */
#pragma once

#include <gio/gio.h>

#include "model/level.h"

#define PROJECT_FILE_NAME "prowl-project.json"

enum { PROJECT_VERSION = 1 };

typedef struct {
  Record record;
  char *name, *file;
} ProjectPrefab;

typedef struct {
  Record record;
  char *format;
  char *to; /* in which {name} stands for a level's */
  gboolean for_godot_3, translates;
} ProjectExport;

typedef enum { EXPECT_WON, EXPECT_LOST } Expectation;

/* A run that is kept as a test of its level. */
typedef struct {
  Record record;
  char *level, *replay;
  int expect; /* Expectation */
} ProjectTest;

/* What the file holds. It is reference-counted, and never changed once it is shared. Every path is
 * relative to the folder, without "." or "..". */
typedef struct {
  Record record;
  char *name;
  GStrv levels;       /* in the order of play; NULL if there are none */
  GPtrArray *types;   /* see model/types.h */
  RecordList prefabs; /* of ProjectPrefab */
  RecordList exports; /* of ProjectExport */
  RecordList tests;   /* of ProjectTest */
} ProjectDef;

/* Every member but `types`. */
extern const RecordType project_def_type;

ProjectDef *project_def_new(void);
ProjectDef *project_def_copy(const ProjectDef *def);
ProjectDef *project_def_ref(const ProjectDef *def);
void project_def_unref(ProjectDef *def);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ProjectDef, project_def_unref)
gboolean project_def_equal(const ProjectDef *a, const ProjectDef *b);

static inline int project_level_count(const ProjectDef *def) {
  return def->levels ? (int)g_strv_length(def->levels) : 0;
}
static inline ProjectPrefab *project_prefab_at(const ProjectDef *def, int index) {
  return (ProjectPrefab *)def->prefabs.items + index;
}
static inline ProjectExport *project_export_at(const ProjectDef *def, int index) {
  return (ProjectExport *)def->exports.items + index;
}
static inline ProjectTest *project_test_at(const ProjectDef *def, int index) {
  return (ProjectTest *)def->tests.items + index;
}
/* NULL if it has none of that name. */
ProjectPrefab *project_find_prefab(const ProjectDef *def, const char *name);
/* Its levels' paths and then its prefabs', borrowed. */
GPtrArray *project_list_paths(const ProjectDef *def);

ProjectDef *project_parse(const char *text, gssize length, const char *source, GError **error);
char *project_to_text(const ProjectDef *def);

/* The nearest folder with a project file, from the one that holds `file` upwards, or NULL. */
GFile *project_find_folder(GFile *file);
/* Reads a folder's project file, after finishing any save that a crash cut short. */
ProjectDef *project_load(GFile *folder, GError **error);

/* A level's file name without its suffix. */
char *project_level_name(const char *path);
