#include "app/problems/problem-row.h"

#include "app/widgets/widgets.h"

struct _ProwlProblemRow {
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *message;
  GtkButton *fix;

  ProwlChecker *checker;
  guint position;
};

G_DEFINE_FINAL_TYPE(ProwlProblemRow, prowl_problem_row, GTK_TYPE_BOX)

static void show_selection(ProwlProblemRow *self) {
  const Problem *problem = prowl_checker_get_problem(self->checker, self->position);
  const Selection *selection = prowl_editor_get_selection(prowl_checker_get_editor(self->checker));
  widget_set_class(self, "chosen", problem && selection_has(selection, problem->slot));
}

static void refresh(ProwlProblemRow *self) {
  const Problem *problem = prowl_checker_get_problem(self->checker, self->position);
  if (!problem)
    return;
  gboolean is_error = problem->severity == SEVERITY_ERROR;
  const char *icon = is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic";
  if (g_strcmp0(gtk_image_get_icon_name(self->icon), icon) != 0) {
    gtk_image_set_from_icon_name(self->icon, icon);
    widget_set_title(self->icon, is_error ? _("Error") : _("Warning"));
    widget_set_class(self->icon, "error", is_error);
    widget_set_class(self->icon, "warning", !is_error);
  }
  label_show(self->message, problem->message);
  gtk_widget_set_visible(GTK_WIDGET(self->fix), problem->fix != NULL);
  if (problem->fix && g_strcmp0(gtk_button_get_label(self->fix), _(problem->fix->label)) != 0)
    gtk_button_set_label(self->fix, _(problem->fix->label));
  show_selection(self);
}

static gboolean on_query_tooltip(ProwlProblemRow *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  const Problem *problem = prowl_checker_get_problem(self->checker, self->position);
  g_autofree char *text =
      problem ? g_strdup_printf("%s [%s]", problem->message, problem->code) : NULL;
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static void on_fix(ProwlProblemRow *self) {
  const Problem *problem = prowl_checker_get_problem(self->checker, self->position);
  /* The row may go, and would take the keyboard with it. */
  widget_activate_action(self, "win.focus-view");
  if (problem && problem->fix)
    prowl_checker_fix(self->checker, problem);
}

static void on_moved(ProwlProblemRow *self, GParamSpec *property, GtkListItem *item) {
  self->position = gtk_list_item_get_position(item);
  refresh(self);
}

static void set_up(ProwlChecker *checker, GtkListItem *item) {
  ProwlProblemRow *self = g_object_new(PROWL_TYPE_PROBLEM_ROW, NULL);
  self->checker = checker;
  gtk_list_item_set_child(item, GTK_WIDGET(self));
  connect_method(item, "notify::position", on_moved, self);
  connect_method(checker, "checked", refresh, self);
  connect_method(prowl_checker_get_editor(checker), "selection-changed", show_selection, self);
  on_moved(self, NULL, item);
}

GtkListItemFactory *prowl_problem_row_factory_new(ProwlChecker *checker) {
  g_return_val_if_fail(PROWL_IS_CHECKER(checker), NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  connect_method(factory, "setup", set_up, checker);
  return factory;
}

static void prowl_problem_row_class_init(ProwlProblemRowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/problem-row"));
  gtk_widget_class_bind_template_child(widget, ProwlProblemRow, icon);
  gtk_widget_class_bind_template_child(widget, ProwlProblemRow, message);
  gtk_widget_class_bind_template_child(widget, ProwlProblemRow, fix);
  gtk_widget_class_bind_template_callback(widget, on_fix);
  gtk_widget_class_bind_template_callback(widget, on_query_tooltip);
}

static void prowl_problem_row_init(ProwlProblemRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
