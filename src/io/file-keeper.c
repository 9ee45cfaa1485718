#include "io/file-keeper.h"

#include "io/disk.h"
#include "io/level-file.h"

enum { DRAFT_DELAY_MS = 1500, SETTLE_DELAY_MS = 200 };

#define NEVER_SAVED G_MAXUINT

struct _ProwlFileKeeper {
  GObject parent_instance;
  ProwlDocument *document;
  guint saved_revision;

  GFile *file;
  char *stamp;          /* of the version that the document came from */
  char *reported_stamp; /* of the last version announced */
  GFileMonitor *monitor;
  guint settle_source;

  Draft *draft;
  guint draft_source;
  gboolean draft_has_failed;
};

G_DEFINE_FINAL_TYPE(ProwlFileKeeper, prowl_file_keeper, G_TYPE_OBJECT)

static void finalize(GObject *object) {
  ProwlFileKeeper *self = PROWL_FILE_KEEPER(object);
  g_clear_handle_id(&self->settle_source, g_source_remove);
  g_clear_handle_id(&self->draft_source, g_source_remove);
  g_clear_object(&self->monitor);
  g_clear_object(&self->file);
  g_object_unref(self->document);
  draft_free(self->draft);
  g_free(self->stamp);
  g_free(self->reported_stamp);
  G_OBJECT_CLASS(prowl_file_keeper_parent_class)->finalize(object);
}

static void prowl_file_keeper_class_init(ProwlFileKeeperClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("state-changed", PROWL_TYPE_FILE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("changed-on-disk", PROWL_TYPE_FILE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  g_signal_new("draft-failed", PROWL_TYPE_FILE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void prowl_file_keeper_init(ProwlFileKeeper *self) {}

ProwlDocument *prowl_file_keeper_get_document(ProwlFileKeeper *self) {
  return self->document;
}
GFile *prowl_file_keeper_get_file(ProwlFileKeeper *self) {
  return self->file;
}

gboolean prowl_file_keeper_is_modified(ProwlFileKeeper *self) {
  return prowl_document_get_revision(self->document) != self->saved_revision;
}

void prowl_file_keeper_discard(ProwlFileKeeper *self) {
  g_clear_handle_id(&self->draft_source, g_source_remove);
  if (self->draft)
    draft_delete(self->draft);
}

static gboolean write_draft(gpointer data) {
  ProwlFileKeeper *self = data;
  g_autoptr(Level) level = prowl_document_snapshot(self->document);
  g_autoptr(GError) error = NULL;
  self->draft_source = 0;
  if (!self->draft)
    self->draft = draft_new();
  gboolean had_failed = self->draft_has_failed;
  self->draft_has_failed = !draft_write(self->draft, level, self->file, self->stamp, &error);
  if (self->draft_has_failed && !had_failed)
    g_signal_emit_by_name(self, "draft-failed", error->message);
  return G_SOURCE_REMOVE;
}

static void update_state(ProwlFileKeeper *self) {
  /* Further edits don't put the draft off, or steady work would never be drafted. */
  if (!prowl_file_keeper_is_modified(self))
    prowl_file_keeper_discard(self);
  else if (!self->draft_source)
    self->draft_source = g_timeout_add(DRAFT_DELAY_MS, write_draft, self);
  g_signal_emit_by_name(self, "state-changed");
}

void prowl_file_keeper_check(ProwlFileKeeper *self) {
  if (!self->file)
    return;
  g_autofree char *stamp = disk_stamp(self->file);
  if (g_strcmp0(stamp, self->stamp) == 0 || g_strcmp0(stamp, self->reported_stamp) == 0)
    return;
  g_free(self->reported_stamp);
  self->reported_stamp = g_strdup(stamp);
  if (stamp) {
    g_signal_emit_by_name(self, "changed-on-disk");
  } else {
    /* With the file gone, the document is the only copy. */
    self->saved_revision = NEVER_SAVED;
    update_state(self);
  }
}

static gboolean check_when_settled(gpointer data) {
  ProwlFileKeeper *self = data;
  self->settle_source = 0;
  prowl_file_keeper_check(self);
  return G_SOURCE_REMOVE;
}

static void on_file_event(ProwlFileKeeper *self) {
  g_clear_handle_id(&self->settle_source, g_source_remove);
  self->settle_source = g_timeout_add(SETTLE_DELAY_MS, check_when_settled, self);
}

/* Takes over the stamp. */
static void set_file(ProwlFileKeeper *self, GFile *file, char *stamp) {
  g_free(self->stamp);
  g_free(self->reported_stamp);
  self->stamp = stamp;
  self->reported_stamp = g_strdup(stamp);
  if (!g_set_object(&self->file, file))
    return;
  g_clear_object(&self->monitor);
  self->monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor)
    g_signal_connect_object(self->monitor, "changed", G_CALLBACK(on_file_event), self,
                            G_CONNECT_SWAPPED);
}

ProwlFileKeeper *prowl_file_keeper_new(const Level *level) {
  ProwlFileKeeper *self = g_object_new(PROWL_TYPE_FILE_KEEPER, NULL);
  self->document = prowl_document_new(level);
  /* After, so that whoever hears of the new state finds every cache of the document current. */
  g_signal_connect_object(self->document, "changed", G_CALLBACK(update_state), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

ProwlFileKeeper *prowl_file_keeper_open(GFile *file, GError **error) {
  g_autofree char *stamp = disk_stamp(file);
  g_autoptr(Level) level = level_load(file, error);
  if (!level)
    return NULL;
  ProwlFileKeeper *self = prowl_file_keeper_new(level);
  set_file(self, file, g_steal_pointer(&stamp));
  return self;
}

ProwlFileKeeper *prowl_file_keeper_recover(Draft *draft, GError **error) {
  g_autoptr(Level) level = level_load(draft_get_file(draft), error);
  if (!level)
    return NULL;
  ProwlFileKeeper *self = prowl_file_keeper_new(level);
  self->draft = draft;
  self->saved_revision = NEVER_SAVED;
  set_file(self, draft_get_original(draft), g_strdup(draft_get_stamp(draft)));
  return self;
}

static void mark_saved(ProwlFileKeeper *self, GFile *file, char *stamp) {
  set_file(self, file, stamp);
  self->saved_revision = prowl_document_get_revision(self->document);
  update_state(self);
}

gboolean prowl_file_keeper_save(ProwlFileKeeper *self, GFile *file, gboolean overwrite,
                                GError **error) {
  g_autofree char *stamp = disk_stamp(file);
  if (!overwrite && stamp && self->file && g_file_equal(file, self->file) &&
      g_strcmp0(stamp, self->stamp) != 0) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("%s: another program has changed the file"), g_file_peek_path(file));
    return FALSE;
  }
  g_autoptr(Level) level = prowl_document_snapshot(self->document);
  if (!level_save(level, file, error))
    return FALSE;
  mark_saved(self, file, disk_stamp(file));
  return TRUE;
}

gboolean prowl_file_keeper_reload(ProwlFileKeeper *self, GError **error) {
  g_autofree char *stamp = disk_stamp(self->file);
  g_autoptr(Level) level = level_load(self->file, error);
  if (level && level->mode != prowl_document_get_level(self->document)->mode) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("%s: the file now holds another game; open it again"),
                g_file_peek_path(self->file));
    g_clear_pointer(&level, level_unref);
  }
  if (!level) {
    self->saved_revision = NEVER_SAVED; /* the document is the only good copy */
    update_state(self);
    return FALSE;
  }
  prowl_document_replace(self->document, level, _("Reload"));
  mark_saved(self, self->file, g_steal_pointer(&stamp));
  return TRUE;
}
