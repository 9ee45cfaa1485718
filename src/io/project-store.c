#include "io/project-store.h"

#include "io/disk.h"
#include "io/folder-watch.h"
#include "io/level-file.h"
#include "io/portal.h"
#include "io/work-queue.h"

enum { DRAFT_DELAY_MS = 1500 };

/* In a draft: the start of the name of a member that says where a renamed level is on disk. */
#define MOVED_PREFIX "$moved:"

typedef enum { REQUEST_NONE, REQUEST_GENTLY, REQUEST_BY_FORCE } Request;

struct _ProwlProjectStore {
  GObject parent_instance;
  ProwlProject *project;
  ProjectDef *saved_def; /* NULL if the file holds no version that is known */
  char *stamp;           /* of the project file that the definition came from */
  GHashTable *seen;      /* path → the stamp last read, whether or not it was taken in */
  FolderWatch *watch;

  WorkQueue *queue;
  gboolean is_busy,
      is_saving; /* one save or check at a time, since each goes by the last one's stamps */
  Request next_save, next_check;

  Draft *draft; /* only the queue's thread touches it */
  guint draft_source;
  gboolean draft_has_failed;
  GHashTable *recovered; /* the ProwlDocumentFiles that came from drafts */
};

G_DEFINE_FINAL_TYPE(ProwlProjectStore, prowl_project_store, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  ProwlProjectStore *self = PROWL_PROJECT_STORE(object);
  work_queue_free(self->queue);
  folder_watch_free(self->watch);
  g_clear_handle_id(&self->draft_source, g_source_remove);
  draft_free(self->draft);
  g_hash_table_unref(self->seen);
  g_hash_table_unref(self->recovered);
  g_free(self->stamp);
  g_clear_pointer(&self->saved_def, project_def_unref);
  g_object_unref(self->project);
  G_OBJECT_CLASS(prowl_project_store_parent_class)->finalize(object);
}

static void add_signal(const char *name, guint count, GType parameter) {
  g_signal_new(name, PROWL_TYPE_PROJECT_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               count, parameter);
}

static void prowl_project_store_class_init(ProwlProjectStoreClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  add_signal("state-changed", 0, G_TYPE_NONE);
  add_signal("saved", 1, G_TYPE_ERROR);
  add_signal("reloaded", 0, G_TYPE_NONE);
  add_signal("conflict", 1, G_TYPE_STRING);
  add_signal("failed", 1, G_TYPE_STRING);
}

static GHashTable *stamps_new(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void prowl_project_store_init(ProwlProjectStore *self) {
  self->queue = work_queue_new();
  self->seen = stamps_new();
  self->recovered = g_hash_table_new(NULL, NULL);
  self->draft = draft_new();
}

ProwlProject *prowl_project_store_get_project(ProwlProjectStore *self) {
  return self->project;
}

static GFile *folder_of(ProwlProjectStore *self) {
  return prowl_project_get_folder(self->project);
}
static const ProjectDef *def_of(ProwlProjectStore *self) {
  return prowl_project_get_def(self->project);
}
static const char *path_of(ProwlProjectStore *self, ProwlDocumentFile *document_file) {
  return prowl_project_get_path(self->project, prowl_document_file_get_document(document_file));
}
static char *dup_disk_path(ProwlProjectStore *self, ProwlDocumentFile *document_file) {
  return g_file_get_relative_path(folder_of(self), prowl_document_file_get_file(document_file));
}

static gboolean is_def_modified(ProwlProjectStore *self) {
  return !self->saved_def || !project_def_equal(self->saved_def, def_of(self));
}

static gboolean is_listed(ProwlProjectStore *self, const char *path) {
  g_autoptr(GPtrArray) paths = project_list_paths(def_of(self));
  return g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL);
}

/* A save makes no file for a level that isn't listed. */
static gboolean has_unsaved_work(ProwlProjectStore *self, ProwlDocumentFile *document_file) {
  return prowl_document_file_is_modified(document_file) &&
         ((prowl_document_file_get_stamp(document_file) &&
           !prowl_project_has_lost_file(self->project, document_file)) ||
          is_listed(self, path_of(self, document_file)));
}

