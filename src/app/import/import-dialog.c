#include "app/import/import-dialog.h"

#include "app/canvas/canvas.h"
#include "app/import/import-row.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "io/locale.h"
#include "io/portal.h"

enum { MAX_REPORT_LINES = 200 };

struct _ProwlImportDialog {
  AdwWindow parent_instance;
  AdwWindowTitle *title;
  GtkWidget *accept, *choose_folder, *find_project, *level_row, *review;
  GtkStack *pages;
  AdwStatusPage *reading, *failure;
  GtkProgressBar *reading_bar, *converting_bar;
  GtkDropDown *levels;
  GtkSpinButton *scale;
  GtkListView *list;
  GtkStringList *places; /* an empty item for each group */
  ProwlCanvas *preview;
  GtkLabel *report;

  GFile *source;
  GSettings *settings;
  ProwlImportMapping *mapping;
  gboolean sees_neighbours;
  ProwlDocument *previewed;
};

G_DEFINE_FINAL_TYPE(ProwlImportDialog, prowl_import_dialog, ADW_TYPE_WINDOW)

static void show_progress(ProwlImportDialog *self) {
  const ImportOutcome *outcome = prowl_import_mapping_get_outcome(self->mapping);
  gboolean is_busy = prowl_import_mapping_is_busy(self->mapping);
  double fraction = prowl_import_mapping_get_fraction(self->mapping);
  gtk_progress_bar_set_fraction(outcome ? self->converting_bar : self->reading_bar, fraction);
  gtk_widget_set_visible(GTK_WIDGET(self->converting_bar), is_busy && fraction > 0);
  gtk_widget_set_sensitive(self->accept, prowl_import_mapping_get_map(self->mapping) && outcome &&
                                             outcome->level && !is_busy);
}

static void show_failure(ProwlImportDialog *self, const GError *error) {
  gboolean is_missing = g_error_matches(error, PROWL_IMPORT_ERROR, PROWL_IMPORT_ERROR_MISSING);
  g_autofree char *path = g_file_get_parse_name(self->source);
  g_autofree char *prefix = g_strconcat(path, ": ", NULL);
  g_autofree char *name = g_path_get_basename(path);
  /* In a sandbox the path is one that the user has never seen. */
  g_autofree char *cause = g_utf8_make_valid(
      error->message + (g_str_has_prefix(error->message, prefix) ? strlen(path) - strlen(name) : 0),
      -1);
  g_autofree char *text = g_markup_printf_escaped(
      is_missing ? "%s\n\n%s" : "%s%s", cause,
      is_missing ? _("Choose a folder that holds both the map and the files that it uses.") : "");
  adw_status_page_set_title(self->failure, is_missing ? _("The Map Needs Another File")
                                                      : _("Can’t Import the Map"));
  adw_status_page_set_description(self->failure, text);
  gtk_widget_set_visible(self->choose_folder, is_missing);
  gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->failure));
  if (is_missing)
    gtk_widget_grab_focus(self->choose_folder);
}

static void on_level_selected(ProwlImportDialog *self) {
  prowl_import_mapping_set_level(self->mapping, (int)gtk_drop_down_get_selected(self->levels));
}

static void on_scale_changed(ProwlImportDialog *self) {
  prowl_import_mapping_set_scale(self->mapping, gtk_spin_button_get_value(self->scale));
}

/* A decimal point or a decimal comma, in any locale. What is no number leaves the value as it is.
 */
static int on_scale_input(GtkSpinButton *scale, double *value) {
  if (!locale_parse_number(gtk_editable_get_text(GTK_EDITABLE(scale)), value))
    *value = gtk_spin_button_get_value(scale);
  return TRUE;
}

static void on_read(ProwlImportDialog *self) {
  const MapFile *map = prowl_import_mapping_get_map(self->mapping);
  if (!map) {
    show_failure(self, prowl_import_mapping_get_error(self->mapping));
    return;
  }
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  for (int i = 0; i < import_level_count(map); i++)
    gtk_string_list_append(names, import_level_name(map, i));
  g_signal_handlers_disconnect_by_data(self->levels, self);
  gtk_drop_down_set_model(self->levels, G_LIST_MODEL(names));
  gtk_widget_set_visible(self->level_row, import_level_count(map) > 1);
  gtk_widget_set_visible(self->find_project, !self->sees_neighbours && import_lacks_project(map));
  connect_method(self->levels, "notify::selected", on_level_selected, self);
}

static void show_groups(ProwlImportDialog *self, guint count) {
  guint shown = g_list_model_get_n_items(G_LIST_MODEL(self->places));
  guint kept = MIN(shown, count);
  g_autofree const char **added = g_new0(const char *, count - kept + 1);
  for (guint i = kept; i < count; i++)
    added[i - kept] = "";
  gtk_string_list_splice(self->places, kept, shown - kept, added);
}

static void show_preview(ProwlImportDialog *self, const ImportOutcome *outcome) {
  g_autoptr(Level) level = outcome->level ? level_ref(outcome->level) : level_new(outcome->mode);
  if (self->previewed) {
    prowl_document_replace(self->previewed, level, "");
    prowl_canvas_zoom_to_level(self->preview);
    return;
  }
  self->previewed = prowl_document_new(level);
  g_autoptr(ProwlEditor) editor = prowl_editor_new(self->previewed);
  /* The first tool would show handles, which can't be dragged here. */
  prowl_editor_use_tool(editor, &prowl_editor_get_editing(editor)->tools[1]);
  prowl_canvas_set_editor(self->preview, editor, self->settings, NULL);
}

static void add_total(GString *text, const char *format, int count) {
  g_autofree char *line = g_strdup_printf(format, count);
  if (count)
    g_string_append_printf(text, "%s\n", line);
}

