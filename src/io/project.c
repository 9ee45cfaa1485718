#include "io/project.h"

#include "io/error.h"
#include "io/level-file.h"
#include "io/project-library.h"
#include "model/prototype.h"
#include "model/types.h"

struct _ProwlProject {
  GObject parent_instance;
  GFile *folder;
  ProjectDef *def;
  Library library;
  GHashTable *prefab_faults; /* name → sentence */

  GPtrArray *document_files;
  GHashTable *by_path;     /* every path that each has had → its ProwlDocumentFile */
  GHashTable *paths;       /* ProwlDocument → where it is saved */
  GHashTable *file_faults; /* path → sentence */
  GHashTable *fileless;    /* the ProwlDocuments that have lost their files */

  SharedHistory *history;
  ProjectDef *edited;
  char *step_name;
  GArray *participants;
  gboolean is_changing; /* so the library is about to be made anyway */
  gboolean is_reading;  /* so nothing that changes is unsaved work */
};

G_DEFINE_FINAL_TYPE(ProwlProject, prowl_project, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  ProwlProject *self = PROWL_PROJECT(object);
  shared_history_free(self->history);
  g_hash_table_unref(self->by_path);
  g_hash_table_unref(self->paths);
  g_hash_table_unref(self->file_faults);
  g_hash_table_unref(self->fileless);
  g_hash_table_unref(self->prefab_faults);
  g_ptr_array_unref(self->document_files);
  library_clear(&self->library);
  project_def_unref(self->def);
  g_object_unref(self->folder);
  G_OBJECT_CLASS(prowl_project_parent_class)->finalize(object);
}

static void prowl_project_class_init(ProwlProjectClass *class) {
  static const char *const signals[] = {"about-to-change", "changed", "state-changed"};
  G_OBJECT_CLASS(class)->finalize = finalize;
  for (int i = 0; i < COUNT_OF(signals); i++)
    g_signal_new(signals[i], PROWL_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
  g_signal_new("document-changed", PROWL_TYPE_PROJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, PROWL_TYPE_DOCUMENT_FILE);
}

static void prowl_project_init(ProwlProject *self) {
  self->document_files = g_ptr_array_new_with_free_func(g_object_unref);
  self->by_path = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  self->paths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->file_faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->fileless = g_hash_table_new(NULL, NULL);
  self->prefab_faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  self->history = shared_history_new((GDestroyNotify)project_def_unref);
}

GFile *prowl_project_get_folder(ProwlProject *self) {
  return self->folder;
}
const ProjectDef *prowl_project_get_def(ProwlProject *self) {
  return self->def;
}
ProwlDocumentFile *prowl_project_get_document_file(ProwlProject *self, const char *path) {
  return g_hash_table_lookup(self->by_path, path);
}
const char *prowl_project_get_path(ProwlProject *self, ProwlDocument *document) {
  return g_hash_table_lookup(self->paths, document);
}
GPtrArray *prowl_project_list_document_files(ProwlProject *self) {
  return self->document_files;
}
gboolean prowl_project_has_lost_file(ProwlProject *self, ProwlDocumentFile *document_file) {
  return g_hash_table_contains(self->fileless, prowl_document_file_get_document(document_file));
}

static ProwlDocument *document_at(ProwlProject *self, const char *path) {
  ProwlDocumentFile *document_file = prowl_project_get_document_file(self, path);
  return document_file ? prowl_document_file_get_document(document_file) : NULL;
}

const ProjectPrefab *prowl_project_get_prefab(ProwlProject *self, ProwlDocument *document) {
  for (int i = 0; document && i < self->def->prefabs.count; i++)
    if (document_at(self, project_prefab_at(self->def, i)->file) == document)
      return project_prefab_at(self->def, i);
  return NULL;
}

const char *prowl_project_get_fault(ProwlProject *self, const char *path) {
  const char *fault = g_hash_table_lookup(self->file_faults, path);
  const ProjectPrefab *prefab =
      fault ? NULL : prowl_project_get_prefab(self, document_at(self, path));
  return prefab ? g_hash_table_lookup(self->prefab_faults, prefab->name) : fault;
}

gboolean prowl_project_check_whole(ProwlProject *self, GError **error) {
  g_autoptr(GPtrArray) paths = project_list_paths(self->def);
  for (guint i = 0; i < paths->len; i++) {
    const char *fault = g_hash_table_lookup(self->file_faults, paths->pdata[i]);
    if (fault || !document_at(self, paths->pdata[i])) {
      g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
                  _("This changes every level, and one of them can’t be read. %s"),
                  fault ? fault : (char *)paths->pdata[i]);
      return FALSE;
    }
  }
  return TRUE;
}

