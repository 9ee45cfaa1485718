#include "app/problems/legend.h"

#include "app/playtest/tags.h"
#include "app/widgets/widgets.h"
#include "base/mem.h"

struct _ProwlLegend {
  GtkBox parent_instance;
  GtkWidget *unreachable, *exposure, *heat, *heat_scale;
  GtkDrawingArea *unreachable_swatch, *exposure_swatch, *heat_swatch;
  GtkLabel *heat_title;
  Heat shown_heat;
};

G_DEFINE_FINAL_TYPE(ProwlLegend, prowl_legend, GTK_TYPE_BOX)

static void show_heat(ProwlLegend *self, const ProblemMarks *marks) {
  static const char *const titles[] = {[HEAT_WALKING] = N_("Where They Walk"),
                                       [HEAT_WAITING] = N_("Where They Wait"),
                                       [HEAT_SPOTTED] = N_("Where They Are Spotted"),
                                       [HEAT_CAUGHT] = N_("Where They Are Caught"),
                                       [HEAT_UNVISITED] = N_("Where Nobody Goes")};
  g_autofree char *title = g_strjoin(" · ", marks->cohort, _(titles[marks->heat]), NULL);
  label_show(self->heat_title, title);
  gtk_widget_set_visible(gtk_widget_get_first_child(self->heat_scale),
                         marks->heat != HEAT_UNVISITED);
  gtk_widget_set_visible(gtk_widget_get_last_child(self->heat_scale),
                         marks->heat != HEAT_UNVISITED);
  self->shown_heat = marks->heat;
  gtk_widget_queue_draw(GTK_WIDGET(self->heat_swatch));
}

void prowl_legend_show(ProwlLegend *self, const ProblemMarks *marks) {
  g_return_if_fail(PROWL_IS_LEGEND(self));
  gtk_widget_set_visible(self->unreachable, marks->unreachable != NULL);
  gtk_widget_set_visible(self->exposure, marks->exposure != NULL);
  gtk_widget_set_visible(self->heat, marks->heat_map != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self),
                         marks->unreachable || marks->exposure || marks->heat_map);
  if (marks->heat_map)
    show_heat(self, marks);
}

static Colour swatch_colour(ProwlLegend *self, GtkDrawingArea *area, double share) {
  const Palette *palette = current_palette();
  if (area == self->heat_swatch)
    return heat_colour(palette, self->shown_heat, share);
  return area == self->exposure_swatch ? exposure_colour(palette, share)
                                       : unreachable_colour(palette);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                        gpointer legend) {
  for (int x = 0; x < width; x++) {
    Colour ink = swatch_colour(legend, area, (x + 1.0) / width);
    cairo_set_source_rgba(cairo, ink.red / 255.0, ink.green / 255.0, ink.blue / 255.0,
                          ink.alpha / 255.0);
    cairo_rectangle(cairo, x, 0, 1, height);
    cairo_fill(cairo);
  }
}

static void prowl_legend_class_init(ProwlLegendClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget, UI_RESOURCE("problems/legend"));
  gtk_widget_class_bind_template_child(widget, ProwlLegend, unreachable);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, exposure);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, unreachable_swatch);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, exposure_swatch);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, heat);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, heat_scale);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, heat_swatch);
  gtk_widget_class_bind_template_child(widget, ProwlLegend, heat_title);
}

static void prowl_legend_init(ProwlLegend *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkDrawingArea *swatches[] = {self->unreachable_swatch, self->exposure_swatch, self->heat_swatch};
  for (int i = 0; i < COUNT_OF(swatches); i++) {
    gtk_drawing_area_set_draw_func(swatches[i], draw_swatch, self, NULL);
    connect_method(adw_style_manager_get_default(), "notify", gtk_widget_queue_draw, swatches[i]);
  }
}
