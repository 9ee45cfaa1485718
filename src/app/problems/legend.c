#include "app/problems/legend.h"

#include "app/playtest/tags.h"
#include "app/widgets/widgets.h"
#include "base/mem.h"

struct _ProwlLegend {
  GtkBox parent_instance;
  GtkWidget *unreachable, *exposure;
  GtkDrawingArea *unreachable_swatch, *exposure_swatch;
};

G_DEFINE_FINAL_TYPE(ProwlLegend, prowl_legend, GTK_TYPE_BOX)

void prowl_legend_show(ProwlLegend *self, const ProblemMarks *marks) {
  g_return_if_fail(PROWL_IS_LEGEND(self));
  gtk_widget_set_visible(self->unreachable, marks->unreachable != NULL);
  gtk_widget_set_visible(self->exposure, marks->exposure != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), marks->unreachable || marks->exposure);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                        gpointer legend) {
  const Palette *palette = current_palette();
  for (int x = 0; x < width; x++) {
    Colour ink = area == PROWL_LEGEND(legend)->exposure_swatch
                     ? exposure_colour(palette, (x + 1.0) / width)
                     : unreachable_colour(palette);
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
}

static void prowl_legend_init(ProwlLegend *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkDrawingArea *swatches[] = {self->unreachable_swatch, self->exposure_swatch};
  for (int i = 0; i < COUNT_OF(swatches); i++) {
    gtk_drawing_area_set_draw_func(swatches[i], draw_swatch, self, NULL);
    connect_method(adw_style_manager_get_default(), "notify", gtk_widget_queue_draw, swatches[i]);
  }
}