gboolean prowl_project_check_placing(ProwlProject *self, ProwlDocument *document,
                                     const char *prefab, GError **error) {
  const ProjectPrefab *own = prowl_project_get_prefab(self, document);
  const Level *placed = g_hash_table_lookup(self->library.prefabs, prefab);
  if (!own ||
      (!g_str_equal(own->name, prefab) && !(placed && level_contains_prefab(placed, own->name))))
    return TRUE;
  g_set_error(error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
              _("That would make the prefab “%s” contain itself"), own->name);
  return FALSE;
}

/* New parts have new ids, which must be saved if links and random routes are to last. */
static void give_library(ProwlProject *self, ProwlDocumentFile *document_file, Library library) {
  if (prowl_document_set_library(prowl_document_file_get_document(document_file), library) &&
      !self->is_reading)
    prowl_document_file_mark_unsaved(document_file);
}

static const Level *peek_prefab(const ProjectPrefab *prefab, gpointer self) {
  ProwlDocument *document = document_at(self, prefab->file);
  return document ? prowl_document_get_level(document) : NULL;
}

static Level *resolve_prefab(const ProjectPrefab *prefab, Library library, gpointer self) {
  give_library(self, prowl_project_get_document_file(self, prefab->file), library);
  Level *snapshot = prowl_document_snapshot(document_at(self, prefab->file));
  library_set(&snapshot->library, library);
  return snapshot;
}

static void make_library(ProwlProject *self) {
  g_hash_table_remove_all(self->prefab_faults);
  g_auto(Library) library = project_make_library(
      self->def, &(PrefabSource){.peek = peek_prefab, .resolve = resolve_prefab, .data = self},
      self->prefab_faults);
  library_set(&self->library, library);
}

static void end_change(ProwlProject *self) {
  for (guint i = 0; i < self->document_files->len; i++)
    give_library(self, self->document_files->pdata[i], self->library);
  self->is_changing = FALSE;
  g_signal_emit_by_name(self, "changed");
  g_signal_emit_by_name(self, "state-changed");
}

static void on_document_changed(ProwlProject *self, GArray *slots, ProwlDocument *document) {
  if (!self->is_changing && g_hash_table_remove(self->fileless, document))
    g_signal_emit_by_name(self, "state-changed");
  if (!self->is_changing && prowl_project_get_prefab(self, document)) {
    self->is_changing = TRUE;
    make_library(self);
    end_change(self);
  }
  g_signal_emit_by_name(
      self, "document-changed",
      prowl_project_get_document_file(self, prowl_project_get_path(self, document)));
}

static void on_state_changed(ProwlProject *self) {
  if (!self->is_changing)
    g_signal_emit_by_name(self, "state-changed");
}

ProwlDocumentFile *prowl_project_add_document(ProwlProject *self, const char *path,
                                              const FileVersion *version) {
  g_autoptr(GFile) file = g_file_resolve_relative_path(self->folder, path);
  ProwlDocumentFile *document_file = prowl_document_file_new_member(file, version);
  ProwlDocument *document = prowl_document_file_get_document(document_file);
  g_ptr_array_add(self->document_files, document_file);
  g_hash_table_insert(self->by_path, g_strdup(path), document_file);
  g_hash_table_insert(self->paths, document, g_strdup(path));
  g_hash_table_remove(self->file_faults, path);
  if (!self->is_reading)
    prowl_document_set_library(document, self->library);
  if (!version->stamp)
    prowl_document_file_mark_unsaved(document_file);
  /* After, since the panes must have heard of an edit before it comes back as a new library. */
  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object(document_file, "state-changed", G_CALLBACK(on_state_changed), self,
                          G_CONNECT_SWAPPED);
  return document_file;
}

