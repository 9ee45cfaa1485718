#include "app/window/opener.h"

#include "app/page/saving.h"
#include "app/project/keeper.h"
#include "app/project/lookup.h"
#include "app/widgets/progress-dialog.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"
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
  GFile *sought;    /* a level whose project the user is choosing */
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
  LookupAim aim;
  GFile *sought; /* as for lookup_new() */
  /* Returns the window that now has the level, or NULL. */
  GtkWindow *(*use)(Opener *self, ReadRequest *request, const Finding *finding);
  Draft *draft;    /* when recovering */
  ProwlPage *page; /* when reloading */
  guint revision;  /* of its document */
};

static void request_free(gpointer data) {
  g_autofree ReadRequest *request = data;
  g_object_unref(request->file);
  g_clear_object(&request->sought);
  draft_free(request->draft);
}

static void on_reader_changed(Opener *self);

/* Each has a job of its own, so that a file that never answers holds up no other. */
static void start_reading(Opener *self) {
  G_STATIC_ASSERT((int)JOB_PROGRESS_FULL == (int)LEVEL_PROGRESS_FULL);
  static const JobWork work = {.work = lookup_run,
                               .free_input = (GDestroyNotify)lookup_free,
                               .free_result = (GDestroyNotify)finding_free};
  const ReadRequest *request = g_queue_peek_head(&self->requests);
  if (request && !self->reader) {
    g_autofree char *path = g_file_get_parse_name(request->file);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *heading = request->draft ? g_strdup(_("Recovering a Level"))
                                              : g_strdup_printf(_("Opening “%s”"), name);
    self->reader = prowl_job_new(&work);
    prowl_job_start(self->reader, lookup_new(gtk_window_get_application(self->window),
                                             request->file, request->aim, request->sought));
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
  const Finding *finding = prowl_job_get_result(reader);
  GtkWindow *holder = finding ? request->use(self, request, finding) : NULL;
  request_free(request);
  g_clear_pointer(&self->reader, prowl_job_drop);
  start_reading(self);
  g_application_unmark_busy(g_application_get_default());
  if (!self->reader)
    self->callbacks->finished(self->window, holder);
}

static void add_request(Opener *self, ReadRequest request) {
  g_object_ref(request.file);
  if (request.sought)
    g_object_ref(request.sought);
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
  g_clear_object(&self->sought);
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

static void explain_project(GtkWindow *window, const GError *error) {
  gtk_window_present(window);
  dialog_show_notice(window, _("Can’t Open the Project"), error->message);
}

/* The window that has the project. NULL if that has closed meanwhile, and it is read again. */
static GtkWindow *take_project(Opener *self, ReadRequest *request, const Finding *finding) {
  GtkWindow *holder = keeper_find_window(gtk_window_get_application(self->window), finding->folder);
  if (!holder && finding->project) {
    g_autoptr(ProwlProjectStore) store = prowl_project_store_new(finding->project);
    holder = self->callbacks->show_project(self->window, store);
  }
  if (!holder) {
    add_request(self, *request);
    request->draft = NULL;
  }
  return holder;
}

/* A path that a renamed level had, and that a new file has taken, belongs to that file. */
static void hold_level(ProwlProject *project, const Finding *finding) {
  g_autofree char *held = prowl_project_dup_disk_path(project, finding->path);
  if (finding->version && g_strcmp0(held, finding->path) != 0)
    prowl_project_add_document(project, finding->path, finding->version);
}

static GtkWindow *show_in_project(Opener *self, ReadRequest *request, const Finding *finding) {
  GtkWindow *holder = take_project(self, request, finding);
  if (!holder)
    return NULL;
  g_autoptr(GFile) file = g_file_get_child(finding->folder, PROJECT_FILE_NAME);
  recent_files_add(self->settings, file);
  if (finding->path) {
    hold_level(keeper_get_project(holder), finding);
    gtk_widget_activate_action(GTK_WIDGET(holder), "win.open-document", "s", finding->path);
  }
  gtk_window_present(holder);
  return holder;
}

static GtkWindow *show_file(Opener *self, ReadRequest *request, const Finding *finding);

static void on_folder_chosen(gpointer window, GFile *folder) {
  Opener *self = opener_of(window);
  g_autoptr(GFile) sought = g_steal_pointer(&self->sought);
  if (folder)
    add_request(self, (ReadRequest){.file = folder, .sought = sought, .use = show_file});
}

void opener_choose_project(Opener *self) {
  dialog_choose_folder(self->window, _("Choose the Project’s Folder"), self->sought,
                       on_folder_chosen, self->window);
}

static void on_folder_answered(gpointer window, const char *response, const char *uri) {
  Opener *self = opener_of(window);
  g_autoptr(GFile) file = g_file_new_for_uri(uri);
  if (g_str_equal(response, "alone")) {
    add_request(self, (ReadRequest){.file = file, .aim = LOOKUP_LEVEL, .use = show_file});
  } else if (g_str_equal(response, "choose")) {
    g_set_object(&self->sought, file);
    opener_choose_project(self);
  }
}

static void ask_for_folder(Opener *self, GFile *file, gboolean is_level) {
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *name = portal_name_file(file);
  g_autofree char *body = g_strdup_printf(
      _("%s needs other files of its project. Choose the project’s folder, so that Prowl may read "
        "them."),
      name);
  gtk_window_present(self->window);
  dialog_ask(self->window, is_level ? "needs_project" : "needs_folder", body, uri,
             on_folder_answered, self->window);
}

static GtkWindow *show_file(Opener *self, ReadRequest *request, const Finding *finding) {
  /* Only now, since it may have been opened while it was being read. */
  GtkWindow *holder = raise_window_with(self, request->file);
  if (holder)
    return holder;
  if (finding->needs_folder) {
    ask_for_folder(self, request->file, finding->version != NULL);
    return NULL;
  }
  if (finding->error && !finding->project_error)
    return explain(self, finding->error);
  if (finding->folder)
    return show_in_project(self, request, finding);
  /* A level that needs nothing from a damaged project still opens. */
  if (finding->version) {
    g_autoptr(ProwlDocumentFile) document_file =
        prowl_document_file_open(request->file, finding->version);
    recent_files_add(self->settings, request->file);
    holder = opener_show(self, document_file);
  }
  if (finding->project_error)
    explain_project(holder ? holder : self->window, finding->project_error);
  return holder;
}

void opener_open(Opener *self, GFile *file) {
  add_request(self, (ReadRequest){.file = file, .use = show_file});
}

static GtkWindow *add_level(Opener *self, ReadRequest *request, const Finding *finding) {
  ProwlProject *project = keeper_get_project(self->window);
  if (finding->error)
    return explain(self, finding->error);
  if (finding->path && finding->folder &&
      g_file_equal(finding->folder, prowl_project_get_folder(project))) {
    hold_level(project, finding);
    if (project_lists(project, finding->path))
      widget_show_message(self->window, _("The project has that level already"));
    project_list_level(project, finding->path);
  } else if (finding->version) {
    g_autofree char *file_name = g_file_get_parse_name(request->file);
    g_autofree char *stem = project_level_name(file_name);
    const char *name = level_settings(finding->version->level)->entity.name;
    g_free(project_add_new_level(project, finding->version->level, name ? name : stem, NULL));
  }
  return self->window;
}

void opener_add_to_project(Opener *self, GFile *file) {
  GFile *folder = prowl_project_get_folder(keeper_get_project(self->window));
  gboolean is_inside = g_file_has_prefix(file, folder) && !file_is_project_file(file);
  add_request(self, (ReadRequest){.file = file,
                                  .aim = is_inside ? LOOKUP_ANYTHING : LOOKUP_LEVEL,
                                  .use = add_level});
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

static GtkWindow *show_draft(Opener *self, ReadRequest *request, const Finding *finding) {
  if (finding->error)
    return explain(self, finding->error);
  g_autoptr(ProwlDocumentFile) document_file =
      prowl_document_file_recover(g_steal_pointer(&request->draft), finding->version->level);
  return opener_show(self, document_file);
}

static void recover_alone(Opener *self, Draft *draft) {
  add_request(self, (ReadRequest){.file = draft_get_file(draft),
                                  .aim = LOOKUP_LEVEL,
                                  .use = show_draft,
                                  .draft = draft});
}

/* If its project can't be read, the draft stays for another time. */
static GtkWindow *place_draft(Opener *self, ReadRequest *request, const Finding *finding) {
  g_autoptr(GError) error = NULL;
  if (finding->project_error)
    explain_project(self->window, finding->project_error);
  else if (!finding->folder)
    recover_alone(self, g_steal_pointer(&request->draft));
  GtkWindow *holder = finding->folder ? take_project(self, request, finding) : NULL;
  if (!holder)
    return NULL;
  gtk_window_present(holder);
  if (!prowl_project_store_recover(keeper_get_store(holder), request->draft, &error)) {
    dialog_show_notice(holder, _("Can’t Open the Level"), error->message);
    return holder;
  }
  request->draft = NULL;
  /* A type's change may have left a draft of every level, so only the first gets a tab. */
  g_autoptr(GList) pages = prowl_page_list_all(gtk_window_get_application(holder));
  gboolean has_tab = FALSE;
  for (GList *item = pages; item; item = item->next)
    has_tab |= prowl_page_get_window(item->data) == holder;
  if (finding->path && !has_tab)
    gtk_widget_activate_action(GTK_WIDGET(holder), "win.open-document", "s", finding->path);
  return holder;
}

static gboolean is_of_project_file(const Draft *draft) {
  return draft_get_original(draft) && file_is_project_file(draft_get_original(draft));
}

/* A project's own draft comes first, since it lists the levels that were never saved. */
static int compare_drafts(gconstpointer a, gconstpointer b) {
  return is_of_project_file(*(Draft *const *)b) - is_of_project_file(*(Draft *const *)a);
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
    if (draft_get_original(draft))
      add_request(self, (ReadRequest){.file = draft_get_original(draft),
                                      .aim = LOOKUP_PROJECT,
                                      .use = place_draft,
                                      .draft = draft});
    else
      recover_alone(self, draft);
  }
}

void opener_offer_drafts(Opener *self) {
  self->orphans = draft_claim_orphans();
  g_ptr_array_sort(self->orphans, compare_drafts);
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

static GtkWindow *apply_reload(Opener *self, ReadRequest *request, const Finding *finding) {
  const FileVersion *version = finding->version;
  const GError *error = finding->error;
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
                                  .aim = LOOKUP_LEVEL,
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
