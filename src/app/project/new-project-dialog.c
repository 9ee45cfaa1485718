#include "app/project/new-project-dialog.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"
#include "io/project-template.h"

struct _ProwlNewProjectDialog {
  AdwWindow parent_instance;
  GtkEditable *name;
  GtkCheckButton *sample;
  GtkWidget *create;
  ProwlJob *creator;
};

G_DEFINE_FINAL_TYPE(ProwlNewProjectDialog, prowl_new_project_dialog, ADW_TYPE_WINDOW)

typedef struct {
  GFile *place;
  ProjectTemplate template;
  char *name;
} Order;

static void order_free(gpointer data) {
  g_autofree Order *order = data;
  g_object_unref(order->place);
  g_free(order->name);
}

/* Hidden files, such as those of a fresh repository, don't count. */
static gboolean is_empty(GFile *folder) {
  g_autoptr(GDir) entries =
      g_file_peek_path(folder) ? g_dir_open(g_file_peek_path(folder), 0, NULL) : NULL;
  for (const char *name = NULL; entries && (name = g_dir_read_name(entries));)
    if (*name != '.')
      return FALSE;
  return TRUE;
}

static GFile *invent_folder(GFile *place, const char *name) {
  g_autofree char *stem = g_strdelimit(g_strdup(*name ? name : _("Project")), "/.", '-');
  for (int number = 1;; number++) {
    g_autofree char *child = number == 1 ? g_strdup(stem) : g_strdup_printf("%s %d", stem, number);
    g_autoptr(GFile) folder = g_file_get_child(place, child);
    if (!g_file_query_exists(folder, NULL))
      return g_steal_pointer(&folder);
  }
}

static gpointer create(gpointer input, GCancellable *cancellable, int *progress, GError **error) {
  const Order *order = input;
  g_autoptr(GFile) folder = is_empty(order->place) ? g_object_ref(order->place)
                                                   : invent_folder(order->place, order->name);
  return project_create(folder, order->template, *order->name ? order->name : NULL, error)
             ? g_steal_pointer(&folder)
             : NULL;
}

/* The dialog goes first, or closing it would raise its parent over the project's new window. */
static void on_created(ProwlNewProjectDialog *self) {
  GFile *folder = prowl_job_get_result(self->creator);
  gtk_widget_set_sensitive(self->create, TRUE);
  if (!folder) {
    dialog_show_notice(self, _("Can’t Make the Project"),
                       prowl_job_get_error(self->creator)->message);
    return;
  }
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  g_signal_emit_by_name(self, "created", folder);
  gtk_window_destroy(GTK_WINDOW(self));
}

static void on_folder_chosen(gpointer dialog, GFile *folder) {
  ProwlNewProjectDialog *self = dialog;
  if (!folder)
    return;
  Order order = {.place = g_object_ref(folder),
                 .template =
                     gtk_check_button_get_active(self->sample) ? PROJECT_SAMPLE : PROJECT_STARTER,
                 .name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)))};
  gtk_widget_set_sensitive(self->create, FALSE);
  prowl_job_start(self->creator, g_memdup2(&order, sizeof order));
}

static void choose_folder(ProwlNewProjectDialog *self) {
  dialog_choose_folder(self, _("Choose a Folder for the Project"), NULL, on_folder_chosen, self);
}

static void dispose(GObject *object) {
  g_clear_pointer(&PROWL_NEW_PROJECT_DIALOG(object)->creator, prowl_job_drop);
  G_OBJECT_CLASS(prowl_new_project_dialog_parent_class)->dispose(object);
}

static void prowl_new_project_dialog_class_init(ProwlNewProjectDialogClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  g_signal_new("created", PROWL_TYPE_NEW_PROJECT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_FILE);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/new-project-dialog"));
  gtk_widget_class_bind_template_child(widget, ProwlNewProjectDialog, name);
  gtk_widget_class_bind_template_child(widget, ProwlNewProjectDialog, sample);
  gtk_widget_class_bind_template_child(widget, ProwlNewProjectDialog, create);
  gtk_widget_class_bind_template_callback(widget, choose_folder);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void prowl_new_project_dialog_init(ProwlNewProjectDialog *self) {
  static const JobWork work = {
      .work = create, .free_input = order_free, .free_result = g_object_unref};
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_grab_focus(GTK_WIDGET(self->name));
  self->creator = prowl_job_new(&work);
  connect_method(self->creator, "done", on_created, self);
}
