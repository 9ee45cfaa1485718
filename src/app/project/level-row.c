#include "app/project/level-row.h"

#include "app/problems/proof-status.h"
#include "app/project/keeper.h"
#include "app/project/row-list.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "edit/project-commands.h"

#define PROJECT_KEY "prowl-project"
#define RENAMED_KEY "prowl-renamed-level"

struct _ProwlLevelRow {
  GtkBox parent_instance;
  GtkLabel *number, *title, *place, *fault;
  GtkPicture *thumbnail;
  GtkWidget *warning, *verdicts, *problems, *proof, *menu_button;

  ProwlProject *project;
  ProwlSurveyor *surveyor;
  char *path;
  int index;
  ProwlDocument *document; /* NULL while it is out of view, or if its file can't be read */
};

G_DEFINE_FINAL_TYPE(ProwlLevelRow, prowl_level_row, GTK_TYPE_BOX)

static void show_verdict(GtkWidget *box, ProofStatus status) {
  image_show(GTK_IMAGE(gtk_widget_get_first_child(box)), status.icon);
  label_show(GTK_LABEL(gtk_widget_get_last_child(box)), status.title);
  proof_status_tint(status, box);
  widget_set_class(box, "dim-label", !status.style);
}

static void show_survey(ProwlLevelRow *self) {
  Survey survey = self->document ? prowl_surveyor_get(self->surveyor, self->document) : (Survey){0};
  g_autofree char *text = NULL;
  ProofStatus problems =
      survey.is_checked ? proof_status_of_problems(survey.problem_count, survey.has_errors, &text)
                        : (ProofStatus){.title = _("Checking…"), .icon = "prowl-clock-symbolic"};
  ProofStatus proof = survey.is_searched
                          ? proof_status_of_result(survey.result)
                          : (ProofStatus){.title = _("Searching…"), .icon = "prowl-proof-symbolic"};
  gtk_picture_set_paintable(self->thumbnail, GDK_PAINTABLE(survey.thumbnail));
  show_verdict(self->problems, problems);
  show_verdict(self->proof, proof);
  g_autofree char *verdicts = g_strjoin(", ", problems.title, proof.title, NULL);
  row_list_name_row(self, gtk_label_get_text(self->title),
                    gtk_widget_get_visible(self->verdicts) ? verdicts
                                                           : gtk_label_get_text(self->fault));
}

static void on_surveyed(ProwlLevelRow *self, ProwlDocument *document) {
  if (document == self->document)
    show_survey(self);
}

static void watch(ProwlLevelRow *self, ProwlDocument *document) {
  if (document == self->document)
    return;
  if (document)
    prowl_surveyor_watch(self->surveyor, document, self->index < 0);
  if (self->document)
    prowl_surveyor_unwatch(self->surveyor, self->document);
  self->document = document;
}

void prowl_level_row_show(ProwlLevelRow *self, const char *path, int index) {
  g_return_if_fail(PROWL_IS_LEVEL_ROW(self));
  ProwlDocumentFile *document_file = prowl_project_get_document_file(self->project, path);
  const char *fault = prowl_project_get_fault(self->project, path);
  g_autofree char *name = project_dup_title_of(self->project, path);
  g_autofree char *title = g_strconcat(
      document_file && prowl_document_file_is_modified(document_file) ? "• " : "", name, NULL);
  g_autofree char *number = index < 0 ? g_strdup("") : g_strdup_printf("%d", index + 1);
  g_autofree char *place = g_utf8_make_valid(path, -1);
  g_autofree char *cause = g_utf8_make_valid(fault ? fault : "", -1);
  g_free(self->path);
  self->path = g_strdup(path);
  self->index = index;
  watch(self, fault ? NULL : project_find_document(self->project, path));
  label_show(self->number, number);
  label_show(self->title, title);
  label_show(self->place, place);
  label_show(self->fault, cause);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->fault), cause);
  gtk_widget_set_visible(self->warning, fault != NULL);
  gtk_widget_set_visible(self->verdicts, self->document && index >= 0);
  gtk_widget_set_visible(self->menu_button, index >= 0);
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_action_set_enabled(widget, "level.rename", self->document != NULL);
  gtk_widget_action_set_enabled(widget, "level.duplicate", self->document != NULL);
  gtk_widget_action_set_enabled(widget, "level.move-up", index > 0);
  gtk_widget_action_set_enabled(widget, "level.move-down",
                                index + 1 <
                                    project_level_count(prowl_project_get_def(self->project)));
  show_survey(self);
}

static void on_renamed(gpointer window, const char *response, const char *text) {
  g_autofree char *path = g_object_steal_data(window, RENAMED_KEY);
  g_autofree char *title = g_strdup(text);
  ProwlProject *project = keeper_get_project(window);
  if (g_str_equal(response, "rename") && *g_strstrip(title) && project_index_of(project, path) >= 0)
    project_rename_level(project, path, title);
}