GPtrArray *prowl_project_store_list_stranded(ProwlProjectStore *self) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  const GPtrArray *document_files = prowl_project_list_document_files(self->project);
  for (guint i = 0; i < document_files->len; i++) {
    ProwlDocumentFile *document_file = document_files->pdata[i];
    if (!prowl_document_file_get_stamp(document_file) &&
        (prowl_document_get_undo_name(prowl_document_file_get_document(document_file)) ||
         g_hash_table_contains(self->recovered, document_file)) &&
        !is_listed(self, path_of(self, document_file)))
      g_ptr_array_add(paths, g_strdup(path_of(self, document_file)));
  }
  return paths;
}

gboolean prowl_project_store_is_modified(ProwlProjectStore *self) {
  const GPtrArray *document_files = prowl_project_list_document_files(self->project);
  for (guint i = 0; i < document_files->len; i++)
    if (has_unsaved_work(self, document_files->pdata[i]))
      return TRUE;
  return is_def_modified(self);
}

gboolean prowl_project_store_is_saving(ProwlProjectStore *self) {
  return self->is_saving || self->next_save;
}

/* A save, a check or a draft on its way. The queue's thread leaves `store` alone. */
typedef struct {
  ProwlProjectStore *store;
  GFile *folder;
  ProjectDef *def;
  gboolean is_forced;
  GError *error;

  GArray *writings;
  GPtrArray
      *written;   /* the ProwlDocumentFile of each writing but the project file's, which is last */
  GArray *points; /* and its SavePoint */

  GHashTable *stamps;
  ProjectReading *reading;

  Draft *draft;
  char *stamp;
} Job;

static Job *job_new(ProwlProjectStore *self, Request request) {
  Job *job = g_new(Job, 1);
  *job = (Job){.store = self,
               .folder = g_object_ref(folder_of(self)),
               .def = project_def_ref(def_of(self)),
               .is_forced = request == REQUEST_BY_FORCE};
  return job;
}

static void job_free(gpointer data) {
  g_autofree Job *job = data;
  g_object_unref(job->folder);
  project_def_unref(job->def);
  g_clear_error(&job->error);
  g_clear_pointer(&job->writings, g_array_unref);
  g_clear_pointer(&job->written, g_ptr_array_unref);
  g_clear_pointer(&job->points, g_array_unref);
  g_clear_pointer(&job->stamps, g_hash_table_unref);
  g_clear_pointer(&job->reading, project_reading_free);
  g_free(job->stamp);
}

static void write_draft(gpointer data) {
  Job *job = data;
  g_autoptr(GFile) original = g_file_get_child(job->folder, PROJECT_FILE_NAME);
  g_autofree char *text = project_to_text(job->def);
  draft_write_text(job->draft, text, original, job->stamp, &job->error);
}

static void on_drafted(gpointer data) {
  const Job *job = data;
  gboolean had_failed = job->store->draft_has_failed;
  job->store->draft_has_failed = job->error != NULL;
  if (job->error && !had_failed)
    g_signal_emit_by_name(job->store, "failed", job->error->message);
}

static gboolean start_draft(gpointer data) {
  ProwlProjectStore *self = data;
  Job *job = job_new(self, REQUEST_GENTLY);
  self->draft_source = 0;
  project_def_unref(job->def);
  job->def = project_def_copy(def_of(self));
  job->draft = self->draft;
  job->stamp = g_strdup(self->stamp);
  g_autoptr(GPtrArray) paths = project_list_paths(def_of(self));
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *disk_path = prowl_project_dup_disk_path(self->project, paths->pdata[i]);
    g_autofree char *name = g_strconcat(MOVED_PREFIX, paths->pdata[i], NULL);
    if (disk_path && !g_str_equal(disk_path, paths->pdata[i]))
      members_set(&job->def->record.unknown, name, MEMBER_TEXT, disk_path);
  }
  work_queue_add(self->queue, write_draft, on_drafted, job, job_free);
  return G_SOURCE_REMOVE;
}

static void drop_draft(ProwlProjectStore *self) {
  g_clear_handle_id(&self->draft_source, g_source_remove);
  work_queue_add(self->queue, (WorkFunc)draft_delete, NULL, self->draft, NULL);
}

static void report_state(ProwlProjectStore *self) {
  g_signal_emit_by_name(self, "state-changed");
}

