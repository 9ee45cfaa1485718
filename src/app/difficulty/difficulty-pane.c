#include "app/difficulty/difficulty-pane.h"

#include "app/difficulty/figures.h"
#include "app/difficulty/report-list.h"
#include "app/difficulty/tune-pane.h"
#include "app/widgets/widgets.h"

enum { MIN_WIDTH_SIDE_BY_SIDE = 640 };

struct _ProwlDifficultyPane {
  ProwlPane parent_instance;
  GtkWidget *content, *refusal;
  GtkScrolledWindow *scroller;
  GtkOrientable *halves;
  GtkStack *sections;
  ProwlReportList *findings, *guards, *runs;
  GtkProgressBar *progress;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE(ProwlDifficultyPane, prowl_difficulty_pane, PROWL_TYPE_PANE)

void prowl_difficulty_pane_show_runs(ProwlDifficultyPane *self) {
  g_return_if_fail(PROWL_IS_DIFFICULTY_PANE(self));
  gtk_stack_set_visible_child(self->sections, GTK_WIDGET(self->runs));
}

static void refresh(ProwlDifficultyPane *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  if (!page)
    return;
  ProwlEstimator *estimator = prowl_page_get_estimator(page);
  const char *fault = prowl_page_is_prefab(page)
                          ? _("A prefab is played as a part of a level")
                          : prowl_estimator_get(estimator, SKILL_AVERAGE).fault;
  double fraction = prowl_estimator_get_fraction(estimator);
  gtk_widget_set_visible(self->content, !fault);
  gtk_widget_set_visible(self->refusal, fault != NULL);
  label_show(self->reason, fault ? fault : "");
  gtk_widget_set_visible(GTK_WIDGET(self->progress), !isnan(fraction));
  gtk_progress_bar_set_fraction(self->progress, isnan(fraction) ? 0 : fraction);
}

static gboolean arrange(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  gtk_orientable_set_orientation(PROWL_DIFFICULTY_PANE(widget)->halves,
                                 gtk_widget_get_width(widget) < MIN_WIDTH_SIDE_BY_SIDE
                                     ? GTK_ORIENTATION_VERTICAL
                                     : GTK_ORIENTATION_HORIZONTAL);
  return G_SOURCE_REMOVE;
}

/* The width changes in the middle of a layout, when nothing may change its size. */
static void arrange_soon(ProwlDifficultyPane *self) {
  gtk_widget_add_tick_callback(GTK_WIDGET(self), arrange, NULL, NULL);
}

static void page_changed(ProwlPane *pane) {
  refresh(PROWL_DIFFICULTY_PANE(pane));
}

static void prowl_difficulty_pane_class_init(ProwlDifficultyPaneClass *class) {
  g_type_ensure(PROWL_TYPE_FIGURES);
  g_type_ensure(PROWL_TYPE_REPORT_LIST);
  g_type_ensure(PROWL_TYPE_TUNE_PANE);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("difficulty/difficulty-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, content);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, refusal);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, scroller);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, halves);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, sections);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, findings);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, guards);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, runs);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, progress);
  gtk_widget_class_bind_template_child(widget, ProwlDifficultyPane, reason);
}

static void prowl_difficulty_pane_init(ProwlDifficultyPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_report_list_set_section(self->findings, SECTION_FINDINGS);
  prowl_report_list_set_section(self->guards, SECTION_GUARDS);
  prowl_report_list_set_section(self->runs, SECTION_RUNS);
  connect_method(gtk_scrolled_window_get_hadjustment(self->scroller), "notify::page-size",
                 arrange_soon, self);
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "changed", G_CALLBACK(refresh));
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "progressed", G_CALLBACK(refresh));
}
