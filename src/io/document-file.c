#include "io/document-file.h"

#include "io/disk.h"
#include "io/level-file.h"
#include "io/portal.h"
#include "io/project-library.h"
#include "io/work-queue.h"

enum { DRAFT_DELAY_MS = 1500, SETTLE_DELAY_MS = 200 };

struct _ProwlDocumentFile {
  GObject parent_instance;
  ProwlDocument *document;
  SavePoint saved;
  guint unsaved_marks; /* how often it became modified with no step */
  gboolean is_member;

  GPtrArray *sources; /* of GFile */
  GFile *file;
  char *stamp;          /* of the version that the document came from */
  char *reported_stamp; /* of the last version announced */
  GFileMonitor *monitor;
  guint settle_source;

  WorkQueue *writer;
  GQueue saves; /* the file of each, or NULL for its own; the first is under way */

  Draft *draft; /* only the writer's thread touches it */
  guint draft_source;
  gboolean is_drafting, draft_has_failed;
};

G_DEFINE_FINAL_TYPE(ProwlDocumentFile, prowl_document_file, G_TYPE_OBJECT)

FileVersion *file_version_read(GFile *file, GCancellable *cancellable, int *progress,
                               GError **error) {
  /* The stamp comes first, so that a change during the reading is noticed later. */
  g_autofree char *stamp = disk_stamp(file);
  Level *level = project_load_level(
      file, (LoadOptions){.cancellable = cancellable, .progress = progress}, error);
  if (!level)
    return NULL;
  FileVersion *version = g_new(FileVersion, 1);
  *version = (FileVersion){.level = level, .stamp = g_steal_pointer(&stamp)};
  return version;
}

void file_version_free(FileVersion *version) {
  level_unref(version->level);
  g_free(version->stamp);
  g_free(version);
}

static void finalize(GObject *object) {
  ProwlDocumentFile *self = PROWL_DOCUMENT_FILE(object);
  work_queue_free(self->writer);
  g_queue_remove_all(&self->saves, NULL);
  g_queue_clear_full(&self->saves, g_object_unref);
  g_clear_handle_id(&self->settle_source, g_source_remove);
  g_clear_handle_id(&self->draft_source, g_source_remove);
  g_clear_object(&self->monitor);
  g_clear_object(&self->file);
  g_ptr_array_unref(self->sources);
  g_object_unref(self->document);
  draft_free(self->draft);
  g_free(self->stamp);
  g_free(self->reported_stamp);
  G_OBJECT_CLASS(prowl_document_file_parent_class)->finalize(object);
}

