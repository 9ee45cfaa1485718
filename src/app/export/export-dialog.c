#include "app/export/export-dialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"

struct _ProwlExportDialog {
  AdwWindow parent_instance;
  GtkListBox *formats;
  GtkLabel *heading, *suffix, *contents, *refusal;
  GtkWidget *export_button, *options, *godot_3_row, *translates_row;
  GtkSpinButton *seed;
  GtkSwitch *godot_3, *translates;

  Level *level;
  char *stem;
  ExportChoice choice;
  const ExportFormat *file_format; /* what the choice's file was last written as, or NULL */
};

G_DEFINE_FINAL_TYPE(ProwlExportDialog, prowl_export_dialog, ADW_TYPE_WINDOW)

char *export_choice_file_name(const ExportChoice *choice) {
  g_autofree char *name = g_file_get_basename(choice->file);
  return g_filename_display_name(name);
}

static void show_format(ProwlExportDialog *self, GtkListBoxRow *row) {
  if (!row)
    return;
  const ExportFormat *format = export_format_at(gtk_list_box_row_get_index(row));
  const char *refusal = export_format_refusal(format, self->level);
  self->choice.format = format;
  gtk_label_set_text(self->heading, _(format->label));
  gtk_label_set_text(self->suffix, format->suffix);
  gtk_label_set_text(self->contents, _(format->contents));
  label_show(self->refusal, refusal ? refusal : "");
  gtk_widget_set_visible(self->options, !refusal);
  gtk_widget_set_sensitive(self->export_button, !refusal);
  gtk_widget_set_visible(self->godot_3_row, format->has_godot_3);
  gtk_widget_set_visible(self->translates_row, format->has_words);
}

static void on_file_chosen(gpointer dialog, GFile *file) {
  ProwlExportDialog *self = dialog;
  if (!file)
    return;
  gtk_spin_button_update(self->seed);
  double seed = round(gtk_spin_button_get_value(self->seed));
  self->choice.seed = seed == level_settings(self->level)->seed ? NAN : seed;
  self->choice.for_godot_3 = gtk_switch_get_active(self->godot_3);
  self->choice.translates = gtk_switch_get_active(self->translates);
  g_set_object(&self->choice.file, file);
  g_signal_emit_by_name(self, "chosen");
  gtk_window_destroy(GTK_WINDOW(self));
}

static void choose_file(ProwlExportDialog *self) {
  const ExportFormat *format = self->choice.format;
  if (!gtk_widget_get_sensitive(self->export_button))
    return;
  g_autofree char *pattern = g_strconcat("*", format->suffix, NULL);
  g_autofree char *name = format == self->file_format
                              ? export_choice_file_name(&self->choice)
                              : g_strconcat(self->stem, format->suffix, NULL);
  dialog_choose_file(
      self, &(FileType){.title = N_("Export"), .label = format->label, .patterns = pattern}, name,
      self->choice.file, on_file_chosen, self);
}

static GtkListBoxRow *add_format(ProwlExportDialog *self, const ExportFormat *format) {
  GtkBox *lines = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                               "margin-top", 8, "margin-bottom", 8, "margin-start", 4, NULL);
  GtkWidget *purpose = label_new(_(format->purpose), "dim-label");
  gtk_widget_add_css_class(purpose, "caption");
  gtk_box_append(lines, label_new(_(format->label), NULL));
  gtk_box_append(lines, purpose);
  GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", lines, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(format->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 _(format->purpose), -1);
  gtk_list_box_append(self->formats, GTK_WIDGET(row));
  return row;
}

ProwlExportDialog *prowl_export_dialog_new(gpointer window, const Level *level,
                                           const ExportChoice *last, const char *stem,
                                           GFile *near) {
  ProwlExportDialog *self = g_object_new(PROWL_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);
  self->level = level_snapshot(level);
  self->stem = g_strdup(stem);
  self->file_format = last->format;
  GFile *start = last->file ? last->file : near;
  g_set_object(&self->choice.file, start);
  gtk_spin_button_set_range(self->seed, -LIMIT_SEED, LIMIT_SEED);
  gtk_spin_button_set_increments(self->seed, 1, 10);
  gtk_spin_button_set_value(self->seed,
                            isnan(last->seed) ? level_settings(level)->seed : last->seed);
  gtk_switch_set_active(self->godot_3, last->for_godot_3);
  gtk_switch_set_active(self->translates, last->translates);
  for (int i = 0; export_format_at(i); i++) {
    GtkListBoxRow *row = add_format(self, export_format_at(i));
    if (i == 0 || export_format_at(i) == last->format) {
      gtk_list_box_select_row(self->formats, row);
      gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(row));
    }
  }
  return self;
}

const ExportChoice *prowl_export_dialog_get_choice(ProwlExportDialog *self) {
  g_return_val_if_fail(PROWL_IS_EXPORT_DIALOG(self), NULL);
  return &self->choice;
}

static void finalize(GObject *object) {
  ProwlExportDialog *self = PROWL_EXPORT_DIALOG(object);
  g_clear_pointer(&self->level, level_unref);
  g_clear_object(&self->choice.file);
  g_free(self->stem);
  G_OBJECT_CLASS(prowl_export_dialog_parent_class)->finalize(object);
}

static void prowl_export_dialog_class_init(ProwlExportDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("chosen", PROWL_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("export/export-dialog"));
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, formats);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, heading);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, suffix);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, contents);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, refusal);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, export_button);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, options);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, godot_3_row);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, translates_row);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, seed);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, godot_3);
  gtk_widget_class_bind_template_child(widget, ProwlExportDialog, translates);
  gtk_widget_class_bind_template_callback(widget, show_format);
  gtk_widget_class_bind_template_callback(widget, choose_file);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_export_dialog_init(ProwlExportDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
