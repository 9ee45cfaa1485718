#include "app/window/file-actions.h"

#include "app/export/export.h"
#include "app/import/import-dialog.h"
#include "app/page/saving.h"
#include "app/project/keeper.h"
#include "app/project/lookup.h"
#include "app/project/new-project-dialog.h"
#include "app/widgets/widgets.h"
#include "app/window/action.h"
#include "app/window/difficulty-actions.h"
#include "app/window/opener.h"
#include "app/window/picture-actions.h"
#include "io/level-file.h"

static const FileType level_to_open = {.title = N_("Open Level"),
                                       .label = N_("Prowl Levels and Projects"),
                                       .patterns = "*" LEVEL_SUFFIX " " PROJECT_FILE_NAME};
static const FileType level_to_add = {
    .title = N_("Add Level"), .label = N_("Prowl Levels"), .patterns = "*" LEVEL_SUFFIX};
static const FileType maps = {.title = N_("Import Map"),
                              .label = N_("Tiled and LDtk Maps"),
                              .patterns = "*.tmx *.tmj *.json *.ldtk *.ldtkl"};

static GtkWindow *window_of(ProwlWorkspace *self) {
  return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static void on_imported(GtkWindow *window, const Level *level, const GPtrArray *inputs) {
  g_autoptr(ProwlDocumentFile) document_file = prowl_document_file_new(level);
  for (guint i = 0; i < inputs->len; i++)
    prowl_document_file_add_source(document_file, inputs->pdata[i]);
  prowl_document_file_mark_unsaved(document_file);
  opener_show(opener_of(window), document_file);
}

static void import_map(gpointer window, GFile *file) {
  if (!file)
    return;
  ProwlImportDialog *dialog =
      prowl_import_dialog_new(window, file, opener_get_settings(opener_of(window)));
  connect_method(dialog, "imported", on_imported, window);
  gtk_window_present(GTK_WINDOW(dialog));
}

static void on_open_file_chosen(gpointer window, GFile *file) {
  if (file)
    opener_open(opener_of(window), file);
}

WORKSPACE_ACTION(on_open) {
  dialog_choose_file(window_of(self), &level_to_open, NULL,
                     self->page ? prowl_page_get_file(self->page) : NULL, on_open_file_chosen,
                     window_of(self));
}

WORKSPACE_ACTION(on_open_recent) {
  g_autoptr(GFile) file = g_file_new_for_uri(target);
  opener_open(opener_of(window_of(self)), file);
}

WORKSPACE_ACTION(on_open_project) {
  opener_choose_project(opener_of(window_of(self)));
}

WORKSPACE_ACTION(on_new_project) {
  GtkWindow *dialog =
      g_object_new(PROWL_TYPE_NEW_PROJECT_DIALOG, "transient-for", window_of(self), NULL);
  connect_method(dialog, "created", on_open_file_chosen, window_of(self));
  gtk_window_present(dialog);
}

static void on_level_to_add_chosen(gpointer window, GFile *file) {
  if (file)
    opener_add_to_project(opener_of(window), file);
}

WORKSPACE_ACTION(on_add_existing_level) {
  g_autoptr(GFile) near =
      g_file_get_child(prowl_project_get_folder(keeper_get_project(self)), PROJECT_FILE_NAME);
  dialog_choose_file(window_of(self), &level_to_add, NULL, near, on_level_to_add_chosen,
                     window_of(self));
}

WORKSPACE_ACTION(on_new_level) {
  opener_open_template(opener_of(window_of(self)), target);
}
WORKSPACE_ACTION(on_save) {
  if (keeper_get_store(self))
    prowl_project_store_save(keeper_get_store(self), FALSE);
  else
    page_save(self->page);
}
WORKSPACE_ACTION(on_save_as) {
  page_save_as(self->page);
}

WORKSPACE_ACTION(on_import) {
  dialog_choose_file(window_of(self), &maps, NULL, NULL, import_map, window_of(self));
}
WORKSPACE_ACTION(on_export) {
  page_export(self->page, FALSE);
}
WORKSPACE_ACTION(on_export_again) {
  page_export(self->page, TRUE);
}

static gboolean on_drop(ProwlWorkspace *self, const GValue *value, double x, double y) {
  g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
  for (GSList *item = files; item; item = item->next) {
    g_autofree char *name = g_file_get_basename(item->data);
    gboolean is_folder =
        g_file_query_file_type(item->data, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
    if (is_folder && difficulty_actions_take_drop(self, item->data))
      continue;
    if ((name && g_str_has_suffix(name, LEVEL_SUFFIX)) || file_is_project_file(item->data) ||
        is_folder)
      opener_open(opener_of(window_of(self)), item->data);
    else if (!picture_actions_take_drop(self, item->data, vec2(x, y)))
      import_map(window_of(self), item->data);
  }
  return TRUE;
}

void file_actions_add(ProwlWorkspace *self) {
  static const GActionEntry actions[] = {
      {"new-level", on_new_level, .parameter_type = "s"},
      {"open-recent", on_open_recent, .parameter_type = "s"},
      {"open", .activate = on_open},
      {"open-project", .activate = on_open_project},
      {"new-project", .activate = on_new_project},
      {"add-existing-level", .activate = on_add_existing_level},
      {"save", .activate = on_save},
      {"save-as", .activate = on_save_as},
      {"import", .activate = on_import},
      {"export", .activate = on_export},
      {"export-again", .activate = on_export_again},
  };
  connect_method(widget_add_controller(window_of(self),
                                       gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY)),
                 "drop", on_drop, self);
  picture_actions_add(self);
  g_action_map_add_action_entries(actions_of(self), actions, COUNT_OF(actions), self);
}