static void prowl_document_file_class_init(ProwlDocumentFileClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("state-changed", PROWL_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("saved", PROWL_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_ERROR);
  g_signal_new("changed-on-disk", PROWL_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("draft-failed", PROWL_TYPE_DOCUMENT_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void prowl_document_file_init(ProwlDocumentFile *self) {
  self->writer = work_queue_new();
  self->sources = g_ptr_array_new_with_free_func(g_object_unref);
}

ProwlDocument *prowl_document_file_get_document(ProwlDocumentFile *self) {
  return self->document;
}
GFile *prowl_document_file_get_file(ProwlDocumentFile *self) {
  return self->file;
}

void prowl_document_file_add_source(ProwlDocumentFile *self, GFile *file) {
  g_ptr_array_add(self->sources, g_object_ref(file));
}

gboolean prowl_document_file_has_file(ProwlDocumentFile *self, GFile *file) {
  return self->file && (g_file_equal(file, self->file) || disk_find_replaced(file, &self->file, 1));
}

gboolean prowl_document_file_check_output(ProwlDocumentFile *self, GFile *output, GError **error) {
  GFile *source = disk_find_replaced(output, (GFile **)self->sources->pdata, self->sources->len);
  if (!source && !prowl_document_file_has_file(self, output))
    return TRUE;
  g_autofree char *name = portal_name_file(source ? source : self->file);
  g_set_error(
      error, G_IO_ERROR, G_IO_ERROR_EXISTS,
      source
          ? _("That would replace %s, which an open level was imported from. Choose another file.")
          : _("That would replace the open level %s. Choose another file."),
      name);
  return FALSE;
}

SavePoint prowl_document_file_get_save_point(ProwlDocumentFile *self) {
  return (SavePoint){.step = prowl_document_get_undo_stamp(self->document),
                     .unsaved_marks = self->unsaved_marks};
}

gboolean prowl_document_file_is_modified(ProwlDocumentFile *self) {
  SavePoint now = prowl_document_file_get_save_point(self);
  return now.step != self->saved.step || now.unsaved_marks != self->saved.unsaved_marks;
}

gboolean prowl_document_file_is_saving(ProwlDocumentFile *self) {
  return self->saves.length > 0;
}

void prowl_document_file_discard(ProwlDocumentFile *self) {
  g_clear_handle_id(&self->draft_source, g_source_remove);
  if (self->draft)
    work_queue_add(self->writer, (WorkFunc)draft_delete, NULL, self->draft, NULL);
}

/* A draft or a save on its way. The writer's thread leaves `document_file` alone. */
typedef struct {
  ProwlDocumentFile *document_file;
  Level *level;
  SavePoint point;
  GFile *file;
  char *stamp;
  gboolean overwrites;
  Draft *draft;
  GError *error;
} WriteJob;

static void write_job_free(gpointer data) {
  g_autofree WriteJob *job = data;
  level_unref(job->level);
  g_clear_object(&job->file);
  g_free(job->stamp);
  g_clear_error(&job->error);
}

/* With no `target`, it is about the document file's own file. */
static void start_writing(ProwlDocumentFile *self, GFile *target, WorkFunc work, WorkFunc done) {
  GFile *file = target ? target : self->file;
  WriteJob *job = g_new(WriteJob, 1);
  *job = (WriteJob){.document_file = self,
                    .level = prowl_document_snapshot(self->document),
                    .point = prowl_document_file_get_save_point(self),
                    .stamp = g_strdup(self->stamp),
                    .overwrites = target != NULL,
                    .draft = self->draft};
  g_set_object(&job->file, file);
  work_queue_add(self->writer, work, done, job, write_job_free);
}

static void write_draft(gpointer data) {
  WriteJob *job = data;
  draft_write(job->draft, job->level, job->file, job->stamp, &job->error);
}

static void on_drafted(gpointer data) {
  const WriteJob *job = data;
  ProwlDocumentFile *self = job->document_file;
  gboolean had_failed = self->draft_has_failed;
  self->is_drafting = FALSE;
  self->draft_has_failed = job->error != NULL;
  if (job->error && !had_failed)
    g_signal_emit_by_name(self, "draft-failed", job->error->message);
}

static gboolean start_draft(gpointer data) {
  ProwlDocumentFile *self = data;
  if (self->is_drafting)
    return G_SOURCE_CONTINUE; /* or they would pile up behind a slow disk */
  self->draft_source = 0;
  self->is_drafting = TRUE;
  if (!self->draft)
    self->draft = draft_new();
  start_writing(self, NULL, write_draft, on_drafted);
  return G_SOURCE_REMOVE;
}

static void update_state(ProwlDocumentFile *self) {
  /* Further edits don't put the draft off, or steady work would never be drafted. */
  if (!prowl_document_file_is_modified(self))
    prowl_document_file_discard(self);
  else if (!self->draft_source)
    self->draft_source = g_timeout_add(DRAFT_DELAY_MS, start_draft, self);
  g_signal_emit_by_name(self, "state-changed");
}

void prowl_document_file_mark_unsaved(ProwlDocumentFile *self) {
  self->unsaved_marks++;
  update_state(self);
}

void prowl_document_file_check(ProwlDocumentFile *self) {
  if (!self->file || self->is_member || prowl_document_file_is_saving(self))
    return;
  g_autofree char *stamp = disk_stamp(self->file);
  if (g_strcmp0(stamp, self->stamp) == 0 || g_strcmp0(stamp, self->reported_stamp) == 0)
    return;
  g_free(self->reported_stamp);
  self->reported_stamp = g_strdup(stamp);
  if (stamp)
    g_signal_emit_by_name(self, "changed-on-disk");
  else
    prowl_document_file_mark_unsaved(self);
}

static gboolean check_when_settled(gpointer data) {
  ProwlDocumentFile *self = data;
  if (prowl_document_file_is_saving(self))
    return G_SOURCE_CONTINUE;
  self->settle_source = 0;
  prowl_document_file_check(self);
  return G_SOURCE_REMOVE;
}

static void on_file_event(ProwlDocumentFile *self) {
  g_clear_handle_id(&self->settle_source, g_source_remove);
  self->settle_source = g_timeout_add(SETTLE_DELAY_MS, check_when_settled, self);
}

/* Takes over the stamp. */
static void set_file(ProwlDocumentFile *self, GFile *file, char *stamp) {
  g_free(self->stamp);
  g_free(self->reported_stamp);
  self->stamp = stamp;
  self->reported_stamp = g_strdup(stamp);
  if (!g_set_object(&self->file, file) || self->is_member)
    return;
  g_clear_object(&self->monitor);
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_event), self,
                            G_CONNECT_SWAPPED);
}

ProwlDocumentFile *prowl_document_file_new(const Level *level) {
  ProwlDocumentFile *self = g_object_new(PROWL_TYPE_DOCUMENT_FILE, NULL);
  self->document = prowl_document_new(level);
  /* After, so that whoever hears of the new state finds every cache of the document current. */
  g_signal_connect_object(self->document, "changed", G_CALLBACK(update_state), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

ProwlDocumentFile *prowl_document_file_open(GFile *file, const FileVersion *version) {
  ProwlDocumentFile *self = prowl_document_file_new(version->level);
  set_file(self, file, g_strdup(version->stamp));
  return self;
}

ProwlDocumentFile *prowl_document_file_recover(Draft *draft, const Level *level) {
  ProwlDocumentFile *self = prowl_document_file_new(level);
  self->draft = draft;
  self->unsaved_marks++;
  set_file(self, draft_get_original(draft), g_strdup(draft_get_stamp(draft)));
  return self;
}

static void write_file(gpointer data) {
  WriteJob *job = data;
  g_autofree char *found = disk_stamp(job->file);
  g_autofree char *name = portal_name_file(job->file);
  if (!job->overwrites && found && g_strcmp0(found, job->stamp) != 0)
    g_set_error(&job->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("%s: another program has changed the file"), name);
  if (job->error || !level_save(job->level, job->file, &job->error))
    return;
  g_free(job->stamp);
  job->stamp = disk_stamp(job->file);
  if (job->draft)
    draft_delete(job->draft); /* any later one is still behind this in the queue */
}

static void on_saved(gpointer data) {
  WriteJob *job = data;
  g_autoptr(ProwlDocumentFile) self = g_object_ref(job->document_file); /* a listener may let go */
  g_assert(prowl_document_file_is_saving(self));
  g_autoptr(GFile) target = g_queue_pop_head(&self->saves);
  if (job->error) {
    g_queue_remove_all(&self->saves, NULL); /* they counted on this one */
  } else {
    set_file(self, job->file, g_steal_pointer(&job->stamp));
    self->saved = job->point;
  }
  if (prowl_document_file_is_saving(self))
    start_writing(self, g_queue_peek_head(&self->saves), write_file, on_saved);
  update_state(self);
  g_signal_emit_by_name(self, "saved", job->error);
}

/* A save starts only after the one before it, which decides the file and its stamp. */
static void add_save(ProwlDocumentFile *self, GFile *target) {
  if (!target && self->saves.length > 1)
    return; /* the one that waits has yet to take its snapshot */
  g_queue_push_tail(&self->saves, target);
  if (self->saves.length == 1)
    start_writing(self, target, write_file, on_saved);
  g_signal_emit_by_name(self, "state-changed");
}

void prowl_document_file_save(ProwlDocumentFile *self) {
  add_save(self, NULL);
}
void prowl_document_file_save_as(ProwlDocumentFile *self, GFile *file) {
  add_save(self, g_object_ref(file));
}

gboolean prowl_document_file_reload(ProwlDocumentFile *self, const FileVersion *version,
                                    GError **error) {
  if (version->level->mode != prowl_document_get_level(self->document)->mode) {
    g_autofree char *name = portal_name_file(self->file);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("%s: the file now holds another game; open it again"), name);
    return FALSE;
  }
  prowl_document_replace(self->document, version->level, _("Reload"));
  set_file(self, self->file, g_strdup(version->stamp));
  self->saved = prowl_document_file_get_save_point(self);
  update_state(self);
  return TRUE;
}

ProwlDocumentFile *prowl_document_file_new_member(GFile *file, const FileVersion *version) {
  ProwlDocumentFile *self = prowl_document_file_new(version->level);
  self->is_member = TRUE;
  set_file(self, file, g_strdup(version->stamp));
  return self;
}

const char *prowl_document_file_get_stamp(ProwlDocumentFile *self) {
  return self->stamp;
}

void prowl_document_file_note_saved(ProwlDocumentFile *self, GFile *file, const char *stamp,
                                    SavePoint point) {
  set_file(self, file, g_strdup(stamp));
  self->saved = point;
  update_state(self);
}

void prowl_document_file_take_draft(ProwlDocumentFile *self, Draft *draft, const Level *level) {
  if (self->draft)
    work_queue_add(self->writer, (WorkFunc)draft_delete, NULL, self->draft,
                   (GDestroyNotify)draft_free);
  self->draft = draft;
  self->unsaved_marks++;
  set_file(self, self->file, g_strdup(draft_get_stamp(draft)));
  prowl_document_replace(self->document, level, _("Recover"));
  update_state(self);
}
