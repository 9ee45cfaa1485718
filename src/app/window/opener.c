#include "app/window/opener.h"

#include "app/page/saving.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"
#include "formats/import/import.h"
#include "io/error.h"
#include "io/level-file.h"
#include "io/level-language.h"
#include "io/portal.h"

#define OPENER_KEY "prowl-opener"

struct Opener {
  GtkWindow *window;
  GSettings *settings;
  const OpenerCallbacks *callbacks;
  GPtrArray *orphans; /* the drafts on offer */
  GQueue requests;
  ProwlJob *reader; /* of the first of them */
};

Opener *opener_of(GtkWindow *window) {
  return g_object_get_data(G_OBJECT(window), OPENER_KEY);
}

GSettings *opener_get_settings(Opener *self) {
  return self->settings;
}

GtkWindow *opener_show(Opener *self, ProwlDocumentFile *document_file) {
  return self->callbacks->show(self->window, document_file);
}

typedef struct ReadRequest ReadRequest;
struct ReadRequest {
  GFile *file;
  /* One of `version` and `error` is NULL. Returns the window that now has the level, or NULL. */
  GtkWindow *(*use)(Opener *self, ReadRequest *request, const FileVersion *version,
                    const GError *error);
  Draft *draft;    /* when recovering */
  ProwlPage *page; /* when reloading */
  guint revision;  /* of its document */
};

static void request_free(gpointer data) {
  g_autofree ReadRequest *request = data;
  g_object_unref(request->file);
  draft_free(request->draft);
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

static void on_reader_changed(Opener *self);

/* Each has a job of its own, so that a file that never answers holds up no other. */
static void start_reading(Opener *self) {
  static const JobWork work = {.work = read_file,
                               .free_input = g_object_unref,
                               .free_result = (GDestroyNotify)file_version_free};
  const ReadRequest *request = g_queue_peek_head(&self->requests);
  if (request && !self->reader) {
    g_autofree char *path = g_file_get_parse_name(request->file);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *heading = request->draft ? g_strdup(_("Recovering a Level"))
                                              : g_strdup_printf(_("Opening “%s”"), name);
    self->reader = prowl_job_new(&work);
    prowl_job_start(self->reader, g_object_ref(request->file));
    prowl_progress_dialog_follow(self->reader, self->window, heading);
    g_signal_connect_swapped(self->reader, "changed", G_CALLBACK(on_reader_changed), self);
    g_application_mark_busy(g_application_get_default());
  }
}

static void on_reader_changed(Opener *self) {
  ProwlJob *reader = self->reader;
  if (prowl_job_is_running(reader))
    return;
  g_signal_handlers_disconnect_by_data(reader, self);
  ReadRequest *request = g_queue_pop_head(&self->requests);
  const FileVersion *version = prowl_job_get_result(reader);
  const GError *error = prowl_job_get_error(reader);
  GtkWindow *holder = version || error ? request->use(self, request, version, error) : NULL;
  request_free(request);
  g_clear_pointer(&self->reader, prowl_job_drop);
  start_reading(self);
  g_application_unmark_busy(g_application_get_default());
  if (!self->reader)
    self->callbacks->finished(self->window, holder);
}

static void add_request(Opener *self, ReadRequest request) {
  g_object_ref(request.file);
  g_queue_push_tail(&self->requests, g_memdup2(&request, sizeof request));
  start_reading(self);
}

Opener *opener_new(GtkWindow *window, GSettings *settings, const OpenerCallbacks *callbacks) {
  Opener *self = g_new(Opener, 1);
  *self = (Opener){.window = window, .settings = g_object_ref(settings), .callbacks = callbacks};
  g_object_set_data(G_OBJECT(window), OPENER_KEY, self);
  return self;
}

void opener_free(Opener *self) {
  if (self->reader) {
    g_signal_handlers_disconnect_by_data(self->reader, self);
    prowl_job_drop(self->reader);
    g_application_unmark_busy(g_application_get_default());
  }
  g_queue_clear_full(&self->requests, request_free);
  g_clear_pointer(&self->orphans, g_ptr_array_unref);
  g_object_set_data(G_OBJECT(self->window), OPENER_KEY, NULL);
  g_object_unref(self->settings);
  g_free(self);
}

static GtkWindow *explain(Opener *self, const GError *error) {
  gtk_window_present(self->window);
  dialog_show_notice(self->window, _("Can’t Open the Level"), error->message);
  return NULL;
}

static GtkWindow *raise_window_with(Opener *self, GFile *file) {
  g_autoptr(GList) pages = prowl_page_list_all(gtk_window_get_application(self->window));
  for (GList *item = pages; item; item = item->next) {
    GFile *held = prowl_page_get_file(item->data);
    if (held && g_file_equal(held, file)) {
      self->callbacks->present(item->data);
      return prowl_page_get_window(item->data);
    }
  }
  return NULL;
}

static GtkWindow *show_file(Opener *self, ReadRequest *request, const FileVersion *version,
                            const GError *error) {
  /* Only now, since it may have been opened while it was being read. */
  GtkWindow *holder = raise_window_with(self, request->file);
  if (holder || error)
    return holder ? holder : explain(self, error);
  g_autoptr(ProwlDocumentFile) document_file = prowl_document_file_open(request->file, version);
  recent_files_add(self->settings, request->file);
  return opener_show(self, document_file);
}

void opener_open(Opener *self, GFile *file) {
  add_request(self, (ReadRequest){.file = file, .use = show_file});
}

GtkWindow *opener_open_template(Opener *self, const char *name) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Level) level =
      *name ? level_load_translated_template(name, &error) : level_new_prepared(mode_at(0));
  if (error)
    return explain(self, error);
  g_autoptr(ProwlDocumentFile) document_file = prowl_document_file_new(level);
  return opener_show(self, document_file);
}

