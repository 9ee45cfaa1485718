#include "app/window/workbench.h"

#include "app/canvas/tool-options.h"
#include "app/canvas/toolbox.h"
#include "app/problems/legend.h"
#include "app/widgets/tooltip.h"
#include "app/widgets/widgets.h"
#include "edit/picking.h"

struct _ProwlWorkbench {
  ProwlPane parent_instance;
  GtkLabel *tool_name, *hint, *pointer_place;
  GtkWidget *pointer_bar;
  GtkInscription *position;
  ProwlToolOptions *tool_options;
  ProwlToolbox *toolbox;
  GtkWidget *paned;
  ProwlCanvas *canvas;
  ProwlLegend *legend;
  ProwlDrawer *drawer;
  ProwlTimeSlider *time_slider;

  CanvasInput *input;
  ProwlEstimator *estimator; /* the page's, held until it has heard that it is out of view */
};

G_DEFINE_FINAL_TYPE(ProwlWorkbench, prowl_workbench, PROWL_TYPE_PANE)

ProwlCanvas *prowl_workbench_get_canvas(ProwlWorkbench *self) {
  g_return_val_if_fail(PROWL_IS_WORKBENCH(self), NULL);
  return self->canvas;
}

ProwlTimeSlider *prowl_workbench_get_time_slider(ProwlWorkbench *self) {
  g_return_val_if_fail(PROWL_IS_WORKBENCH(self), NULL);
  return self->time_slider;
}

ProwlDrawer *prowl_workbench_get_drawer(ProwlWorkbench *self) {
  g_return_val_if_fail(PROWL_IS_WORKBENCH(self), NULL);
  return self->drawer;
}

CanvasInput *prowl_workbench_get_input(ProwlWorkbench *self) {
  g_return_val_if_fail(PROWL_IS_WORKBENCH(self), NULL);
  return self->input;
}

/* While the drawer is hidden, GtkPaned would go on taking each press where its handle last was. */
static void on_drawer_toggled(ProwlWorkbench *self) {
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(self->paned);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_DRAG(controller))
      gtk_event_controller_set_propagation_phase(
          controller,
          gtk_widget_get_visible(GTK_WIDGET(self->drawer)) ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
  }
}

static void on_tool_changed(ProwlWorkbench *self) {
  const Tool *tool = prowl_editor_get_tool(prowl_pane_get_editor(self));
  const char *hint = tool->info->class->hint(tool);
  label_show(self->tool_name, tool->type_name ? tool->type_name : tool_info_label(tool->info));
  label_show(self->hint, hint);
  tooltip_set(self->hint, hint);
  prowl_tool_options_show(self->tool_options, tool);
}

static char *describe_position(Vec2 place) {
  /* Adding zero gets rid of a negative one. */
  Vec2 shown = {round(place.x * 100) / 100 + 0.0, round(place.y * 100) / 100 + 0.0};
  return g_strdup_printf(_("x %.8g m, y %.8g m"), shown.x, shown.y);
}

static void on_pointer_moved(ProwlWorkbench *self) {
  Pointer pointer;
  g_autofree char *text =
      canvas_input_get_pointer(self->input, &pointer) ? describe_position(pointer.place) : NULL;
  gtk_inscription_set_text(self->position, text ? text : "");
}

static void on_canvas_message(ProwlWorkbench *self, const char *text) {
  prowl_page_show_message(prowl_pane_get_page(self), text);
}

static char *describe_place(ProwlWorkbench *self, Vec2 place) {
  ProwlEditor *editor = prowl_pane_get_editor(self);
  const Entity *under = level_get(prowl_editor_get_level(editor), pick_first(editor, place, NULL));
  g_autofree char *title = under ? entity_title(under) : NULL;
  g_autofree char *metres = describe_position(place);
  return g_strjoin(" · ", metres, title, NULL);
}

/* A screen reader says the canvas's description whenever it changes. */
static void on_crosshair_changed(ProwlWorkbench *self) {
  const Vec2 *place = prowl_canvas_get_crosshair(self->canvas);
  g_autofree char *text = place ? describe_place(self, *place) : NULL;
  gtk_widget_set_visible(self->pointer_bar, place != NULL);
  gtk_label_set_text(self->pointer_place, place ? text : "");
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 place ? text : _("F7 gives a pointer that the arrow keys move"),
                                 -1);
}

static void add_heat_map(ProwlEstimator *estimator, ProblemMarks *marks) {
  int cohort = prowl_estimator_get_cohort(estimator);
  const DifficultyReport *report = prowl_estimator_get(estimator, cohort).report;
  marks->heat = prowl_estimator_get_heat(estimator);
  marks->cohort = cohort_label(cohort);
  if (marks->heat != NO_HEAT && report && report->runs->len > 0)
    marks->heat_map = report->maps[marks->heat];
}