void prowl_project_add_path(ProwlProject *self, ProwlDocument *document, const char *path) {
  g_hash_table_insert(
      self->by_path, g_strdup(path),
      prowl_project_get_document_file(self, prowl_project_get_path(self, document)));
  g_hash_table_remove(self->file_faults, path);
}

char *prowl_project_dup_disk_path(ProwlProject *self, const char *path) {
  ProwlDocumentFile *document_file = prowl_project_get_document_file(self, path);
  return document_file
             ? g_file_get_relative_path(self->folder, prowl_document_file_get_file(document_file))
             : NULL;
}

void prowl_project_note_written(ProwlProject *self, const char *path) {
  g_hash_table_remove(self->fileless, document_at(self, path));
  if (g_hash_table_remove(self->file_faults, path))
    g_signal_emit_by_name(self, "changed");
}

static char *plain_name(const char *title) {
  enum { MAX_BYTES = 120 };
  g_autofree char *lower = g_utf8_strdown(title, -1);
  GString *name = g_string_new(NULL);
  gboolean has_gap = FALSE;
  for (const char *c = lower; *c && name->len < MAX_BYTES; c = g_utf8_next_char(c)) {
    gunichar letter = g_utf8_get_char(c);
    gboolean is_kept = g_unichar_isalnum(letter) || g_unichar_ismark(letter);
    if (is_kept)
      g_string_append_unichar(g_string_append(name, has_gap && name->len ? "-" : ""), letter);
    has_gap = !is_kept;
  }
  return g_string_free(g_string_append(name, name->len ? "" : "untitled"), FALSE);
}

char *prowl_project_invent_path(ProwlProject *self, const char *folder, const char *title,
                                const char *suffix, ProwlDocument *own) {
  g_autofree char *name = plain_name(title);
  g_autofree char *stem =
      g_str_equal(folder, ".") ? g_strdup(name) : g_build_filename(folder, name, NULL);
  g_autoptr(GPtrArray) listed = project_list_paths(self->def);
  for (int number = 1;; number++) {
    g_autofree char *path = number == 1 ? g_strconcat(stem, suffix, NULL)
                                        : g_strdup_printf("%s-%d%s", stem, number, suffix);
    g_autoptr(GFile) file = g_file_resolve_relative_path(self->folder, path);
    ProwlDocument *holder = document_at(self, path);
    if (holder ? holder == own
               : g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
                         G_FILE_TYPE_UNKNOWN &&
                     !g_ptr_array_find_with_equal_func(listed, path, g_str_equal, NULL))
      return g_steal_pointer(&path);
  }
}

static void list_paths(ProwlProject *self) {
  /* One that isn't listed stays where it is. */
  for (guint i = 0; i < self->document_files->len; i++) {
    ProwlDocumentFile *document_file = self->document_files->pdata[i];
    g_hash_table_insert(
        self->paths, prowl_document_file_get_document(document_file),
        g_file_get_relative_path(self->folder, prowl_document_file_get_file(document_file)));
  }
  g_autoptr(GPtrArray) paths = project_list_paths(self->def);
  for (guint i = 0; i < paths->len; i++)
    if (document_at(self, paths->pdata[i]))
      g_hash_table_insert(self->paths, document_at(self, paths->pdata[i]),
                          g_strdup(paths->pdata[i]));
  for (int i = 0; i < self->def->prefabs.count; i++)
    if (document_at(self, project_prefab_at(self->def, i)->file))
      prowl_document_scatter_ids(document_at(self, project_prefab_at(self->def, i)->file));
}

typedef void (*StepFunc)(Participant *participant);

/* Each participant takes its step together with the new library, so that it is never seen with a
 * type that has been renamed. The prefabs go first, since the library is made from them. */
static void take_steps(ProwlProject *self, GArray *participants, StepFunc take) {
  self->is_changing = TRUE;
  list_paths(self);
  for (int are_levels = 0; are_levels < 2; are_levels++) {
    if (are_levels)
      make_library(self);
    for (guint i = 0; i < participants->len; i++) {
      Participant *participant = &g_array_index(participants, Participant, i);
      if ((prowl_project_get_prefab(self, participant->document) == NULL) != are_levels)
        continue;
      prowl_document_offer_library(
          participant->document,
          (Library){.types = self->def->types, .prefabs = self->library.prefabs});
      take(participant);
    }
  }
}

