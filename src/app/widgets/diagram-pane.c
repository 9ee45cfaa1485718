#include "app/widgets/diagram-pane.h"

#include "analysis/analysis.h"
#include "app/widgets/diagram-painter.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"

struct _ProwlDiagramPane {
  ProwlPane parent_instance;
  GtkLabel *title, *summary, *key;
  GtkDrawingArea *picture;

  ProwlJob *job; /* one for each page, since it keeps its last result */
  Diagram *of_game;
};

G_DEFINE_FINAL_TYPE(ProwlDiagramPane, prowl_diagram_pane, PROWL_TYPE_PANE)

static const Diagram *current_diagram(ProwlDiagramPane *self) {
  return prowl_pane_get_session(self) ? self->of_game : prowl_job_get_result(self->job);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer self) {
  if (current_diagram(self))
    diagram_paint(current_diagram(self), GTK_WIDGET(area), cairo, vec2(width, height));
}

static void show(ProwlDiagramPane *self) {
  const Diagram *diagram = current_diagram(self);
  gtk_widget_set_visible(GTK_WIDGET(self), diagram != NULL);
  if (!diagram)
    return;
  label_show(self->title, diagram->title);
  label_show(self->summary, diagram->summary);
  label_show(self->key, diagram->key);
  widget_set_class(self->summary, "success", diagram->summary_ink == INK_GOOD);
  widget_set_class(self->summary, "error", diagram->summary_ink == INK_BAD);
  gtk_drawing_area_set_content_height(self->picture,
                                      diagram_height(diagram, GTK_WIDGET(self->picture)));
  gtk_widget_queue_draw(GTK_WIDGET(self->picture));
}

static gpointer illustrate(gpointer level, GCancellable *cancellable, int *progress,
                           GError **error) {
  return analysis_of(((Level *)level)->mode)->illustrate_level(level, cancellable);
}

static void on_level_changed(ProwlDiagramPane *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  if (page && analysis_of(prowl_page_get_level(page)->mode)->illustrate_level)
    prowl_job_start(self->job, level_snapshot(prowl_page_get_level(page)));
}

static void page_changed(ProwlPane *pane) {
  ProwlDiagramPane *self = PROWL_DIAGRAM_PANE(pane);
  static const JobWork work = {.work = illustrate,
                               .free_input = (GDestroyNotify)level_unref,
                               .free_result = (GDestroyNotify)diagram_free};
  g_clear_pointer(&self->job, prowl_job_drop);
  self->job = prowl_job_new(&work);
  connect_method(self->job, "done", show, self);
  on_level_changed(self);
}

static void on_game_changed(ProwlDiagramPane *self) {
  ProwlSession *session = prowl_pane_get_session(self);
  const Analysis *analysis = session ? analysis_of(prowl_session_get_level(session)->mode) : NULL;
  g_clear_pointer(&self->of_game, diagram_free);
  if (analysis && analysis->illustrate_game)
    self->of_game = analysis->illustrate_game(prowl_session_get_world(session));
  show(self);
}

static void session_changed(ProwlPane *pane) {
  on_game_changed(PROWL_DIAGRAM_PANE(pane));
}

static void finalize(GObject *object) {
  ProwlDiagramPane *self = PROWL_DIAGRAM_PANE(object);
  g_clear_pointer(&self->job, prowl_job_drop);
  g_clear_pointer(&self->of_game, diagram_free);
  G_OBJECT_CLASS(prowl_diagram_pane_parent_class)->finalize(object);
}

static void prowl_diagram_pane_class_init(ProwlDiagramPaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("widgets/diagram-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, title);
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, summary);
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, key);
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, picture);
}

static void prowl_diagram_pane_init(ProwlDiagramPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->picture, draw, self, NULL);
  prowl_pane_connect(self, PROWL_TYPE_DOCUMENT, "changed", G_CALLBACK(on_level_changed));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "event", G_CALLBACK(on_game_changed));
  prowl_pane_connect(self, PROWL_TYPE_SESSION, "jumped", G_CALLBACK(on_game_changed));
}