static void tell_estimator(ProwlWorkbench *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  ProwlEstimator *estimator = page && !prowl_page_is_prefab(page) && !prowl_page_is_playing(page) &&
                                      gtk_widget_get_mapped(GTK_WIDGET(self))
                                  ? prowl_page_get_estimator(page)
                                  : NULL;
  if (self->estimator && self->estimator != estimator)
    prowl_estimator_set_in_view(self->estimator, IN_VIEW_NOTHING);
  g_set_object(&self->estimator, estimator);
  if (estimator)
    prowl_estimator_set_in_view(estimator, prowl_drawer_is_open_at(self->drawer, DRAWER_PLAYTEST)
                                               ? IN_VIEW_FIGURES
                                               : IN_VIEW_CANVAS);
}

static void show_marks(ProwlWorkbench *self) {
  ProwlPage *page = prowl_pane_get_page(self);
  ProblemMarks marks =
      page ? prowl_checker_get_marks(prowl_page_get_checker(page)) : (ProblemMarks){0};
  if (page && prowl_drawer_is_open_at(self->drawer, "proof"))
    marks.proof = prowl_prover_get_solution(prowl_page_get_prover(page));
  if (page)
    add_heat_map(prowl_page_get_estimator(page), &marks);
  prowl_canvas_set_marks(self->canvas, marks);
  prowl_legend_show(self->legend, &marks);
}

static void show_types(ProwlWorkbench *self) {
  prowl_toolbox_show_types(self->toolbox, prowl_editor_get_level(prowl_pane_get_editor(self)));
}

static void page_changed(ProwlPane *pane) {
  ProwlWorkbench *self = PROWL_WORKBENCH(pane);
  ProwlPage *page = prowl_pane_get_page(self);
  ProwlEditor *editor = prowl_pane_get_editor(self);
  canvas_input_set_editor(self->input, editor);
  prowl_canvas_set_editor(self->canvas, editor, page ? prowl_page_get_settings(page) : NULL,
                          page ? prowl_page_get_view_state(page) : NULL);
  show_marks(self);
  if (!page)
    return;
  prowl_toolbox_set_tools(self->toolbox, prowl_editor_get_editing(editor)->tools);
  show_types(self);
  on_tool_changed(self);
}

static void session_changed(ProwlPane *pane) {
  ProwlPage *page = prowl_pane_get_page(pane);
  ProwlSession *last = page && !prowl_page_is_playing(page) ? prowl_page_get_session(page) : NULL;
  prowl_canvas_set_last_run(PROWL_WORKBENCH(pane)->canvas,
                            last ? prowl_session_get_timeline(last) : NULL);
  tell_estimator(PROWL_WORKBENCH(pane));
}

static void prowl_workbench_class_init(ProwlWorkbenchClass *class) {
  g_type_ensure(PROWL_TYPE_CANVAS);
  g_type_ensure(PROWL_TYPE_DRAWER);
  g_type_ensure(PROWL_TYPE_LEGEND);
  g_type_ensure(PROWL_TYPE_TIME_SLIDER);
  g_type_ensure(PROWL_TYPE_TOOL_OPTIONS);
  g_type_ensure(PROWL_TYPE_TOOLBOX);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  PROWL_PANE_CLASS(class)->page_changed = page_changed;
  PROWL_PANE_CLASS(class)->session_changed = session_changed;
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("window/workbench"));
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, tool_name);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, hint);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, position);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, pointer_bar);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, pointer_place);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, tool_options);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, toolbox);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, canvas);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, legend);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, drawer);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, paned);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, time_slider);
}

static void prowl_workbench_init(ProwlWorkbench *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  connect_method(self->drawer, "notify::visible", on_drawer_toggled, self);
  on_drawer_toggled(self);
  self->input = canvas_input_attach(self->canvas);
  prowl_time_slider_set_canvas(self->time_slider, self->canvas);
  connect_method(self->canvas, "crosshair-changed", on_crosshair_changed, self);
  on_crosshair_changed(self);
  connect_method(self->canvas, "pointer-moved", on_pointer_moved, self);
  connect_method(self->canvas, "message", on_canvas_message, self);
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "tool-changed", G_CALLBACK(on_tool_changed));
  prowl_pane_connect(self, PROWL_TYPE_EDITOR, "types-changed", G_CALLBACK(show_types));
  prowl_pane_connect(self, PROWL_TYPE_CHECKER, "changed", G_CALLBACK(show_marks));
  prowl_pane_connect(self, PROWL_TYPE_PROVER, "changed", G_CALLBACK(show_marks));
  connect_method(self->drawer, "switched", show_marks, self);
  connect_method(self->drawer, "switched", tell_estimator, self);
  prowl_pane_connect(self, PROWL_TYPE_ESTIMATOR, "changed", G_CALLBACK(show_marks));
  g_signal_connect_after(self, "map", G_CALLBACK(tell_estimator), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(tell_estimator), NULL);
}
