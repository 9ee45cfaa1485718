#include "app/playtest/tags.h"

#include <adwaita.h>

enum { PADDING_X = 4, PADDING_Y = 1, WIDEST_EMS = 15 };

const Palette *current_palette(void) {
  AdwStyleManager *style = adw_style_manager_get_default();
  return palette_get(adw_style_manager_get_dark(style), adw_style_manager_get_high_contrast(style));
}

/* In Pango's units. It grows with the desktop's text size. */
static int em_width(PangoContext *context) {
  const PangoFontDescription *font = pango_context_get_font_description(context);
  double points = pango_font_description_get_size_is_absolute(font)
                      ? 72
                      : pango_cairo_context_get_resolution(context);
  return (int)(pango_font_description_get_size(font) * points / 72);
}

PangoLayout *tag_layout_new(GtkWidget *widget, const char *text, gboolean is_bold) {
  PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_scale_new(PANGO_SCALE_SMALL));
  pango_attr_list_insert(attributes,
                         pango_attr_weight_new(is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_auto_dir(layout, FALSE);
  pango_layout_set_width(layout, WIDEST_EMS * em_width(pango_layout_get_context(layout)));
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  return layout;
}

Vec2 tag_size(PangoLayout *layout) {
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  return vec2(width + 2 * PADDING_X, height + 2 * PADDING_Y);
}

static float share(guint8 byte) {
  return (float)byte / 255;
}

GdkRGBA colour_to_rgba(Colour colour) {
  return (GdkRGBA){share(colour.red), share(colour.green), share(colour.blue), share(colour.alpha)};
}

void tag_draw(GtkSnapshot *snapshot, PangoLayout *layout, Vec2 centre, Colour ink,
              Colour background) {
  Vec2 size = tag_size(layout);
  GdkRGBA ink_rgba = colour_to_rgba(ink);
  GdkRGBA background_rgba = colour_to_rgba(background);
  GskRoundedRect shape;
  gsk_rounded_rect_init_from_rect(
      &shape, &GRAPHENE_RECT_INIT(-PADDING_X, -PADDING_Y, (float)size.x, (float)size.y), 5);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot,
                         &GRAPHENE_POINT_INIT((float)round(centre.x - size.x / 2) + PADDING_X,
                                              (float)round(centre.y - size.y / 2) + PADDING_Y));
  gtk_snapshot_push_rounded_clip(snapshot, &shape);
  gtk_snapshot_append_color(snapshot, &background_rgba, &shape.bounds);
  gtk_snapshot_pop(snapshot);
  gtk_snapshot_append_layout(snapshot, layout, &ink_rgba);
  gtk_snapshot_restore(snapshot);
}