static void commit_part(Participant *participant) {
  if (prowl_document_commit(participant->document))
    participant->stamp = prowl_document_get_undo_stamp(participant->document);
}
static void undo_part(Participant *participant) {
  prowl_document_undo(participant->document);
}
static void redo_part(Participant *participant) {
  prowl_document_redo(participant->document);
}

ProjectDef *prowl_project_begin(ProwlProject *self, const char *name) {
  g_return_val_if_fail(!self->edited, NULL);
  g_signal_emit_by_name(self, "about-to-change");
  self->step_name = g_strdup(name);
  self->participants = g_array_new(FALSE, FALSE, sizeof(Participant));
  return self->edited = project_def_copy(self->def);
}

void prowl_project_join(ProwlProject *self, ProwlDocument *document) {
  g_return_if_fail(self->edited && prowl_project_get_path(self, document));
  if (prowl_document_is_editing(document))
    return;
  prowl_document_begin(document, self->step_name);
  g_array_append_vals(self->participants, &(Participant){.document = document}, 1);
}

void prowl_project_commit(ProwlProject *self) {
  g_return_if_fail(self->edited);
  g_autoptr(ProjectDef) former = self->def;
  g_autofree char *name = g_steal_pointer(&self->step_name);
  g_autoptr(GArray) participants = g_steal_pointer(&self->participants);
  self->def = g_steal_pointer(&self->edited);
  take_steps(self, participants, commit_part);
  for (guint i = participants->len; i-- > 0;)
    if (!g_array_index(participants, Participant, i).stamp)
      g_array_remove_index(participants, i);
  if (participants->len || !project_def_equal(former, self->def))
    shared_history_add(self->history, name, g_steal_pointer(&former),
                       g_steal_pointer(&participants));
  end_change(self);
}

const char *prowl_project_get_step_name(ProwlProject *self, ProwlDocument *document,
                                        HistoryDirection direction) {
  const SharedStep *step = shared_history_next(self->history, document, direction);
  if (step || !document)
    return step ? step->name : NULL;
  return direction == HISTORY_UNDO ? prowl_document_get_undo_name(document)
                                   : prowl_document_get_redo_name(document);
}

static gboolean check_own_redo(ProwlDocument *document, GError **error) {
  const Entity *stale = prowl_document_find_stale_redo(document);
  if (stale)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                _("“%s” can’t be redone, since the type “%s” has been renamed or deleted"),
                prowl_document_get_redo_name(document), stale->type_name);
  return !stale;
}

static gboolean takes_part(const SharedStep *step, ProwlDocument *document) {
  for (guint i = 0; i < step->participants->len; i++)
    if (g_array_index(step->participants, Participant, i).document == document)
      return TRUE;
  return FALSE;
}

static gboolean uses_type(const Level *level, const Entity *type) {
  LEVEL_FOR_EACH (slot, level, type->kind) {
    const Entity *entity = level_get(level, slot);
    if (entity->traits == type->traits && g_strcmp0(entity->type_name, type->type_name) == 0 &&
        entity_states_type(entity))
      return TRUE;
  }
  return FALSE;
}

/* A step knows nothing of the instances that were placed after it, and would strand them. */
static gboolean check_later_uses(ProwlProject *self, const SharedStep *step,
                                 HistoryDirection direction, GError **error) {
  for (int index = 0; index < types_count(self->def->types); index++) {
    const Entity *type = types_at(self->def->types, index);
    gboolean goes = !types_find(((const ProjectDef *)step->other)->types, type->type_name);
    for (guint i = 0; goes && i < self->document_files->len; i++) {
      ProwlDocument *document = prowl_document_file_get_document(self->document_files->pdata[i]);
      if (takes_part(step, document) ||
          (direction == HISTORY_UNDO && prowl_document_get_undo_stamp(document) < step->stamp) ||
          !uses_type(prowl_document_get_level(document), type))
        continue;
      g_set_error(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                  _("That would take away the type “%s”, which %s now uses"), type->type_name,
                  prowl_project_get_path(self, document));
      return FALSE;
    }
  }
  return TRUE;
}