static void ask_for_name(ProwlLevelRow *self) {
  gpointer window = gtk_widget_get_root(GTK_WIDGET(self));
  g_autofree char *title = project_dup_title_of(self->project, self->path);
  g_object_set_data_full(window, RENAMED_KEY, g_strdup(self->path), g_free);
  dialog_ask(window, "rename_level",
             _("Its file is renamed to match, and its exports take that name too."), title,
             on_renamed, window);
}

static ProwlRowList *list_of(ProwlLevelRow *self) {
  return PROWL_ROW_LIST(gtk_widget_get_ancestor(GTK_WIDGET(self), PROWL_TYPE_ROW_LIST));
}

/* Each change fills the row anew, or takes it away. */
static void on_action(GtkWidget *widget, const char *action, GVariant *parameter) {
  g_autoptr(ProwlLevelRow) self = g_object_ref(PROWL_LEVEL_ROW(widget));
  ProwlRowList *list = list_of(self);
  g_autofree char *path = g_strdup(self->path);
  g_autofree char *title = project_dup_title_of(self->project, path);
  int index = project_index_of(self->project, path);
  if (index < 0)
    return;
  if (g_str_equal(action, "level.rename")) {
    ask_for_name(self);
    return;
  }
  if (g_str_equal(action, "level.duplicate")) {
    g_autofree char *name = g_strdup_printf(_("%s (Copy)"), title);
    const Level *level = prowl_document_get_level(project_find_document(self->project, path));
    g_free(project_add_new_level(self->project, level, name, path));
    index++;
  } else if (g_str_equal(action, "level.remove")) {
    ProwlDocumentFile *held = prowl_project_get_document_file(self->project, path);
    g_autofree char *text =
        g_strdup_printf(held && !prowl_document_file_get_stamp(held)
                            ? _("Removed “%s”, which was never saved. Undo brings it back")
                            : _("Removed “%s”. No file was deleted"),
                        title);
    widget_show_message(self, text);
    project_remove_level(self->project, path);
    index = MIN(index, project_level_count(prowl_project_get_def(self->project)) - 1);
  } else {
    index += g_str_equal(action, "level.move-up") ? -1 : 1;
    project_move_level(self->project, path, index);
  }
  prowl_row_list_focus(list, index);
}

static GdkContentProvider *on_drag_prepare(ProwlLevelRow *self, double x, double y,
                                           GtkDragSource *source) {
  if (self->index < 0)
    return NULL;
  g_autoptr(GtkStringObject) dragged = gtk_string_object_new(self->path);
  g_object_set_data(G_OBJECT(dragged), PROJECT_KEY, self->project);
  g_autoptr(GdkPaintable) icon =
      gtk_widget_paintable_new(gtk_widget_get_parent(GTK_WIDGET(self->thumbnail)));
  gtk_drag_source_set_icon(source, icon, 0, 0);
  return gdk_content_provider_new_typed(GTK_TYPE_STRING_OBJECT, dragged);
}

static gboolean on_drop(ProwlLevelRow *self, const GValue *value) {
  GtkStringObject *dragged = g_value_get_object(value);
  const char *path = gtk_string_object_get_string(dragged);
  if (self->index < 0 || g_object_get_data(G_OBJECT(dragged), PROJECT_KEY) != self->project ||
      project_index_of(self->project, path) < 0)
    return FALSE;
  project_move_level(self->project, path, self->index);
  return TRUE;
}

GtkWidget *prowl_level_row_new(ProwlProject *project, ProwlSurveyor *surveyor) {
  ProwlLevelRow *self = g_object_new(PROWL_TYPE_LEVEL_ROW, NULL);
  self->project = g_object_ref(project);
  self->surveyor = g_object_ref(surveyor);
  connect_method(surveyor, "surveyed", on_surveyed, self);
  return GTK_WIDGET(self);
}

static void unmap(GtkWidget *widget) {
  watch(PROWL_LEVEL_ROW(widget), NULL);
  GTK_WIDGET_CLASS(prowl_level_row_parent_class)->unmap(widget);
}

static void finalize(GObject *object) {
  ProwlLevelRow *self = PROWL_LEVEL_ROW(object);
  g_free(self->path);
  g_object_unref(self->surveyor);
  g_object_unref(self->project);
  G_OBJECT_CLASS(prowl_level_row_parent_class)->finalize(object);
}

static void prowl_level_row_class_init(ProwlLevelRowClass *class) {
  static const char *const actions[] = {"level.rename", "level.duplicate", "level.move-up",
                                        "level.move-down", "level.remove"};
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  widget->unmap = unmap;
  for (int i = 0; i < COUNT_OF(actions); i++)
    gtk_widget_class_install_action(widget, actions[i], NULL, on_action);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("project/level-row"));
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, number);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, title);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, place);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, fault);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, thumbnail);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, warning);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, verdicts);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, problems);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, proof);
  gtk_widget_class_bind_template_child(widget, ProwlLevelRow, menu_button);
}

static void prowl_level_row_init(ProwlLevelRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  connect_method(widget_add_controller(
                     self, g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL)),
                 "prepare", on_drag_prepare, self);
  connect_method(
      widget_add_controller(self, gtk_drop_target_new(GTK_TYPE_STRING_OBJECT, GDK_ACTION_MOVE)),
      "drop", on_drop, self);
}
