#include "app/project/thumbnail.h"

#include "formats/map-image/sheet-painter.h"
#include "model/drawing.h"

enum { DENSITY = 2, MARGIN = 4, MAX_SLOTS_IN_DETAIL = 2000 };
#define SYMBOL_SCALE 0.3

static void draw_entities(const Drawing *drawing, GCancellable *cancellable) {
  for (DrawPass pass = PASS_GROUND; pass <= PASS_BODY; pass++)
    for (const Kind *const *kind = drawing->level->mode->kinds; *kind; kind++)
      LEVEL_FOR_EACH (slot, drawing->level, *kind)
        if (!(*kind)->is_editor_only && !g_cancellable_is_cancelled(cancellable))
          drawing_add_entity(drawing, level_get(drawing->level, slot), pass);
}

static GdkTexture *texture_of(cairo_surface_t *surface) {
  cairo_surface_flush(surface);
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = g_bytes_new(cairo_image_surface_get_data(surface), stride * height);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}

GdkTexture *thumbnail_draw(const Level *level, gboolean is_dark, GCancellable *cancellable) {
  g_autoptr(Level) whole = level_completed(level);
  const Palette *palette = palette_get(is_dark, FALSE);
  Box extent = level_extent(whole);
  extent = box_is_empty(extent) ? box_around(vec2(0, 0), 1) : box_grow(extent, 1);
  Vec2 size = box_size(extent);
  Vec2 centre = box_centre(extent);
  double scale =
      real_min((THUMBNAIL_WIDTH - 2 * MARGIN) / size.x, (THUMBNAIL_HEIGHT - 2 * MARGIN) / size.y);

  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, THUMBNAIL_WIDTH * DENSITY, THUMBNAIL_HEIGHT * DENSITY);
  cairo_surface_set_device_scale(surface, DENSITY, DENSITY);
  Sheet sheet = {.cairo = cairo_create(surface)};
  cairo_set_line_join(sheet.cairo, CAIRO_LINE_JOIN_ROUND);
  Vec2 corner = vec2(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  sheet_trace_box(&sheet, (Box){{0, 0}, corner}, 0);
  sheet_paint(&sheet, (Paint){colour_to_rgb(palette->paper), .opacity = 1});
  SheetPainter painter = sheet_painter_new(
      &sheet, vec2_along(vec2_scale(corner, 0.5), vec2(-centre.x, centre.y), scale), scale,
      SYMBOL_SCALE);
  draw_entities(&(Drawing){.painter = &painter.painter,
                           .palette = palette,
                           .level = whole,
                           .is_overview = level_slot_count(whole) > MAX_SLOTS_IN_DETAIL},
                cancellable);
  cairo_destroy(sheet.cairo);
  GdkTexture *texture = texture_of(surface);
  cairo_surface_destroy(surface);
  return texture;
}
