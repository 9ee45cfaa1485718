#include "app/problems/drawer.h"

#include "app/widgets/widgets.h"

struct _ProwlDrawer {
  GtkBox parent_instance;
  GtkWidget *unreachable, *exposure;
  GtkStack *pages;
  ProwlProblemList *problems;
  ProwlProofPane *proof;
};

G_DEFINE_FINAL_TYPE(ProwlDrawer, prowl_drawer, GTK_TYPE_BOX)

void prowl_drawer_set_sources(ProwlDrawer *self, ProwlProver *prover, ProwlChecker *checker,
                              GSettings *settings) {
  const Analysis *analysis =
      analysis_of(prowl_editor_get_level(prowl_checker_get_editor(checker))->mode);
  gtk_widget_set_visible(self->unreachable, analysis->shade_unreachable != NULL);
  gtk_widget_set_visible(self->exposure, analysis->measure_exposure != NULL);
  prowl_problem_list_set_checker(self->problems, checker);
  prowl_proof_pane_set_sources(self->proof, prover, checker, settings);
}

ProwlProblemList *prowl_drawer_get_problems(ProwlDrawer *self) {
  return self->problems;
}

void prowl_drawer_open(ProwlDrawer *self, const char *page) {
  gtk_stack_set_visible_child_name(self->pages, page);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void prowl_drawer_close(ProwlDrawer *self) {
  widget_run(self, "win.focus-view");
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

gboolean prowl_drawer_is_open_at(ProwlDrawer *self, const char *page) {
  return gtk_widget_get_visible(GTK_WIDGET(self)) &&
         g_str_equal(gtk_stack_get_visible_child_name(self->pages), page);
}

static void prowl_drawer_class_init(ProwlDrawerClass *class) {
  g_type_ensure(PROWL_TYPE_PROBLEM_LIST);
  g_type_ensure(PROWL_TYPE_PROOF_PANE);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/drawer"));
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, unreachable);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, exposure);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, pages);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, problems);
  gtk_widget_class_bind_template_child(widget, ProwlDrawer, proof);
  gtk_widget_class_bind_template_callback(widget, prowl_drawer_close);
}

static void prowl_drawer_init(ProwlDrawer *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
