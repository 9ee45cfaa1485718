#include "io/project-file.h"

#include "io/disk.h"
#include "io/error.h"
#include "io/inner-path.h"
#include "io/journal.h"
#include "io/json-source.h"
#include "io/json-text.h"
#include "io/level-file.h"
#include "io/portal.h"
#include "io/record-reader.h"
#include "io/record-writer.h"
#include "io/types-text.h"
#include "model/types.h"

#define FORMAT "prowl-project"

static const Field prefab_fields[] = {
    {"name", FIELD_TEXT, offsetof(ProjectPrefab, name), .help = "What its copies call it",
     .flags = FIELD_REQUIRED},
    {"file", FIELD_TEXT, offsetof(ProjectPrefab, file),
     .help = "The level file that holds its entities", .flags = FIELD_REQUIRED},
};
static const RecordType prefab_type = RECORD_TYPE(ProjectPrefab, prefab_fields);

static const Field export_fields[] = {
    {"format", FIELD_TEXT, offsetof(ProjectExport, format), .help = "An export format",
     .flags = FIELD_REQUIRED},
    {"to", FIELD_TEXT, offsetof(ProjectExport, to),
     .help = "Where to write it. `{name}` is the level’s file name without `.prowl.json`. A web "
             "page without it has the whole project",
     .flags = FIELD_REQUIRED},
    {"godot_3", FIELD_FLAG, offsetof(ProjectExport, for_godot_3),
     .help = "A scene is for Godot 3, and not for Godot 4"},
    {"translate", FIELD_FLAG, offsetof(ProjectExport, translates),
     .help = "A map or a page is in the language of whoever builds it, and not in English"},
};
static const RecordType export_type = RECORD_TYPE(ProjectExport, export_fields);

static const Choice expectations[] = {
    {"won", .label = N_("Won")}, {"lost", .label = N_("Lost")}, {0}};

static const Field test_fields[] = {
    {"level", FIELD_TEXT, offsetof(ProjectTest, level), .help = "One of the project’s levels",
     .flags = FIELD_REQUIRED},
    {"replay", FIELD_TEXT, offsetof(ProjectTest, replay), .help = "The run to play in it",
     .flags = FIELD_REQUIRED},
    {"expect", FIELD_CHOICE, offsetof(ProjectTest, expect),
     .help = "The outcome that the run must have", .flags = FIELD_REQUIRED,
     .choices = expectations},
};
static const RecordType test_type = RECORD_TYPE(ProjectTest, test_fields);

static const Field fields[] = {
    {"name", FIELD_TEXT, offsetof(ProjectDef, name), .help = "The game’s name"},
    {"levels", FIELD_NAMES, offsetof(ProjectDef, levels),
     .help = "Its level files, in the order of play", .max = LIMIT_PROJECT_LEVELS},
    {"prefabs", FIELD_LIST, offsetof(ProjectDef, prefabs), .help = "Its linked prefabs",
     .max = LIMIT_PROJECT_PREFABS, .record = &prefab_type},
    {"exports", FIELD_LIST, offsetof(ProjectDef, exports),
     .help = "What a build writes for each level", .max = LIMIT_PROJECT_EXPORTS,
     .record = &export_type},
    {"tests", FIELD_LIST, offsetof(ProjectDef, tests), .help = "The runs that are kept as tests",
     .max = LIMIT_PROJECT_TESTS, .record = &test_type},
};
const RecordType project_def_type = RECORD_TYPE(ProjectDef, fields);

ProjectDef *project_def_new(void) {
  ProjectDef *def = g_atomic_rc_box_new(ProjectDef);
  record_init(&project_def_type, def);
  return def;
}

ProjectDef *project_def_copy(const ProjectDef *def) {
  ProjectDef *copy = g_atomic_rc_box_new(ProjectDef);
  record_copy(&project_def_type, copy, def);
  if (copy->types)
    g_ptr_array_ref(copy->types);
  return copy;
}

ProjectDef *project_def_ref(const ProjectDef *def) {
  return g_atomic_rc_box_acquire((ProjectDef *)def);
}

static void clear(gpointer def) {
  record_clear(&project_def_type, def);
  g_clear_pointer(&((ProjectDef *)def)->types, g_ptr_array_unref);
}

void project_def_unref(ProjectDef *def) {
  g_atomic_rc_box_release_full(def, clear);
}

gboolean project_def_equal(const ProjectDef *a, const ProjectDef *b) {
  return a == b || (record_equal(&project_def_type, a, b) && types_equal(a->types, b->types));
}

ProjectPrefab *project_find_prefab(const ProjectDef *def, const char *name) {
  for (int i = 0; i < def->prefabs.count; i++)
    if (g_strcmp0(project_prefab_at(def, i)->name, name) == 0)
      return project_prefab_at(def, i);
  return NULL;
}

GPtrArray *project_list_paths(const ProjectDef *def) {
  GPtrArray *paths = g_ptr_array_new();
  for (char **path = def->levels; path && *path; path++)
    g_ptr_array_add(paths, *path);
  for (int i = 0; i < def->prefabs.count; i++)
    g_ptr_array_add(paths, project_prefab_at(def, i)->file);
  return paths;
}