gboolean prowl_project_take_step(ProwlProject *self, ProwlDocument *document,
                                 HistoryDirection direction, GError **error) {
  g_signal_emit_by_name(self, "about-to-change");
  StepFunc take = direction == HISTORY_UNDO ? undo_part : redo_part;
  SharedStep *step = shared_history_next(self->history, document, direction);
  if (!step) {
    if (document && direction == HISTORY_REDO && !check_own_redo(document, error))
      return FALSE;
    if (document)
      take(&(Participant){.document = document});
    return TRUE;
  }
  ProwlDocument *obstacle = shared_step_find_obstacle(step, direction);
  if (obstacle) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                direction == HISTORY_UNDO
                    ? _("“%s” changed %s too. Undo the later changes there first.")
                    : _("“%s” changes %s too. Redo the earlier changes there first."),
                step->name, prowl_project_get_path(self, obstacle));
    return FALSE;
  }
  if (!check_later_uses(self, step, direction, error))
    return FALSE;
  ProjectDef *other = step->other;
  g_autoptr(GArray) participants = g_array_ref(step->participants);
  step->other = self->def;
  self->def = other;
  /* Listeners ask for the next step's name, and a step that is half taken would count as broken. */
  if (direction == HISTORY_REDO)
    shared_history_move(self->history, direction);
  take_steps(self, participants, take);
  if (direction == HISTORY_UNDO)
    shared_history_move(self->history, direction);
  end_change(self);
  return TRUE;
}

static void take_file(ProwlProject *self, const FileReading *file) {
  g_autofree char *disk_path = prowl_project_dup_disk_path(self, file->path);
  ProwlDocumentFile *document_file = prowl_project_get_document_file(self, file->path);
  g_autoptr(GError) refusal = NULL;
  g_hash_table_remove(self->file_faults, file->path);
  /* A document that is saved elsewhere has only had this path, or is yet to have it. */
  if (file->version.level && g_strcmp0(disk_path, file->path) != 0)
    prowl_project_add_document(self, file->path, &file->version);
  else if (file->version.level)
    prowl_document_file_reload(document_file, &file->version, &refusal);
  const GError *error = refusal ? refusal : file->error;
  gboolean is_unwritten =
      document_file && !file->version.stamp &&
      (!g_str_equal(disk_path, file->path) || !prowl_document_file_get_stamp(document_file));
  if (error && !is_unwritten)
    g_hash_table_insert(self->file_faults, g_strdup(file->path), g_strdup(error->message));
  if (file->version.stamp)
    g_hash_table_remove(self->fileless, document_at(self, file->path));
  else if (document_file && !is_unwritten && !prowl_document_file_is_modified(document_file))
    g_hash_table_add(self->fileless, document_at(self, file->path));
}

void prowl_project_take_reading(ProwlProject *self, const GPtrArray *files, const ProjectDef *def) {
  g_signal_emit_by_name(self, "about-to-change");
  self->is_changing = self->is_reading = TRUE;
  for (guint i = 0; i < files->len; i++)
    take_file(self, files->pdata[i]);
  if (def && !project_def_equal(def, self->def)) {
    shared_history_add(self->history, _("Reload"), self->def,
                       g_array_new(FALSE, FALSE, sizeof(Participant)));
    self->def = project_def_ref(def);
  }
  list_paths(self);
  make_library(self);
  end_change(self);
  self->is_reading = FALSE;
}

ProwlProject *prowl_project_new(const ProjectReading *reading) {
  ProwlProject *self = g_object_new(PROWL_TYPE_PROJECT, NULL);
  self->folder = g_object_ref(reading->folder);
  self->def = project_def_ref(reading->def);
  g_autoptr(GPtrArray) files = g_ptr_array_new();
  for (guint i = 0; i < reading->files->len; i++)
    g_ptr_array_add(files, &g_array_index(reading->files, FileReading, i));
  prowl_project_take_reading(self, files, NULL);
  return self;
}
