#include "app/difficulty/figures.h"

#include "app/difficulty/report-lines.h"
#include "app/widgets/widgets.h"

enum { COLUMN_NAME, COLUMN_RATE, COLUMN_CHANGE, COLUMN_UNSEEN, COLUMN_TIME, COLUMN_COUNT };

struct _ProwlFigures {
  ProwlPane parent_instance;
  GtkWidget *headings;
  GtkListBox *rows;
  GtkLabel *wanted, *caveat;
  GtkLabel *cells[COHORT_COUNT][COLUMN_COUNT];
};

G_DEFINE_FINAL_TYPE(ProwlFigures, prowl_figures, PROWL_TYPE_PANE)

static char *describe_change(double change) {
  double points = round(100 * change);
  if (isnan(change))
    return NULL;
  return points == 0 ? g_strdup("0")
                     : g_strdup_printf("%s %.0f", points > 0 ? "▲" : "▼", fabs(points));
}

static void show_cohort(ProwlFigures *self, int cohort, Estimate estimate) {
  const DifficultyReport *report = estimate.report;
  guint count = report ? report->runs->len : 0;
  char *texts[COLUMN_COUNT] = {
      cohort == COHORT_TESTERS && report
          ? g_strdup_printf(ngettext("%u Tester", "%u Testers", count), count)
          : g_strdup(cohort_label(cohort))};
  if (count > 0) {
    texts[COLUMN_RATE] = describe_win_rate(difficulty_win_rate(report), difficulty_margin(report));
    texts[COLUMN_CHANGE] = describe_change(estimate.change);
    texts[COLUMN_UNSEEN] = g_strdup_printf("%.0f%%", 100.0 * report->unseen_wins / count);
    texts[COLUMN_TIME] = report->wins ? describe_ticks(report->median_ticks) : NULL;
  }
  const char *shown[COLUMN_COUNT];
  for (int column = 0; column < COLUMN_COUNT; column++) {
    shown[column] = texts[column] ? texts[column] : "–";
    label_show(self->cells[cohort][column], shown[column]);
    widget_set_class(self->cells[cohort][column], "dim-label",
                     column != COLUMN_NAME && (!texts[column] || !estimate.is_current));
  }
  g_autofree char *spoken = g_strdup_printf(
      _("%s: win rate %s, change %s, unseen %s, median time %s"), shown[COLUMN_NAME],
      shown[COLUMN_RATE], shown[COLUMN_CHANGE], shown[COLUMN_UNSEEN], shown[COLUMN_TIME]);
  widget_set_title(gtk_list_box_get_row_at_index(self->rows, cohort), spoken);
  for (int column = 0; column < COLUMN_COUNT; column++)
    g_free(texts[column]);
}

static void refresh(ProwlFigures *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  if (!page || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  ProwlEstimator *estimator = prowl_page_get_estimator(page);
  for (int cohort = 0; cohort < COHORT_COUNT; cohort++)
    show_cohort(self, cohort, prowl_estimator_get(estimator, cohort));
  gtk_list_box_select_row(
      self->rows, gtk_list_box_get_row_at_index(self->rows, prowl_estimator_get_cohort(estimator)));
  Estimate average = prowl_estimator_get(estimator, SKILL_AVERAGE);
  label_show_wanted_range(self->wanted, prowl_page_get_level(page),
                          average.report && average.is_current ? difficulty_win_rate(average.report)
                                                               : NAN);
}

static void on_row_selected(ProwlFigures *self, GtkListBoxRow *row) {
  ProwlPage *page = prowl_pane_get_page(self);
  if (page && row)
    prowl_estimator_set_cohort(prowl_page_get_estimator(page), gtk_list_box_row_get_index(row));
}

static void page_changed(ProwlPane *pane) {
  refresh(PROWL_FIGURES(pane));
}

static void prowl_figures_class_init(ProwlFiguresClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("difficulty/figures"));
  gtk_widget_class_bind_template_child(widget, ProwlFigures, rows);
  gtk_widget_class_bind_template_child(widget, ProwlFigures, headings);
  gtk_widget_class_bind_template_child(widget, ProwlFigures, wanted);
  gtk_widget_class_bind_template_child(widget, ProwlFigures, caveat);
}

static void add_row(ProwlFigures *self, int cohort) {
  GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
  for (int column = 0; column < COLUMN_COUNT; column++) {
    GtkWidget *cell = label_new("", "numeric");
    gtk_label_set_xalign(GTK_LABEL(cell), column == COLUMN_NAME ? 0 : 1);
    gtk_box_append(row, cell);
    self->cells[cohort][column] = GTK_LABEL(cell);
  }
  gtk_list_box_append(self->rows, GTK_WIDGET(row));
}

static void align_columns(ProwlFigures *self) {
  GtkWidget *heading = gtk_widget_get_first_child(self->headings);
  for (int column = 0; column < COLUMN_COUNT; column++) {
    g_autoptr(GtkSizeGroup) group = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (int cohort = 0; cohort <= COHORT_COUNT; cohort++) {
      GtkWidget *cell = cohort < COHORT_COUNT ? GTK_WIDGET(self->cells[cohort][column]) : heading;
      gtk_widget_set_hexpand(cell, TRUE);
      gtk_size_group_add_widget(group, cell);
    }
    heading = gtk_widget_get_next_sibling(heading);
  }
}

static void prowl_figures_init(ProwlFigures *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int cohort = 0; cohort < COHORT_COUNT; cohort++)
    add_row(self, cohort);
  align_columns(self);
  label_show_caveat(self->caveat);
  connect_method(self->rows, "row-selected", on_row_selected, self);
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "changed", G_CALLBACK(refresh));
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