static gboolean settle_path(char **path, const char *member, int index, GError **error) {
  char *plain = inner_path_normalise(*path ? *path : "", error);
  if (!plain) {
    g_prefix_error(error, "%s[%d]: ", member, index);
    return FALSE;
  }
  g_free(*path);
  *path = plain;
  return TRUE;
}

static gboolean settle_paths(ProjectDef *def, GError **error) {
  gboolean ok = TRUE;
  for (int i = 0; ok && def->levels && def->levels[i]; i++)
    ok = settle_path(&def->levels[i], "levels", i, error);
  for (int i = 0; ok && i < def->prefabs.count; i++)
    ok = settle_path(&project_prefab_at(def, i)->file, "prefabs", i, error);
  for (int i = 0; ok && i < def->exports.count; i++)
    ok = settle_path(&project_export_at(def, i)->to, "exports", i, error);
  for (int i = 0; ok && i < def->tests.count; i++)
    ok = settle_path(&project_test_at(def, i)->level, "tests", i, error) &&
         settle_path(&project_test_at(def, i)->replay, "tests", i, error);
  return ok;
}

static gboolean check_repeats(const ProjectDef *def, GError **error) {
  g_autoptr(GPtrArray) paths = project_list_paths(def);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < paths->len; i++)
    if (!g_hash_table_add(seen, paths->pdata[i])) {
      g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT, _("“%s” is listed twice"),
                  (char *)paths->pdata[i]);
      return FALSE;
    }
  for (int i = 0; i < def->prefabs.count; i++) {
    const ProjectPrefab *prefab = project_prefab_at(def, i);
    if (!prefab->name || project_find_prefab(def, prefab->name) != prefab) {
      g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                  _("the prefab in “%s” needs a name of its own"), prefab->file);
      return FALSE;
    }
  }
  return TRUE;
}

ProjectDef *project_parse(const char *text, gssize length, const char *source, GError **error) {
  static const char *const handled[] = {TYPES_MEMBER, NULL};
  g_autoptr(JsonObject) object =
      json_source_parse(text, length < 0 ? strlen(text) : (gsize)length, source, error);
  if (!object || !json_source_take_header(object, FORMAT, PROJECT_VERSION, source, error))
    return NULL;
  g_autoptr(ProjectDef) def = project_def_new();
  if (record_read(&project_def_type, def, object, handled, error) &&
      types_read(json_object_get_member(object, TYPES_MEMBER), NULL, &def->types, error) &&
      settle_paths(def, error) && check_repeats(def, error))
    return g_steal_pointer(&def);
  g_prefix_error(error, "%s: ", source);
  return NULL;
}

static void write_levels(GString *out, const ProjectDef *def) {
  g_string_append(out, ",\n  \"levels\": [");
  for (char **path = def->levels; path && *path; path++)
    json_text_string(g_string_append(out, path == def->levels ? "\n    " : ",\n    "), *path);
  g_string_append(out, def->levels ? "\n  ]" : "]");
}

/* Each level, type, prefab, export and test has a line, so that git merges most changes unaided. */
char *project_to_text(const ProjectDef *def) {
  GString *out = g_string_new(NULL);
  g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d", FORMAT, PROJECT_VERSION);
  if (def->name)
    json_text_string(json_text_begin_member(out, ",\n  ", "name"), def->name);
  write_levels(out, def);
  if (def->types)
    types_write(json_text_begin_member(out, ",\n  ", TYPES_MEMBER), def->types);
  g_autoptr(ProjectDef) rest = project_def_copy(def);
  record_reset_field(&project_def_type, record_type_find(&project_def_type, "name"), rest);
  record_reset_field(&project_def_type, record_type_find(&project_def_type, "levels"), rest);
  record_write_members(out, &project_def_type, rest, ",\n  ", "\n    ");
  return g_string_free(g_string_append(out, "\n}\n"), FALSE);
}

GFile *project_find_folder(GFile *file) {
  for (GFile *folder = g_file_get_parent(file); folder;) {
    g_autoptr(GFile) own = g_file_get_child(folder, PROJECT_FILE_NAME);
    if (g_file_query_file_type(own, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
        G_FILE_TYPE_UNKNOWN)
      return folder;
    g_autoptr(GFile) inner = folder;
    folder = g_file_get_parent(inner);
  }
  return NULL;
}

ProjectDef *project_load(GFile *folder, GError **error) {
  if (!journal_recover(folder, error))
    return NULL;
  g_autoptr(GFile) file = inner_path_to_file(folder, PROJECT_FILE_NAME, error);
  if (!file)
    return NULL;
  if (!g_file_query_exists(file, NULL)) {
    g_autofree char *place = portal_name_file(folder);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("%s is no project: it has no %s"), place,
                PROJECT_FILE_NAME);
    return NULL;
  }
  g_autoptr(GBytes) bytes = disk_read(file, error);
  g_autofree char *name = portal_name_file(file);
  return bytes ? project_parse(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), name,
                               error)
               : NULL;
}

char *project_level_name(const char *path) {
  char *name = g_path_get_basename(path);
  const char *suffix = g_str_has_suffix(name, LEVEL_SUFFIX) ? LEVEL_SUFFIX : ".json";
  if (g_str_has_suffix(name, suffix))
    name[strlen(name) - strlen(suffix)] = '\0';
  return name;
}
