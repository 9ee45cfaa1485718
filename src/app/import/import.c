/* Choosing a map, and opening the level that it becomes. */
#include "app/import/import-dialog.h"
#include "app/window/window-private.h"

static void on_imported(ProwlWindow *self, const Level *level, const GPtrArray *inputs) {
  g_autoptr(ProwlFileKeeper) keeper = prowl_file_keeper_new(level);
  for (guint i = 0; i < inputs->len; i++)
    prowl_file_keeper_add_source(keeper, inputs->pdata[i]);
  prowl_file_keeper_mark_unsaved(keeper);
  window_show_level(self, keeper);
}

static void on_map_chosen(gpointer window, GFile *file) {
  if (file)
    window_import(window, file);
}

void window_import(ProwlWindow *self, GFile *file) {
  static const FileType maps = {N_("Import Map"), N_("Tiled and LDtk Maps"),
                                "*.tmx *.tmj *.json *.ldtk *.ldtkl"};
  if (!file) {
    dialog_choose_file(self, &maps, NULL, NULL, on_map_chosen);
    return;
  }
  ProwlImportDialog *dialog = prowl_import_dialog_new(GTK_WINDOW(self), file, self->settings);
  connect_method(dialog, "imported", on_imported, self);
  gtk_window_present(GTK_WINDOW(dialog));
}
