/* Reading levels off the main loop, one after another: to open, to recover and to reload them. */
#include "app/widgets/progress-dialog.h"
#include "app/window/window-private.h"
#include "formats/import/import.h"
#include "io/error.h"
#include "io/level-file.h"
#include "io/level-language.h"
#include "io/portal.h"

typedef struct Reading Reading;
struct Reading {
  GFile *file;
  /* One of `version` and `error` is NULL. Returns the window that now has the level, or NULL. */
  ProwlWindow *(*use)(ProwlWindow *self, Reading *reading, const FileVersion *version,
                      const GError *error);
  Draft *draft;   /* when recovering */
  guint revision; /* of the document, when reloading */
};

static void reading_free(gpointer data) {
  g_autofree Reading *reading = data;
  g_object_unref(reading->file);
  draft_free(reading->draft);
}

static gpointer read_file(gpointer file, GCancellable *cancellable, int *progress, GError **error) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)LEVEL_PROGRESS_FULL);
  FileVersion *version = file_version_read(file, cancellable, progress, error);
  if (!version && !g_cancellable_is_cancelled(cancellable) && import_recognises(file)) {
    g_autofree char *name = portal_name_file(file);
    g_clear_error(error);
    g_set_error(
        error, PROWL_FILE_ERROR, PROWL_FILE_ERROR_CONTENT,
        _("%s is a Tiled or LDtk map. Choose Import in the main menu to make a level of it."),
        name);
  }
  return version;
}

static void on_reader_changed(ProwlWindow *self);

/* Each has a job of its own, so that a file that never answers holds up no other. */
static void start_reading(ProwlWindow *self) {
  static const JobWork work = {read_file, g_object_unref, (GDestroyNotify)file_version_free};
  const Reading *reading = g_queue_peek_head(&self->readings);
  if (reading && !self->reader) {
    g_autofree char *path = g_file_get_parse_name(reading->file);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *heading = reading->draft ? g_strdup(_("Recovering a Level"))
                                              : g_strdup_printf(_("Opening “%s”"), name);
    self->reader = prowl_job_new(&work);
    prowl_job_start(self->reader, g_object_ref(reading->file));
    prowl_progress_dialog_follow(self->reader, self, heading);
    connect_method(self->reader, "changed", on_reader_changed, self);
  }
  window_refresh_busy(self);
}

static void on_reader_changed(ProwlWindow *self) {
  ProwlJob *reader = self->reader;
  if (prowl_job_is_running(reader))
    return;
  g_signal_handlers_disconnect_by_data(reader, self);
  Reading *reading = g_queue_pop_head(&self->readings);
  const FileVersion *version = prowl_job_get_result(reader);
  const GError *error = prowl_job_get_error(reader);
  ProwlWindow *holder = version || error ? reading->use(self, reading, version, error) : NULL;
  reading_free(reading);
  g_clear_pointer(&self->reader, prowl_job_drop);
  start_reading(self);
  if (!self->reader)
    g_signal_emit_by_name(self, "opened", holder);
}

static void add_reading(ProwlWindow *self, Reading reading) {
  g_object_ref(reading.file);
  g_queue_push_tail(&self->readings, g_memdup2(&reading, sizeof reading));
  start_reading(self);
}

void window_stop_reading(ProwlWindow *self) {
  if (self->reader)
    g_signal_handlers_disconnect_by_data(self->reader, self);
  g_clear_pointer(&self->reader, prowl_job_drop);
  g_queue_clear_full(&self->readings, reading_free);
}

static ProwlWindow *explain(ProwlWindow *self, const GError *error) {
  gtk_window_present(GTK_WINDOW(self));
  dialog_tell(self, _("Can’t Open the Level"), error->message);
  return NULL;
}

static ProwlWindow *raise_window_with(ProwlWindow *self, GFile *file) {
  for (GList *item = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));
       item; item = item->next) {
    ProwlWindow *window = PROWL_IS_WINDOW(item->data) ? item->data : NULL;
    GFile *held = window && window->keeper ? prowl_file_keeper_get_file(window->keeper) : NULL;
    if (held && g_file_equal(held, file)) {
      gtk_window_present(GTK_WINDOW(window));
      return window;
    }
  }
  return NULL;
}

