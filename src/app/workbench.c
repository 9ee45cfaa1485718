#include "app/workbench.h"

#include "app/prefab-button.h"
#include "app/tool-options.h"
#include "app/value-entry.h"
#include "app/widgets.h"
#include "edit/picking.h"
#include "play/forecast.h"

#define SLIDER_SECONDS 120.0
#define MOST_SECONDS 3600.0

/* A larger level is not rebuilt after every edit just to show its scattered treasures. */
enum { MOST_ENTITIES_TO_FORECAST = 2000 };

struct _ProwlWorkbench {
  GtkBox parent_instance;
  GtkLabel *tool_name, *hint, *pointer_place;
  GtkWidget *pointer_bar;
  ProwlToolOptions *tool_options;
  GtkBox *tools;
  ProwlCanvas *canvas;
  ProwlLegend *legend;
  ProwlDrawer *drawer;
  GtkAdjustment *time;
  ProwlValueEntry *time_entry;

  ProwlEditor *editor;
  CanvasInput *input;
  Timeline *forecast;
};

G_DEFINE_FINAL_TYPE(ProwlWorkbench, prowl_workbench, GTK_TYPE_BOX)

ProwlCanvas *prowl_workbench_get_canvas(ProwlWorkbench *self) {
  return self->canvas;
}
ProwlDrawer *prowl_workbench_get_drawer(ProwlWorkbench *self) {
  return self->drawer;
}
ProwlLegend *prowl_workbench_get_legend(ProwlWorkbench *self) {
  return self->legend;
}
CanvasInput *prowl_workbench_get_input(ProwlWorkbench *self) {
  return self->input;
}

static void show_time(ProwlWorkbench *self, double seconds) {
  const Level *level = prowl_editor_get_level(self->editor);
  seconds = round(real_clamp(seconds, 0, MOST_SECONDS) * 10) / 10;
  gtk_adjustment_set_upper(self->time, real_max(gtk_adjustment_get_upper(self->time), seconds));
  gtk_adjustment_set_value(self->time, seconds);
  prowl_value_entry_show_number(self->time_entry, seconds, FALSE);
  if (!self->forecast && (seconds > 0 || level_slot_count(level) <= MOST_ENTITIES_TO_FORECAST))
    self->forecast = forecast_new(level);
  prowl_canvas_set_forecast(self->canvas,
                            self->forecast ? forecast_at(self->forecast, seconds) : NULL);
}

static gboolean on_time_dragged(ProwlWorkbench *self, GtkScrollType how, double seconds) {
  show_time(self, real_min(seconds, gtk_adjustment_get_upper(self->time)));
  return GDK_EVENT_STOP;
}

static void on_time_typed(ProwlWorkbench *self) {
  gtk_adjustment_set_upper(self->time, SLIDER_SECONDS);
  show_time(self, prowl_value_entry_get_number(self->time_entry));
}

static void on_level_changed(ProwlWorkbench *self) {
  g_clear_pointer(&self->forecast, timeline_free);
  show_time(self, gtk_adjustment_get_value(self->time));
}

static void on_tool_changed(ProwlWorkbench *self) {
  const Tool *tool = prowl_editor_get_tool(self->editor);
  gtk_label_set_text(self->tool_name, tool_info_label(tool->info));
  gtk_label_set_text(self->hint, tool->info->class->hint(tool));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->hint), tool->info->class->hint(tool));
  prowl_tool_options_show(self->tool_options, tool);
}

static char *describe_place(ProwlWorkbench *self, Vec2 place) {
  const Entity *under =
      level_get(prowl_editor_get_level(self->editor), pick_first(self->editor, place, NULL));
  g_autofree char *title = under ? entity_title(under) : NULL;
  /* Adding zero gets rid of a negative one. */
  Vec2 shown = {round(place.x * 100) / 100 + 0.0, round(place.y * 100) / 100 + 0.0};
  g_autofree char *metres = g_strdup_printf(_("x %.8g m, y %.8g m"), shown.x, shown.y);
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

static void add_tool_button(ProwlWorkbench *self, const ToolInfo *info) {
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool_info_icon(info), "has-frame", FALSE,
                   "focus-on-click", FALSE, "action-target", g_variant_new_string(info->name),
                   "action-name", "win.tool", NULL);
  g_autofree char *tooltip = g_strdup_printf("%s (%c)\n%s", tool_info_label(info),
                                             g_ascii_toupper(info->key), tool_info_help(info));
  widget_set_title(button, tool_info_label(info));
  gtk_widget_set_tooltip_text(button, tooltip);
  if (info->starts_group)
    gtk_box_append(self->tools, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append(self->tools, button);
}

void prowl_workbench_set_editor(ProwlWorkbench *self, ProwlEditor *editor, GSettings *settings) {
  self->editor = g_object_ref(editor);
  prowl_canvas_set_editor(self->canvas, editor, settings);
  self->input = canvas_input_attach(self->canvas, editor);
  for (const ToolInfo *info = prowl_editor_get_editing(editor)->tools; info->name; info++)
    add_tool_button(self, info);
  connect_method(editor, "tool-changed", on_tool_changed, self);
  connect_method(prowl_editor_get_document(editor), "changed", on_level_changed, self);
  connect_method(self->canvas, "crosshair-changed", on_crosshair_changed, self);
  on_tool_changed(self);
  on_level_changed(self);
  on_crosshair_changed(self);
}

static void finalize(GObject *object) {
  ProwlWorkbench *self = PROWL_WORKBENCH(object);
  g_clear_pointer(&self->forecast, timeline_free);
  g_clear_object(&self->editor);
  G_OBJECT_CLASS(prowl_workbench_parent_class)->finalize(object);
}

static void prowl_workbench_class_init(ProwlWorkbenchClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  g_type_ensure(PROWL_TYPE_CANVAS);
  g_type_ensure(PROWL_TYPE_DRAWER);
  g_type_ensure(PROWL_TYPE_LEGEND);
  g_type_ensure(PROWL_TYPE_PREFAB_BUTTON);
  g_type_ensure(PROWL_TYPE_TOOL_OPTIONS);
  g_type_ensure(PROWL_TYPE_VALUE_ENTRY);
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("workbench"));
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, tool_name);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, hint);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, pointer_bar);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, pointer_place);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, tool_options);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, tools);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, canvas);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, legend);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, drawer);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, time);
  gtk_widget_class_bind_template_child(widget, ProwlWorkbench, time_entry);
  gtk_widget_class_bind_template_callback(widget, on_time_dragged);
  gtk_widget_class_bind_template_callback(widget, on_time_typed);
}

static void prowl_workbench_init(ProwlWorkbench *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  prowl_value_entry_set_step(self->time_entry, 1);
}
