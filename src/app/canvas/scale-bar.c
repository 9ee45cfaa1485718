#include "app/canvas/scale-bar.h"

#include <glib/gi18n.h>

#include "app/playtest/tags.h"

#define LONGEST_PIXELS 120.0
#define MARGIN 12.0
#define TICK 6.0F

double scale_bar_length(const Viewport *view) {
  double room = LONGEST_PIXELS / view->zoom;
  double power = pow(10, floor(log10(room)));
  if (room >= 5 * power)
    return 5 * power;
  return room >= 2 * power ? 2 * power : power;
}

void scale_bar_draw(GtkSnapshot *snapshot, GtkWidget *canvas, const Viewport *view) {
  const Palette *palette = current_palette();
  Colour ink = colour_mix(palette->paper, palette->ink, real_min(0.75 * palette->boldness, 1));
  Colour ground = colour_fade(palette->paper, 0.7 * palette->boldness);
  double metres = scale_bar_length(view);
  float length = (float)round(metres * view->zoom);
  float left = (float)(view->size.x - MARGIN) - length;
  float bottom = (float)(view->size.y - MARGIN);
  const graphene_rect_t strokes[] = {{{left, bottom - 1}, {length, 1}},
                                     {{left, bottom - TICK}, {1, TICK}},
                                     {{left + length, bottom - TICK}, {1, TICK}}};
  g_autofree char *text = g_strdup_printf(_("%g m"), metres);
  g_autoptr(PangoLayout) layout = tag_layout_new(canvas, text, FALSE);
  tag_draw(snapshot, layout, vec2(left + length / 2, bottom - 2 - tag_size(layout).y / 2), ink,
           ground);
  /* An edge first, so that it shows on a wall too. */
  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < G_N_ELEMENTS(strokes); i++) {
      GdkRGBA colour = colour_to_rgba(pass ? ink : ground);
      graphene_rect_t stroke;
      graphene_rect_inset_r(&strokes[i], (float)pass - 1, (float)pass - 1, &stroke);
      gtk_snapshot_append_color(snapshot, &colour, &stroke);
    }
}