static void on_project_changed(ProwlProjectStore *self) {
  if (!is_def_modified(self))
    drop_draft(self);
  else if (!self->draft_source)
    self->draft_source = g_timeout_add(DRAFT_DELAY_MS, start_draft, self);
  g_autoptr(GPtrArray) paths = project_list_paths(def_of(self));
  gboolean lacks_file = FALSE;
  for (guint i = 0; i < paths->len; i++)
    lacks_file |= !prowl_project_get_document_file(self->project, paths->pdata[i]) &&
                  !g_hash_table_contains(self->seen, paths->pdata[i]);
  const GPtrArray *document_files = prowl_project_list_document_files(self->project);
  for (guint i = 0; i < document_files->len; i++) {
    ProwlDocumentFile *document_file = document_files->pdata[i];
    g_ptr_array_add(paths, (gpointer)path_of(self, document_file));
    if (prowl_document_file_is_modified(document_file) && !has_unsaved_work(self, document_file))
      prowl_document_file_discard(document_file);
    else if (!prowl_document_file_get_stamp(document_file) && has_unsaved_work(self, document_file))
      prowl_document_file_mark_unsaved(document_file); /* listed again, it needs its draft back */
  }
  folder_watch_add(self->watch, paths);
  if (lacks_file)
    prowl_project_store_check(self);
}

static void note_seen(ProwlProjectStore *self, const char *path, const char *stamp) {
  g_hash_table_insert(self->seen, g_strdup(path), g_strdup(stamp));
}

static void note_saved_def(ProwlProjectStore *self, const ProjectDef *def, const char *stamp) {
  g_clear_pointer(&self->saved_def, project_def_unref);
  g_free(self->stamp);
  self->saved_def = def ? project_def_ref(def) : NULL;
  self->stamp = g_strdup(stamp);
}

static void start_next(ProwlProjectStore *self);

static void write_files(gpointer data) {
  Job *job = data;
  project_write(job->folder, job->writings, job->is_forced, &job->error);
}

static void on_saved(gpointer data) {
  const Job *job = data;
  g_autoptr(ProwlProjectStore) self = g_object_ref(job->store); /* a listener may let go */
  for (guint i = 0; !job->error && i < job->writings->len; i++) {
    const FileWriting *writing = &g_array_index(job->writings, FileWriting, i);
    g_autoptr(GFile) file = g_file_resolve_relative_path(job->folder, writing->path);
    g_hash_table_remove(self->seen, writing->old_path);
    note_seen(self, writing->path, writing->stamp);
    if (writing->def) {
      note_saved_def(self, writing->def, writing->stamp);
      continue;
    }
    prowl_document_file_note_saved(job->written->pdata[i], file, writing->stamp,
                                   g_array_index(job->points, SavePoint, i));
    prowl_project_note_written(self->project, writing->path);
  }
  self->is_busy = self->is_saving = FALSE;
  if (job->error)
    self->next_save = REQUEST_NONE; /* it counted on this one */
  on_project_changed(self);
  start_next(self);
  report_state(self);
  g_signal_emit_by_name(self, "saved", job->error);
}

static void start_saving(ProwlProjectStore *self, Request request) {
  Job *job = job_new(self, request);
  job->writings = project_new_writings();
  job->written = g_ptr_array_new();
  job->points = g_array_new(FALSE, FALSE, sizeof(SavePoint));
  const GPtrArray *document_files = prowl_project_list_document_files(self->project);
  for (guint i = 0; i < document_files->len; i++) {
    ProwlDocumentFile *document_file = document_files->pdata[i];
    g_autofree char *disk_path = dup_disk_path(self, document_file);
    if (!has_unsaved_work(self, document_file) &&
        g_str_equal(disk_path, path_of(self, document_file)))
      continue;
    FileWriting writing = {
        .path = g_strdup(path_of(self, document_file)),
        .old_path = g_steal_pointer(&disk_path),
        .stamp = g_strdup(prowl_document_file_get_stamp(document_file)),
        .level = prowl_document_snapshot(prowl_document_file_get_document(document_file))};
    SavePoint point = prowl_document_file_get_save_point(document_file);
    g_array_append_val(job->writings, writing);
    g_array_append_val(job->points, point);
    g_ptr_array_add(job->written, document_file);
  }
  if (is_def_modified(self) || !g_hash_table_lookup(self->seen, PROJECT_FILE_NAME)) {
    FileWriting writing = {.path = g_strdup(PROJECT_FILE_NAME),
                           .old_path = g_strdup(PROJECT_FILE_NAME),
                           .stamp = g_strdup(self->stamp),
                           .def = project_def_ref(job->def)};
    g_array_append_val(job->writings, writing);
  }
  self->is_saving = TRUE;
  work_queue_add(self->queue, write_files, on_saved, job, job_free);
}