static ProwlWindow *show_file(ProwlWindow *self, Reading *reading, const FileVersion *version,
                              const GError *error) {
  /* Only now, since it may have been opened while it was being read. */
  ProwlWindow *holder = raise_window_with(self, reading->file);
  if (holder || error)
    return holder ? holder : explain(self, error);
  g_autoptr(ProwlFileKeeper) keeper = prowl_file_keeper_open(reading->file, version);
  recent_files_add(self->settings, reading->file);
  return window_show_level(self, keeper);
}

void prowl_window_open(ProwlWindow *self, GFile *file) {
  add_reading(self, (Reading){file, .use = show_file});
}

ProwlWindow *prowl_window_open_template(ProwlWindow *self, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level =
      *name ? level_load_translated_template(name, &error) : level_new(mode_at(0));
  if (error)
    return explain(self, error);
  g_autoptr(ProwlFileKeeper) keeper = prowl_file_keeper_new(level);
  return window_show_level(self, keeper);
}

static ProwlWindow *show_draft(ProwlWindow *self, Reading *reading, const FileVersion *version,
                               const GError *error) {
  if (error)
    return explain(self, error);
  g_autoptr(ProwlFileKeeper) keeper =
      prowl_file_keeper_recover(g_steal_pointer(&reading->draft), version->level);
  return window_show_level(self, keeper);
}

static void on_recovery_answered(gpointer window, const char *response, const char *text) {
  ProwlWindow *self = window;
  g_autoptr(GPtrArray) orphans = g_steal_pointer(&self->orphans);
  for (guint i = 0; orphans && i < orphans->len; i++) {
    Draft *draft = orphans->pdata[i];
    if (g_str_equal(response, "discard"))
      draft_delete(draft);
    if (!g_str_equal(response, "recover"))
      continue;
    orphans->pdata[i] = NULL;
    add_reading(self, (Reading){draft_get_file(draft), show_draft, .draft = draft});
  }
}

void prowl_window_offer_drafts(ProwlWindow *self) {
  self->orphans = draft_claim_orphans();
  g_autoptr(GString) body = g_string_new(
      _("Prowl ended before these levels were saved. Your files are untouched until you save."));
  for (guint i = 0; i < self->orphans->len; i++) {
    GFile *original = draft_get_original(self->orphans->pdata[i]);
    g_autofree char *name =
        original ? portal_name_file(original) : g_strdup(_("A level that was never saved"));
    g_string_append_printf(body, "%s%s", i ? "\n" : "\n\n", name);
  }
  if (self->orphans->len)
    dialog_ask(self, "recover", body->str, NULL, on_recovery_answered);
}

static guint revision_of(ProwlWindow *self) {
  return prowl_document_get_revision(prowl_editor_get_document(self->editor));
}

static ProwlWindow *take_in(ProwlWindow *self, Reading *reading, const FileVersion *version,
                            const GError *error) {
  g_autoptr(GError) refusal = NULL;
  /* The user has saved or edited meanwhile. */
  if (prowl_file_keeper_is_saving(self->keeper) ||
      !g_file_equal(reading->file, prowl_file_keeper_get_file(self->keeper)))
    return self;
  if (version && revision_of(self) != reading->revision &&
      prowl_file_keeper_is_modified(self->keeper)) {
    window_offer_reload(self);
    return self;
  }
  prowl_editor_cancel(self->editor);
  if (version && !prowl_file_keeper_reload(self->keeper, version, &refusal))
    error = refusal;
  if (error) {
    prowl_file_keeper_mark_unsaved(self->keeper);
    dialog_tell(self, _("Can’t Reload the Changed File"), error->message);
  } else {
    window_toast(self, _("Reloaded, because the file changed on disk"));
    prowl_file_keeper_check(self->keeper);
  }
  return self;
}

void window_reload(ProwlWindow *self) {
  for (GList *item = g_queue_peek_nth_link(&self->readings, 1); item; item = item->next)
    if (((Reading *)item->data)->use == take_in)
      return; /* that one has yet to start */
  add_reading(self, (Reading){prowl_file_keeper_get_file(self->keeper), take_in,
                              .revision = revision_of(self)});
}
