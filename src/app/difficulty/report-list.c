#include "app/difficulty/report-list.h"

#include "app/page/replays.h"
#include "app/project/row-list.h"
#include "app/project/text-row.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/widgets.h"

enum { ROW_HEIGHT = 26 };

struct _ProwlReportList {
  ProwlPane parent_instance;
  ProwlRowList *rows;
  GtkWidget *notice, *choose;
  GtkLabel *reason;

  ReportSection section;
  GArray *lines; /* ReportLine; NULL while it is out of view */
};

G_DEFINE_FINAL_TYPE(ProwlReportList, prowl_report_list, PROWL_TYPE_PANE)

static Estimate chosen_estimate(ProwlReportList *self) {
  ProwlEstimator *estimator = prowl_page_get_estimator(prowl_pane_get_page(self));
  return prowl_estimator_get(estimator, prowl_estimator_get_cohort(estimator));
}

static GtkWidget *make_row(gpointer self) {
  return prowl_text_row_new_compact();
}

static void fill_row(gpointer data, gpointer row, int index) {
  const GArray *lines = PROWL_REPORT_LIST(data)->lines;
  if (!lines || (guint)index >= lines->len)
    return;
  const ReportLine *line = &g_array_index(lines, ReportLine, index);
  g_autofree char *whole = g_strjoin("\n", line->title, line->detail, NULL);
  prowl_text_row_show(row, line->icon, line->title, line->detail);
  tooltip_set(row, whole);
}

static void watch(ProwlReportList *self, const TestRun *run) {
  if (!chosen_estimate(self).is_current) {
    widget_show_message(self, _("The level has changed since this run"));
    return;
  }
  g_autoptr(Replay) replay = replay_new();
  g_autoptr(GArray) inputs = test_run_list_inputs(run);
  replay->seed = run->seed;
  g_array_append_vals(replay->inputs, inputs->data, inputs->len);
  page_watch_run(prowl_pane_get_page(self), replay);
}

static void on_activated(ProwlReportList *self, int index) {
  if (!self->lines)
    return;
  const ReportLine *line = &g_array_index(self->lines, ReportLine, index);
  GtkWidget *widget = GTK_WIDGET(self);
  if (line->run)
    watch(self, line->run);
  else if (line->entity != NO_ENTITY)
    gtk_widget_activate_action(widget, "win.show-finding", "(idd)", line->entity, line->place.x,
                               line->place.y);
  else if (self->section == SECTION_FINDINGS)
    gtk_widget_activate_action(widget, "win.heat-map", "s", "unvisited");
  else
    dialog_show_notice(gtk_widget_get_root(widget), line->title, line->detail);
}

static const char *explain_emptiness(ProwlReportList *self, const Estimate *estimate) {
  if (estimate->fault)
    return estimate->fault;
  if (!estimate->report)
    return _("Playing…");
  if (estimate->report->runs->len == 0)
    return _("The folder has no replay of this version of the level");
  return self->section == SECTION_GUARDS ? _("The level has no guards or cameras")
                                         : _("Nothing to point out");
}

static void refresh(ProwlReportList *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  g_clear_pointer(&self->lines, g_array_unref);
  if (!page || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  ProwlEstimator *estimator = prowl_page_get_estimator(page);
  Estimate estimate = chosen_estimate(self);
  gboolean needs_folder = prowl_estimator_get_cohort(estimator) == COHORT_TESTERS &&
                          !prowl_estimator_get_folder(estimator);
  self->lines = report_lines_list(&estimate, self->section, prowl_page_get_document(page));
  gtk_widget_set_visible(GTK_WIDGET(self->rows), self->lines->len > 0);
  gtk_widget_set_visible(self->notice, self->lines->len == 0);
  gtk_widget_set_visible(self->choose, needs_folder);
  label_show(self->reason, needs_folder ? _("Drop a folder of real testers’ replays on the window")
                                        : explain_emptiness(self, &estimate));
  widget_set_class(self->rows, "dim-label", !estimate.is_current);
  prowl_row_list_show(self->rows, (int)self->lines->len);
}

void prowl_report_list_set_section(ProwlReportList *self, ReportSection section) {
  static const RowListClass classes[] = {
      [SECTION_FINDINGS] = {make_row, fill_row, ROW_HEIGHT, .name = N_("Findings")},
      [SECTION_GUARDS] = {make_row, fill_row, ROW_HEIGHT, .name = N_("Guards")},
      [SECTION_RUNS] = {make_row, fill_row, ROW_HEIGHT, .name = N_("Runs")}};
  g_return_if_fail(PROWL_IS_REPORT_LIST(self));
  self->section = section;
  prowl_row_list_set_up(self->rows, &classes[section], self);
}

static void page_changed(ProwlPane *pane) {
  refresh(PROWL_REPORT_LIST(pane));
}

static void finalize(GObject *object) {
  g_clear_pointer(&PROWL_REPORT_LIST(object)->lines, g_array_unref);
  G_OBJECT_CLASS(prowl_report_list_parent_class)->finalize(object);
}

static void prowl_report_list_class_init(ProwlReportListClass *class) {
  g_type_ensure(PROWL_TYPE_ROW_LIST);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("difficulty/report-list"));
  gtk_widget_class_bind_template_child(widget, ProwlReportList, rows);
  gtk_widget_class_bind_template_child(widget, ProwlReportList, notice);
  gtk_widget_class_bind_template_child(widget, ProwlReportList, choose);
  gtk_widget_class_bind_template_child(widget, ProwlReportList, reason);
}

static void prowl_report_list_init(ProwlReportList *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "changed", G_CALLBACK(refresh));
  connect_method(self->rows, "activated", on_activated, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}
