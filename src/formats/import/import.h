/* Importing a Tiled or LDtk map, in two steps: read the file once, then list and convert its
 * levels as often as the choice of kinds changes. A MapFile never changes, so any
 * thread may use it. */
#pragma once

#include <gio/gio.h>

#include "formats/import/profile.h"

#define PROWL_IMPORT_ERROR (g_quark_from_static_string("prowl-import-error"))

/* Damage and limits are PROWL_FILE_ERROR. */
typedef enum {
  PROWL_IMPORT_ERROR_MISSING,     /* a tileset, template or level file can't be read */
  PROWL_IMPORT_ERROR_UNSUPPORTED, /* not an orthogonal Tiled map or an LDtk project */
  PROWL_IMPORT_ERROR_CHOICE,      /* no such level or kind */
} ProwlImportError;

/* The metres that a tile may be given. */
#define IMPORT_MIN_SCALE 0.01
#define IMPORT_MAX_SCALE 100.0

/* Every member may be zero. */
typedef struct {
  GFile *folder;                /* where the files that the map names lie, if not beside it */
  const char *only_level;       /* the others are listed, but stay empty */
  const ImportProfile *profile; /* of the game that the map becomes, if not the default */
  GCancellable *cancellable;
  int *progress; /* set atomically, from 0 to 1000 in each step */
  double scale;  /* the metres that a tile becomes in reading, if not 1 */
} ImportJob;

typedef struct MapFile MapFile;

MapFile *import_read(GFile *file, const ImportJob *job, GError **error);

/* `source` names the bytes in errors. Without a folder in the job, it opens no file. */
MapFile *import_read_bytes(GBytes *bytes, const char *source, const ImportJob *job, GError **error);

/* For a map whose own neighbours can't be read: the nearest folder at or under `top` that holds a
 * file of its name and size, or else `top`. */
GFile *import_find_folder(GFile *map, GFile *top, GCancellable *cancellable);

/* Whether it is a Tiled map or an LDtk project, be it one that can't be imported. */
gboolean import_recognises(GFile *file);

/* Of GFile: the map, and each file that it names or that was read for it. */
const GPtrArray *import_list_inputs(const MapFile *file);
/* Whether it is a Tiled map for which no project was found. */
gboolean import_lacks_project(const MapFile *file);

MapFile *map_file_ref(MapFile *file);
void map_file_unref(MapFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapFile, map_file_unref)

/* There is at least one. A name is WORLD/LEVEL where a file has several worlds. */
int import_level_count(const MapFile *file);
const char *import_level_name(const MapFile *file, int level);
/* In any letter case, with or without its world. -1 if there is none. */
int import_find_level(const MapFile *file, const char *name, GError **error);
/* Whose kinds can be chosen: the profile's, unless Prowl exported the map from another mode. */
const Mode *import_level_mode(const MapFile *file, int level);

/* Choices are the kinds that a user gave to names. Functions that read them take NULL for none. */
GHashTable *import_choices_new(void);
GHashTable *import_choices_copy(GHashTable *choices);
/* A NULL kind leaves out what has that name. */
void import_choose(GHashTable *choices, const char *name, const Kind *kind);
void import_forget_choice(GHashTable *choices, const char *name);
gboolean import_has_choice(GHashTable *choices, const char *name);

typedef enum {
  GROUP_CLASS,
  GROUP_NAME,
  GROUP_TAG,
  GROUP_PROPERTY,
  GROUP_OBJECT_LAYER,
  GROUP_TILES
} GroupSort;

/* Objects or tiles that share a class, a name or a layer, and become the same kind. */
typedef struct {
  const char *name; /* what to pass to import_choose(); it lives as long as the MapFile */
  GroupSort sort;
  int count;
  const Kind *kind; /* NULL if they are left out */
} ImportGroup;

/* An array of ImportGroup, in which each object and each tile counts once. */
GArray *import_list_groups(const MapFile *file, int level, GHashTable *choices);

/* Both are translated: "3 objects", and a line that also says what they become. */
char *import_group_amount(const ImportGroup *group);
char *import_group_describe(const ImportGroup *group);

/* Adds what the groups don't tell to `report`, an array of translated lines that may be NULL. */
Level *import_convert(const MapFile *file, int level, GHashTable *choices, const ImportJob *job,
                      GPtrArray *report, GError **error);
