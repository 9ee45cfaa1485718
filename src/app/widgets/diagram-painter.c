#include "app/widgets/diagram-painter.h"

#include <adwaita.h>

#include "app/playtest/tags.h"
#include "scene/palette.h"

int diagram_height(const Diagram *diagram, GtkWidget *widget) {
  g_autoptr(PangoLayout) line = tag_layout_new(widget, "0", FALSE);
  return diagram->rows * (int)tag_size(line).y;
}

static void use_ink(cairo_t *cairo, Ink ink) {
  const Palette *palette = current_palette();
  const Colour colours[] = {[INK_FAINT] = colour_fade(palette->ink, 0.3),
                            [INK_PLAIN] = palette->ink,
                            [INK_ACCENT] = palette->accent,
                            [INK_GOOD] = palette->green,
                            [INK_BAD] = palette->red};
  GdkRGBA rgba = colour_to_rgba(colours[ink]);
  gdk_cairo_set_source_rgba(cairo, &rgba);
  cairo_set_line_width(cairo, ink == INK_ACCENT ? 2.5 : 1);
}

static void paint_text(GtkWidget *widget, cairo_t *cairo, const char *text, Vec2 centre) {
  g_autoptr(PangoLayout) layout = tag_layout_new(widget, text, FALSE);
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cairo, round(centre.x - width / 2.0), round(centre.y - height / 2.0));
  pango_cairo_show_layout(cairo, layout);
}

void diagram_paint(const Diagram *diagram, GtkWidget *widget, cairo_t *cairo, Vec2 size) {
  for (guint i = 0; i < diagram->marks->len; i++) {
    const Mark *mark = &g_array_index(diagram->marks, Mark, i);
    Vec2 from = {mark->from.x * size.x, mark->from.y * size.y};
    Vec2 to = {mark->to.x * size.x, mark->to.y * size.y};
    use_ink(cairo, mark->ink);
    cairo_new_path(cairo);
    switch (mark->shape) {
    case MARK_LINE:
      cairo_move_to(cairo, from.x, from.y);
      cairo_line_to(cairo, to.x, to.y);
      cairo_stroke(cairo);
      break;
    case MARK_BAR:
      cairo_rectangle(cairo, from.x, from.y, to.x - from.x, to.y - from.y);
      cairo_fill(cairo);
      break;
    case MARK_DOT:
      cairo_arc(cairo, from.x, from.y, mark->ink == INK_PLAIN ? 3 : 5, 0, 2 * G_PI);
      cairo_fill(cairo);
      break;
    case MARK_RING:
      cairo_arc(cairo, from.x, from.y, 7, 0, 2 * G_PI);
      cairo_stroke(cairo);
      break;
    case MARK_TEXT:
      paint_text(widget, cairo, mark->text, from);
      break;
    }
  }
}