static void show_report(ProwlImportDialog *self, const ImportOutcome *outcome) {
  const Kind *marker = mode_find_kind(outcome->mode, "marker");
  int markers = 0;
  int lost_objects = 0;
  int lost_tiles = 0;
  for (guint i = 0; i < outcome->groups->len; i++) {
    const ImportGroup *group = &g_array_index(outcome->groups, ImportGroup, i);
    if (!group->kind)
      *(group->sort == GROUP_TILES ? &lost_tiles : &lost_objects) += group->count;
    else if (group->kind == marker && group->sort != GROUP_TILES)
      markers += group->count;
  }
  g_autoptr(GString) text = g_string_new(NULL);
  add_total(text, _("Objects that become markers, which the game ignores: %d"), markers);
  add_total(text, _("Objects left out: %d"), lost_objects);
  add_total(text, _("Tiles left out, such as artwork: %d"), lost_tiles);
  for (guint i = 0; i < MIN(outcome->report->len, MAX_REPORT_LINES); i++)
    g_string_append_printf(text, "%s\n", (const char *)outcome->report->pdata[i]);
  add_total(text, _("Further notes: %d"), MAX((int)outcome->report->len - MAX_REPORT_LINES, 0));
  const char *lines = text->len ? g_strchomp(text->str) : _("Everything in the map comes along");
  label_show(self->report, outcome->error ? outcome->error->message : lines);
  widget_set_class(self->report, "error", outcome->error != NULL);
}

static void on_converted(ProwlImportDialog *self) {
  const ImportOutcome *outcome = prowl_import_mapping_get_outcome(self->mapping);
  show_groups(self, outcome->groups->len);
  show_preview(self, outcome);
  show_report(self, outcome);
  if (gtk_stack_get_visible_child(self->pages) == self->review)
    return;
  gtk_stack_set_visible_child(self->pages, self->review);
  gtk_widget_grab_focus(self->accept);
}

static void on_folder_chosen(gpointer dialog, GFile *folder) {
  ProwlImportDialog *self = dialog;
  if (!folder)
    return;
  self->sees_neighbours = TRUE;
  gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->reading));
  prowl_import_mapping_read(self->mapping, folder);
}

static void on_choose_folder(ProwlImportDialog *self) {
  dialog_choose_folder(self, _("Choose the Map’s Folder"), self->source, on_folder_chosen, self);
}

/* The dialog goes first, or closing it would raise its parent over the level's new window. */
static void on_accept(ProwlImportDialog *self) {
  /* A scale that was only typed so far counts too, and is shown first. */
  gtk_spin_button_update(self->scale);
  if (prowl_import_mapping_is_busy(self->mapping))
    return;
  g_autoptr(Level) level = level_ref(prowl_import_mapping_get_outcome(self->mapping)->level);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  g_signal_emit_by_name(self, "imported", level,
                        import_list_inputs(prowl_import_mapping_get_outcome(self->mapping)->map));
  gtk_window_destroy(GTK_WINDOW(self));
}

ProwlImportDialog *prowl_import_dialog_new(GtkWindow *parent, GFile *source, GSettings *settings) {
  ProwlImportDialog *self = g_object_new(PROWL_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
  g_autofree char *path = g_file_get_parse_name(source);
  g_autofree char *name = g_path_get_basename(path);
  adw_window_title_set_subtitle(self->title, name);
  self->source = g_object_ref(source);
  self->settings = g_object_ref(settings);
  self->mapping = prowl_import_mapping_new(source);
  g_autoptr(GFile) known_folder = portal_find_folder(source);
  self->sees_neighbours = known_folder && g_file_has_parent(source, known_folder);
  gtk_spin_button_set_range(self->scale, IMPORT_MIN_SCALE, IMPORT_MAX_SCALE);
  connect_method(self->scale, "value-changed", on_scale_changed, self);
  g_autoptr(GtkListItemFactory) factory = prowl_import_row_factory_new(self->mapping);
  gtk_list_view_set_factory(self->list, factory);
  connect_method(self->mapping, "progressed", show_progress, self);
  connect_method(self->mapping, "read", on_read, self);
  connect_method(self->mapping, "converted", on_converted, self);
  prowl_import_mapping_read(self->mapping, NULL);
  return self;
}

static void dispose(GObject *object) {
  ProwlImportDialog *self = PROWL_IMPORT_DIALOG(object);
  if (self->mapping) {
    g_signal_handlers_disconnect_by_data(self->mapping, self);
    g_signal_handlers_disconnect_by_data(self->levels, self);
    g_signal_handlers_disconnect_by_data(self->scale, self);
  }
  g_clear_pointer(&self->mapping, prowl_import_mapping_drop);
  g_clear_object(&self->source);
  g_clear_object(&self->settings);
  g_clear_object(&self->previewed);
  G_OBJECT_CLASS(prowl_import_dialog_parent_class)->dispose(object);
}

static void prowl_import_dialog_class_init(ProwlImportDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("imported", PROWL_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  g_type_ensure(PROWL_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("import/import-dialog"));
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, title);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, accept);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, choose_folder);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, level_row);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, review);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, pages);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, reading);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, failure);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, reading_bar);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, converting_bar);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, levels);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, scale);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, find_project);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, list);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, places);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, preview);
  gtk_widget_class_bind_template_child(widget, ProwlImportDialog, report);
  gtk_widget_class_bind_template_callback(widget, on_accept);
  gtk_widget_class_bind_template_callback(widget, on_choose_folder);
  gtk_widget_class_bind_template_callback(widget, on_scale_input);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_import_dialog_init(ProwlImportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