static void read_changes(gpointer data) {
  Job *job = data;
  job->reading = project_read_changes(job->folder, job->def, job->stamps);
}

/* The document whose own file this is, or NULL. */
static ProwlDocumentFile *find_on_disk(ProwlProjectStore *self, const char *path) {
  g_autofree char *disk_path = prowl_project_dup_disk_path(self->project, path);
  return g_strcmp0(disk_path, path) == 0 ? prowl_project_get_document_file(self->project, path)
                                         : NULL;
}

static void add_line(GString *lines, const char *line) {
  g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", line);
}

static void on_read(gpointer data) {
  const Job *job = data;
  g_autoptr(ProwlProjectStore) self = g_object_ref(job->store);
  const ProjectReading *reading = job->reading;
  g_autoptr(GString) conflicts = g_string_new(NULL);
  g_autoptr(GPtrArray) taken = g_ptr_array_new();
  gboolean has_reloaded = FALSE;
  for (guint i = 0; i < reading->files->len; i++) {
    FileReading *file = &g_array_index(reading->files, FileReading, i);
    ProwlDocumentFile *own = file->version.level ? find_on_disk(self, file->path) : NULL;
    note_seen(self, file->path, file->version.stamp);
    if (own && !job->is_forced && prowl_document_file_is_modified(own) &&
        (has_unsaved_work(self, own) || !prowl_project_has_lost_file(self->project, own))) {
      add_line(conflicts, file->path);
      continue;
    }
    g_ptr_array_add(taken, file);
    has_reloaded |= own != NULL;
  }

  const ProjectDef *def = reading->def;
  gboolean is_news =
      g_strcmp0(reading->stamp, g_hash_table_lookup(self->seen, PROJECT_FILE_NAME)) != 0;
  note_seen(self, PROJECT_FILE_NAME, reading->stamp);
  if (def && !job->is_forced && is_def_modified(self) && !project_def_equal(def, def_of(self))) {
    if (self->saved_def && project_def_equal(def, self->saved_def))
      note_saved_def(self, def, reading->stamp); /* it was only written again */
    else
      add_line(conflicts, PROJECT_FILE_NAME);
    def = NULL;
  }
  has_reloaded |= def && !project_def_equal(def, def_of(self));
  if (def)
    note_saved_def(self, def, reading->stamp);
  if (def || taken->len)
    prowl_project_take_reading(self->project, taken, def);
  self->is_busy = FALSE;
  start_next(self);
  if (has_reloaded)
    g_signal_emit_by_name(self, "reloaded");
  if (conflicts->len)
    g_signal_emit_by_name(self, "conflict", conflicts->str);
  if (reading->error && is_news)
    g_signal_emit_by_name(self, "failed", reading->error->message);
}

/* By force, it reads whatever is not the version that is held here, even if it was read before. */
static void start_checking(ProwlProjectStore *self, Request request) {
  Job *job = job_new(self, request);
  job->stamps = stamps_new();
  g_hash_table_insert(job->stamps, g_strdup(PROJECT_FILE_NAME), g_strdup(self->stamp));
  const GPtrArray *document_files = prowl_project_list_document_files(self->project);
  for (guint i = 0; i < document_files->len; i++)
    g_hash_table_insert(job->stamps, dup_disk_path(self, document_files->pdata[i]),
                        g_strdup(prowl_document_file_get_stamp(document_files->pdata[i])));
  GHashTableIter iter;
  gpointer path = NULL;
  gpointer stamp = NULL;
  g_hash_table_iter_init(&iter, self->seen);
  while (!job->is_forced && g_hash_table_iter_next(&iter, &path, &stamp))
    g_hash_table_insert(job->stamps, g_strdup(path), g_strdup(stamp));
  work_queue_add(self->queue, read_changes, on_read, job, job_free);
}

static void start_next(ProwlProjectStore *self) {
  Request *next = self->next_save ? &self->next_save : &self->next_check;
  Request request = *next;
  if (self->is_busy || !request)
    return;
  self->is_busy = TRUE;
  *next = REQUEST_NONE;
  (next == &self->next_save ? start_saving : start_checking)(self, request);
}

void prowl_project_store_save(ProwlProjectStore *self, gboolean overwrites) {
  self->next_save = MAX(self->next_save, overwrites ? REQUEST_BY_FORCE : REQUEST_GENTLY);
  start_next(self);
  report_state(self);
}