static GtkWindow *show_draft(Opener *self, ReadRequest *request, const FileVersion *version,
                             const GError *error) {
  if (error)
    return explain(self, error);
  g_autoptr(ProwlDocumentFile) document_file =
      prowl_document_file_recover(g_steal_pointer(&request->draft), version->level);
  return opener_show(self, document_file);
}

static void on_recovery_answered(gpointer window, const char *response, const char *text) {
  Opener *self = opener_of(window);
  g_autoptr(GPtrArray) orphans = self ? g_steal_pointer(&self->orphans) : NULL;
  for (guint i = 0; orphans && i < orphans->len; i++) {
    Draft *draft = orphans->pdata[i];
    if (g_str_equal(response, "discard"))
      draft_delete(draft);
    if (!g_str_equal(response, "recover"))
      continue;
    orphans->pdata[i] = NULL;
    add_request(self,
                (ReadRequest){.file = draft_get_file(draft), .use = show_draft, .draft = draft});
  }
}

void opener_offer_drafts(Opener *self) {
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
    dialog_ask(self->window, "recover", body->str, NULL, on_recovery_answered, self->window);
}

static guint revision_of(ProwlPage *page) {
  return prowl_document_get_revision(prowl_page_get_document(page));
}

static GtkWindow *apply_reload(Opener *self, ReadRequest *request, const FileVersion *version,
                               const GError *error) {
  ProwlPage *page = request->page;
  ProwlDocumentFile *document_file = prowl_page_get_document_file(page);
  g_autoptr(GError) refusal = NULL;
  /* The user has saved or edited meanwhile. */
  if (prowl_document_file_is_saving(document_file) ||
      !g_file_equal(request->file, prowl_page_get_file(page)))
    return self->window;
  if (version && revision_of(page) != request->revision &&
      prowl_document_file_is_modified(document_file)) {
    opener_offer_reload(page);
    return self->window;
  }
  prowl_editor_cancel(prowl_page_get_editor(page));
  if (version && !prowl_document_file_reload(document_file, version, &refusal))
    error = refusal;
  if (error) {
    prowl_document_file_mark_unsaved(document_file);
    dialog_show_notice(self->window, _("Can’t Reload the Changed File"), error->message);
  } else {
    prowl_page_show_message(page, _("Reloaded, because the file changed on disk"));
    prowl_document_file_check(document_file);
  }
  return self->window;
}

static void reload(ProwlPage *page) {
  Opener *self = opener_of(prowl_page_get_window(page));
  for (GList *item = g_queue_peek_nth_link(&self->requests, 1); item; item = item->next)
    if (((ReadRequest *)item->data)->page == page)
      return; /* that one has yet to start */
  add_request(self, (ReadRequest){.file = prowl_page_get_file(page),
                                  .use = apply_reload,
                                  .page = page,
                                  .revision = revision_of(page)});
}

static void on_change_answered(gpointer page, const char *response, const char *text) {
  if (g_str_equal(response, "reload"))
    reload(page);
}

void opener_offer_reload(ProwlPage *page) {
  dialog_withdraw(prowl_page_get_window(page), _("Can’t Reload the Changed File"), NULL);
  if (prowl_document_file_is_modified(prowl_page_get_document_file(page)))
    page_ask_about_file(page, "changed",
                        _("Another program has changed “%s”, and so have you. After a reload, Undo "
                          "brings your version back."),
                        on_change_answered);
  else
    reload(page);
}
