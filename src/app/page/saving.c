#include "app/page/saving.h"

#include "app/project/keeper.h"
#include "app/widgets/widgets.h"
#include "io/level-file.h"
#include "io/portal.h"

#define CLOSES_KEY "prowl-closes-after-save"

static const FileType level_to_save = {
    .title = N_("Save Level"), .label = N_("Prowl Levels"), .patterns = "*" LEVEL_SUFFIX};

enum { MAX_RECENT = 8 };

void recent_files_add(GSettings *settings, GFile *file) {
  g_auto(GStrv) old = g_settings_get_strv(settings, "recent-files");
  g_autofree char *uri = g_file_get_uri(file);
  const char *uris[MAX_RECENT + 1] = {uri};
  for (int i = 0, count = 1; old[i] && count < MAX_RECENT; i++)
    if (!g_str_equal(old[i], uri))
      uris[count++] = old[i];
  g_settings_set_strv(settings, "recent-files", uris);
}

static gboolean closes_after_save(ProwlPage *page) {
  return g_object_get_data(G_OBJECT(page), CLOSES_KEY) != NULL;
}

static void set_closes_after_save(ProwlPage *page, gboolean closes) {
  g_object_set_data(G_OBJECT(page), CLOSES_KEY, closes ? page : NULL);
}

void page_ask_about_file(ProwlPage *page, const char *id, const char *format, AlertFunc answer) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  g_autofree char *name = prowl_page_dup_name(page);
  g_autofree char *body = g_strdup_printf(format, name);
  dialog_ask(prowl_page_get_window(page), id, body, NULL, answer, page);
}

static void on_overwrite_answered(gpointer page, const char *response, const char *text);

static void on_saved(ProwlPage *page, const GError *error) {
  if (!error) {
    dialog_withdraw(prowl_page_get_window(page), "changed", page);
    recent_files_add(prowl_page_get_settings(page), prowl_page_get_file(page));
    if (closes_after_save(page))
      gtk_window_close(prowl_page_get_window(page));
  } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    page_ask_about_file(
        page, "overwrite",
        _("Another program has changed “%s” since it was opened. Saving over it would "
          "lose those changes."),
        on_overwrite_answered);
  } else {
    set_closes_after_save(page, FALSE);
    dialog_show_notice(prowl_page_get_window(page), _("Can’t Save the Level"), error->message);
  }
}

gboolean window_check_output(GtkWindow *window, GFile *file, const char *heading) {
  g_autoptr(GError) error = NULL;
  GtkApplication *application = gtk_window_get_application(window);
  g_autoptr(GList) pages = prowl_page_list_all(application);
  gboolean is_free = keeper_check_output(application, file, &error);
  for (GList *item = pages; is_free && item; item = item->next)
    is_free =
        prowl_document_file_check_output(prowl_page_get_document_file(item->data), file, &error);
  if (!is_free)
    dialog_show_notice(window, heading, error->message);
  return is_free;
}

static void on_save_file_chosen(gpointer page, GFile *file) {
  if (file && (prowl_document_file_has_file(prowl_page_get_document_file(page), file) ||
               window_check_output(prowl_page_get_window(page), file, _("Can’t Save the Level"))))
    prowl_document_file_save_as(prowl_page_get_document_file(page), file);
  else
    set_closes_after_save(page, FALSE);
}

char *page_suggest_name(ProwlPage *page, const char *suffix) {
  g_return_val_if_fail(PROWL_IS_PAGE(page), NULL);
  g_autofree char *name = prowl_page_dup_name(page);
  g_autofree char *stem = prowl_page_get_file(page)
                              ? g_strdup(name)
                              : g_utf8_strdown(g_strdelimit(name, " /", '-'), -1);
  if (g_str_has_suffix(stem, LEVEL_SUFFIX))
    stem[strlen(stem) - strlen(LEVEL_SUFFIX)] = '\0';
  return g_strconcat(stem, suffix, NULL);
}

void page_save_as(ProwlPage *page) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  g_autofree char *name = page_suggest_name(page, LEVEL_SUFFIX);
  dialog_choose_file(prowl_page_get_window(page), &level_to_save, name, prowl_page_get_file(page),
                     on_save_file_chosen, page);
}

static void on_overwrite_answered(gpointer page, const char *response, const char *text) {
  if (g_str_equal(response, "save-as"))
    page_save_as(page);
  else
    on_save_file_chosen(page,
                        g_str_equal(response, "overwrite") ? prowl_page_get_file(page) : NULL);
}

void page_save(ProwlPage *page) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  GFile *file = prowl_page_get_file(page);
  if (file && !portal_has_withdrawn(file))
    prowl_document_file_save(prowl_page_get_document_file(page));
  else
    page_save_as(page);
}

static void on_closing_answered(gpointer page, const char *response, const char *text) {
  set_closes_after_save(page, g_str_equal(response, "save"));
  if (closes_after_save(page)) {
    page_save(page);
  } else if (g_str_equal(response, "discard")) {
    prowl_document_file_discard(prowl_page_get_document_file(page));
    gtk_window_destroy(prowl_page_get_window(page));
  }
}

gboolean page_ask_before_closing(ProwlPage *page) {
  g_return_val_if_fail(PROWL_IS_PAGE(page), FALSE);
  /* A save may yet fail, or be overtaken by an edit. */
  set_closes_after_save(page, prowl_document_file_is_saving(prowl_page_get_document_file(page)));
  if (closes_after_save(page))
    return TRUE;
  if (!prowl_document_file_is_modified(prowl_page_get_document_file(page)))
    return FALSE;
  page_ask_about_file(page, "unsaved",
                      _("“%s” has changes that are not saved. They will be lost for good."),
                      on_closing_answered);
  return TRUE;
}

static void on_draft_failed(ProwlPage *page, const char *message) {
  dialog_show_notice(prowl_page_get_window(page), _("Can’t Keep a Draft of Unsaved Work"), message);
}

void page_watch_saves(ProwlPage *page) {
  g_return_if_fail(PROWL_IS_PAGE(page));
  connect_method(prowl_page_get_document_file(page), "saved", on_saved, page);
  connect_method(prowl_page_get_document_file(page), "draft-failed", on_draft_failed, page);
}