void prowl_project_store_check(ProwlProjectStore *self) {
  self->next_check = MAX(self->next_check, REQUEST_GENTLY);
  start_next(self);
}

void prowl_project_store_reload(ProwlProjectStore *self) {
  self->next_check = REQUEST_BY_FORCE;
  start_next(self);
}

void prowl_project_store_discard(ProwlProjectStore *self) {
  const GPtrArray *document_files = prowl_project_list_document_files(self->project);
  for (guint i = 0; i < document_files->len; i++)
    prowl_document_file_discard(document_files->pdata[i]);
  drop_draft(self);
}

static void restore_moves(ProwlProjectStore *self, ProjectDef *def) {
  for (int i = def->record.unknown.count - 1; i >= 0; i--) {
    const Member *member = &def->record.unknown.items[i];
    if (!g_str_has_prefix(member->name, MOVED_PREFIX))
      continue;
    g_autofree char *name = g_strdup(member->name);
    ProwlDocumentFile *moved = prowl_project_get_document_file(self->project, member->value);
    if (moved)
      prowl_project_add_path(self->project, prowl_document_file_get_document(moved),
                             name + strlen(MOVED_PREFIX));
    members_remove(&def->record.unknown, name);
  }
}

static gboolean recover_def(ProwlProjectStore *self, Draft *draft, GError **error) {
  g_autoptr(GBytes) bytes = disk_read(draft_get_file(draft), error);
  g_autofree char *name = portal_name_file(draft_get_file(draft));
  g_autoptr(ProjectDef) def = bytes ? project_parse(g_bytes_get_data(bytes, NULL),
                                                    (gssize)g_bytes_get_size(bytes), name, error)
                                    : NULL;
  if (!def)
    return FALSE;
  work_queue_add(self->queue, (WorkFunc)draft_delete, NULL, self->draft,
                 (GDestroyNotify)draft_free);
  self->draft = draft;
  note_saved_def(self, NULL, draft_get_stamp(draft));
  restore_moves(self, def);
  ProjectDef *edited = prowl_project_begin(self->project, _("Recover"));
  ProjectDef blank = *edited;
  *edited = *def;
  *def = blank;
  prowl_project_commit(self->project);
  return TRUE;
}

gboolean prowl_project_store_recover(ProwlProjectStore *self, Draft *draft, GError **error) {
  g_autofree char *path = g_file_get_relative_path(folder_of(self), draft_get_original(draft));
  g_return_val_if_fail(path, FALSE);
  if (g_str_equal(path, PROJECT_FILE_NAME))
    return recover_def(self, draft, error);
  g_autoptr(Level) level = level_load_with(
      draft_get_file(draft), (LoadOptions){.library.types = def_of(self)->types}, error);
  if (!level)
    return FALSE;
  ProwlDocumentFile *document_file = find_on_disk(self, path);
  if (document_file &&
      prowl_document_get_level(prowl_document_file_get_document(document_file))->mode !=
          level->mode) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("%s: the file now holds another game; open it again"), path);
    return FALSE;
  }
  if (!document_file)
    document_file = prowl_project_add_document(self->project, path, &(FileVersion){.level = level});
  prowl_document_file_take_draft(document_file, draft, level);
  g_hash_table_add(self->recovered, document_file);
  prowl_project_take_reading(self->project, &(GPtrArray){0}, NULL);
  return TRUE;
}

ProwlProjectStore *prowl_project_store_new(const ProjectReading *reading) {
  ProwlProjectStore *self = g_object_new(PROWL_TYPE_PROJECT_STORE, NULL);
  self->project = prowl_project_new(reading);
  self->watch = folder_watch_new(reading->folder, (FolderWatchFunc)prowl_project_store_check, self);
  note_saved_def(self, reading->def, reading->stamp);
  note_seen(self, PROJECT_FILE_NAME, reading->stamp);
  for (guint i = 0; i < reading->files->len; i++)
    note_seen(self, g_array_index(reading->files, FileReading, i).path,
              g_array_index(reading->files, FileReading, i).version.stamp);
  g_signal_connect_object(self->project, "changed", G_CALLBACK(on_project_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->project, "state-changed", G_CALLBACK(report_state), self,
                          G_CONNECT_SWAPPED);
  on_project_changed(self);
  return self;
}
