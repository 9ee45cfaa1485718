#include "app/problems/problem-list.h"

#include "app/problems/problem-model.h"
#include "app/problems/problem-row.h"
#include "app/widgets/widgets.h"

struct _ProwlProblemList {
  ProwlPane parent_instance;
  GtkStack *pages;
  GtkListView *list;
  ProwlProblemModel *model;
};

G_DEFINE_FINAL_TYPE(ProwlProblemList, prowl_problem_list, PROWL_TYPE_PANE)

static void refresh(ProwlProblemList *self) {
  ProwlChecker *checker = prowl_page_get_checker(prowl_pane_get_page(self));
  guint count = prowl_checker_count(checker);
  const char *without = prowl_checker_get_marks(checker).checked ? "clean" : "checking";
  /* A list makes its rows even while it is hidden. */
  prowl_problem_model_set_count(self->model, gtk_widget_get_mapped(GTK_WIDGET(self)) ? count : 0);
  gtk_stack_set_visible_child_name(self->pages, count ? "problems" : without);
}

static void on_activate(ProwlProblemList *self, guint position) {
  g_signal_emit_by_name(self, "picked", position);
}

void prowl_problem_list_scroll_to(ProwlProblemList *self, guint index) {
  g_return_if_fail(PROWL_IS_PROBLEM_LIST(self));
  gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", index);
}

static void page_changed(ProwlPane *pane) {
  ProwlProblemList *self = PROWL_PROBLEM_LIST(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  g_autoptr(GtkListItemFactory) factory =
      page ? prowl_problem_row_factory_new(prowl_page_get_checker(page)) : NULL;
  prowl_problem_model_set_count(self->model, 0);
  gtk_list_view_set_factory(self->list, factory);
  if (page)
    refresh(self);
}

static void prowl_problem_list_class_init(ProwlProblemListClass *class) {
  g_signal_new("picked", PROWL_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_UINT);
  g_type_ensure(PROWL_TYPE_PROBLEM_MODEL);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/problem-list"));
  gtk_widget_class_bind_template_child(widget, ProwlProblemList, pages);
  gtk_widget_class_bind_template_child(widget, ProwlProblemList, list);
  gtk_widget_class_bind_template_child(widget, ProwlProblemList, model);
  gtk_widget_class_bind_template_callback(widget, on_activate);
}

static void prowl_problem_list_init(ProwlProblemList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_pane_connect(self, PROWL_TYPE_CHECKER, "checked", G_CALLBACK(refresh));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
