#include "app/project/export-list.h"

#include "app/widgets/job.h"
#include "app/widgets/value-entry.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"
#include "formats/build-plan.h"

#define INDEX_KEY "prowl-index"

struct _ProwlExportList {
  AdwBin parent_instance;
  GtkStack *stack;
  GtkWidget *empty, *scroller;
  GtkBox *rows;
  GtkLabel *fault;

  ProwlProject *project;
  ProjectDef *shown;
  ProwlJob *planner;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE(ProwlExportList, prowl_export_list, ADW_TYPE_BIN)

typedef struct {
  GFile *folder;
  ProjectDef *def;
} PlanRequest;

static void request_free(gpointer data) {
  g_autofree PlanRequest *request = data;
  g_object_unref(request->folder);
  project_def_unref(request->def);
}

static gpointer plan(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const PlanRequest *request = input;
  return build_plan(request->folder, request->def, error);
}

static void on_planned(ProwlExportList *self) {
  const GError *error = prowl_job_get_error(self->planner);
  label_show(self->fault, error ? error->message : "");
}

static int index_of(gpointer control) {
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(gtk_widget_get_parent(control)), INDEX_KEY));
}

static void set_export(ProwlExportList *self, int index, const char *format, const char *to) {
  g_autoptr(GError) error = NULL;
  if (!project_set_export(self->project, index, format, to, &error))
    widget_show_message(self, error->message);
}

/* A path that ends as its format's files do goes on doing so. */
static void on_format_chosen(ProwlExportList *self, GParamSpec *spec, GtkDropDown *menu) {
  const ExportFormat *format =
      self->is_filling ? NULL : export_format_at((int)gtk_drop_down_get_selected(menu));
  if (!format)
    return;
  const ProjectExport *export = project_export_at(self->shown, index_of(menu));
  const ExportFormat *former = export_format_find(export->format);
  g_autoptr(GString) to = g_string_new(export->to);
  if (former && g_str_has_suffix(to->str, former->suffix))
    g_string_append(g_string_truncate(to, to->len - strlen(former->suffix)), format->suffix);
  set_export(self, index_of(menu), format->name, to->str);
}

static void on_path_committed(ProwlExportList *self, GtkEditable *entry) {
  if (!self->is_filling)
    set_export(self, index_of(entry), project_export_at(self->shown, index_of(entry))->format,
               gtk_editable_get_text(entry));
}

static void on_remove(ProwlExportList *self, GtkWidget *button) {
  project_remove_export(self->project, index_of(button));
}

static GtkWidget *add_row(ProwlExportList *self, int index) {
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (int i = 0; export_format_at(i); i++)
    gtk_string_list_append(labels, _(export_format_at(i)->label));
  /* The last stands for a format that this release doesn't know. */
  gtk_string_list_append(labels, _("Unknown Format"));
  GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  GtkWidget *entry = prowl_value_entry_new(_("Path"), 0);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE, NULL);
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  g_object_set_data(G_OBJECT(row), INDEX_KEY, GINT_TO_POINTER(index));
  widget_set_title(menu, _("Format"));
  widget_set_title(button, _("Remove Export"));
  gtk_widget_set_size_request(menu, 200, -1);
  gtk_widget_set_hexpand(entry, TRUE);
  connect_method(menu, "notify::selected", on_format_chosen, self);
  connect_method(entry, "committed", on_path_committed, self);
  connect_method(button, "clicked", on_remove, self);
  gtk_box_append(row, menu);
  gtk_box_append(row, entry);
  gtk_box_append(row, button);
  gtk_box_append(self->rows, GTK_WIDGET(row));
  return GTK_WIDGET(row);
}

static void fill_row(GtkWidget *row, const ProjectExport *export) {
  GtkWidget *menu = gtk_widget_get_first_child(row);
  int index = 0;
  while (export_format_at(index) && g_strcmp0(export_format_at(index)->name, export->format) != 0)
    index++;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), index);
  prowl_value_entry_show_text(PROWL_VALUE_ENTRY(gtk_widget_get_next_sibling(menu)), export->to);
}

void prowl_export_list_show(ProwlExportList *self, ProwlProject *project) {
  g_return_if_fail(PROWL_IS_EXPORT_LIST(self));
  const ProjectDef *def = prowl_project_get_def(project);
  if (def == self->shown)
    return;
  self->project = project;
  g_clear_pointer(&self->shown, project_def_unref);
  self->shown = project_def_ref(def);
  self->is_filling = TRUE;
  GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->rows));
  for (int i = 0; i < def->exports.count; i++) {
    row = row ? row : add_row(self, i);
    fill_row(row, project_export_at(def, i));
    row = gtk_widget_get_next_sibling(row);
  }
  while (row) {
    GtkWidget *next = gtk_widget_get_next_sibling(row);
    gtk_box_remove(self->rows, row);
    row = next;
  }
  self->is_filling = FALSE;
  gtk_stack_set_visible_child(self->stack, def->exports.count ? self->scroller : self->empty);
  PlanRequest request = {g_object_ref(prowl_project_get_folder(project)), project_def_ref(def)};
  prowl_job_start(self->planner, g_memdup2(&request, sizeof request));
}

static gboolean has_format(const ProjectDef *def, const ExportFormat *format) {
  for (int i = 0; i < def->exports.count; i++)
    if (g_strcmp0(project_export_at(def, i)->format, format->name) == 0)
      return TRUE;
  return FALSE;
}

void prowl_export_list_add(ProwlExportList *self) {
  g_return_if_fail(PROWL_IS_EXPORT_LIST(self) && self->shown);
  if (self->shown->exports.count >= LIMIT_PROJECT_EXPORTS)
    return;
  int index = 0;
  while (export_format_at(index + 1) && has_format(self->shown, export_format_at(index)))
    index++;
  g_autofree char *to = g_strconcat("exports/{name}", export_format_at(index)->suffix, NULL);
  set_export(self, self->shown->exports.count, export_format_at(index)->name, to);
  gtk_widget_child_focus(gtk_widget_get_last_child(GTK_WIDGET(self->rows)), GTK_DIR_TAB_FORWARD);
}

static void dispose(GObject *object) {
  ProwlExportList *self = PROWL_EXPORT_LIST(object);
  self->is_filling = TRUE;
  g_clear_pointer(&self->planner, prowl_job_drop);
  g_clear_pointer(&self->shown, project_def_unref);
  G_OBJECT_CLASS(prowl_export_list_parent_class)->dispose(object);
}

static void prowl_export_list_class_init(ProwlExportListClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/export-list"));
  gtk_widget_class_bind_template_child(widget, ProwlExportList, stack);
  gtk_widget_class_bind_template_child(widget, ProwlExportList, empty);
  gtk_widget_class_bind_template_child(widget, ProwlExportList, scroller);
  gtk_widget_class_bind_template_child(widget, ProwlExportList, rows);
  gtk_widget_class_bind_template_child(widget, ProwlExportList, fault);
}

static void prowl_export_list_init(ProwlExportList *self) {
  static const JobWork work = {
      .work = plan, .free_input = request_free, .free_result = (GDestroyNotify)g_array_unref};
  gtk_widget_init_template(GTK_WIDGET(self));
  self->planner = prowl_job_new(&work);
  connect_method(self->planner, "done", on_planned, self);
}
