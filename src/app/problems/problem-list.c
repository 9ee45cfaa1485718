#include "app/problems/problem-list.h"

#include "app/problems/problem-model.h"
#include "app/problems/problem-row.h"
#include "app/widgets/widgets.h"

struct _ProwlProblemList {
  AdwBin parent_instance;
  GtkStack *pages;
  GtkListView *list;
  ProwlProblemModel *model;

  ProwlChecker *checker;
};

G_DEFINE_FINAL_TYPE(ProwlProblemList, prowl_problem_list, ADW_TYPE_BIN)

static void refresh(ProwlProblemList *self) {
  guint count = prowl_checker_count(self->checker);
  const char *without = prowl_checker_get_marks(self->checker).checked ? "clean" : "checking";
  /* A list makes its rows even while it is hidden. */
  prowl_problem_model_set_count(self->model, gtk_widget_get_mapped(GTK_WIDGET(self)) ? count : 0);
  gtk_stack_set_visible_child_name(self->pages, count ? "problems" : without);
}

static void on_activate(ProwlProblemList *self, guint position) {
  g_signal_emit_by_name(self, "picked", position);
}

void prowl_problem_list_scroll_to(ProwlProblemList *self, guint index) {
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", index);
}

void prowl_problem_list_set_checker(ProwlProblemList *self, ProwlChecker *checker) {
  g_autoptr(GtkListItemFactory) factory = prowl_problem_row_factory_new(checker);
  self->checker = g_object_ref(checker);
  gtk_list_view_set_factory(self->list, factory);
  connect_method(checker, "checked", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  refresh(self);
}

static void finalize(GObject *object) {
  g_clear_object(&PROWL_PROBLEM_LIST(object)->checker);
  G_OBJECT_CLASS(prowl_problem_list_parent_class)->finalize(object);
}

static void prowl_problem_list_class_init(ProwlProblemListClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_signal_new("picked", PROWL_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure(PROWL_TYPE_PROBLEM_MODEL);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/problem-list"));
  gtk_widget_class_bind_template_child(widget, ProwlProblemList, pages);
  gtk_widget_class_bind_template_child(widget, ProwlProblemList, list);
  gtk_widget_class_bind_template_child(widget, ProwlProblemList, model);
  gtk_widget_class_bind_template_callback(widget, on_activate);
}

static void prowl_problem_list_init(ProwlProblemList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
