#include "app/export/export-report.h"

#include "app/widgets/widgets.h"

struct _ProwlExportReport {
  AdwWindow parent_instance;
  GtkLabel *heading, *folder;
  AdwPreferencesGroup *notes;
};

G_DEFINE_FINAL_TYPE(ProwlExportReport, prowl_export_report, ADW_TYPE_WINDOW)

void prowl_export_report_show(gpointer window, const char *heading, GFile *file,
                              const char *const *notes) {
  ProwlExportReport *self = g_object_new(PROWL_TYPE_EXPORT_REPORT, "transient-for", window, NULL);
  g_autofree char *folder = file_folder_label(file);
  gtk_label_set_text(self->heading, heading);
  gtk_label_set_text(self->folder, folder);
  for (; *notes; notes++) {
    g_autofree char *markup = g_markup_escape_text(*notes, -1);
    adw_preferences_group_add(self->notes,
                              g_object_new(ADW_TYPE_ACTION_ROW, "title", markup, NULL));
  }
  gtk_window_present(GTK_WINDOW(self));
}

static void prowl_export_report_class_init(ProwlExportReportClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("export/export-report"));
  gtk_widget_class_bind_template_child(widget, ProwlExportReport, heading);
  gtk_widget_class_bind_template_child(widget, ProwlExportReport, folder);
  gtk_widget_class_bind_template_child(widget, ProwlExportReport, notes);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_export_report_init(ProwlExportReport *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
