#include "app/widgets/diagram-pane.h"

#include "analysis/analysis.h"
#include "app/widgets/diagram-painter.h"
#include "app/widgets/job.h"
#include "app/widgets/widgets.h"

struct _ProwlDiagramPane {
  GtkBox parent_instance;
  GtkLabel *title, *summary, *key;
  GtkDrawingArea *picture;

  ProwlDocument *document;
  ProwlSession *session;
  ProwlJob *job;
  Diagram *of_game;
};

G_DEFINE_FINAL_TYPE(ProwlDiagramPane, prowl_diagram_pane, GTK_TYPE_BOX)

static const Diagram *present(ProwlDiagramPane *self) {
  return self->session ? self->of_game : prowl_job_get_result(self->job);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer self) {
  if (present(self))
    diagram_paint(present(self), GTK_WIDGET(area), cairo, vec2(width, height));
}

static void show(ProwlDiagramPane *self) {
  const Diagram *diagram = present(self);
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
  prowl_job_start(self->job, level_snapshot(prowl_document_get_level(self->document)));
}

void prowl_diagram_pane_set_document(ProwlDiagramPane *self, ProwlDocument *document) {
  if (!analysis_of(prowl_document_get_level(document)->mode)->illustrate_level)
    return;
  self->document = g_object_ref(document);
  connect_method(document, "changed", on_level_changed, self);
  on_level_changed(self);
}

static void on_game_changed(ProwlDiagramPane *self) {
  const Analysis *analysis = analysis_of(prowl_session_get_level(self->session)->mode);
  if (!analysis->illustrate_game)
    return;
  g_clear_pointer(&self->of_game, diagram_free);
  self->of_game = analysis->illustrate_game(prowl_session_get_world(self->session));
  show(self);
}

void prowl_diagram_pane_set_session(ProwlDiagramPane *self, ProwlSession *session) {
  if (self->session)
    g_signal_handlers_disconnect_by_data(self->session, self);
  g_set_object(&self->session, session);
  if (session) {
    connect_method(session, "event", on_game_changed, self);
    connect_method(session, "jumped", on_game_changed, self);
    on_game_changed(self);
  }
  show(self);
}

static void finalize(GObject *object) {
  ProwlDiagramPane *self = PROWL_DIAGRAM_PANE(object);
  prowl_job_drop(self->job);
  g_clear_object(&self->document);
  g_clear_object(&self->session);
  g_clear_pointer(&self->of_game, diagram_free);
  G_OBJECT_CLASS(prowl_diagram_pane_parent_class)->finalize(object);
}

static void prowl_diagram_pane_class_init(ProwlDiagramPaneClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("widgets/diagram-pane"));
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, title);
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, summary);
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, key);
  gtk_widget_class_bind_template_child(widget, ProwlDiagramPane, picture);
}

static void prowl_diagram_pane_init(ProwlDiagramPane *self) {
  static const JobWork work = {illustrate, (GDestroyNotify)level_unref,
                               (GDestroyNotify)diagram_free};
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_drawing_area_set_draw_func(self->picture, draw, self, NULL);
  self->job = prowl_job_new(&work);
  connect_method(self->job, "done", show, self);
}
