#include "formats/map-image/sheet-painter.h"

static Paint paint_of(const SheetPainter *self, Colour colour, double width) {
  return (Paint){.colour = colour_to_rgb(colour),
                 .opacity = colour.alpha / 255.0 * self->painter.opacity,
                 .width = width * self->pixel};
}

static void trace(const SheetPainter *self, Polygon line, gboolean is_closed) {
  g_autofree Vec2 *points = g_new(Vec2, line.count);
  for (int i = 0; i < line.count; i++)
    points[i] = sheet_painter_locate(self, line.points[i]);
  sheet_trace(self->sheet, (Polygon){points, line.count}, is_closed);
}

static void stroke(Painter2D *painter, Polygon line, LineStyle style) {
  const SheetPainter *self = (SheetPainter *)painter;
  Paint paint = paint_of(self, style.colour, style.width);
  paint.dash = style.is_dashed ? DASH_PERIOD / 2 * self->pixel : 0;
  trace(self, line, style.is_closed);
  sheet_paint(self->sheet, paint);
}

static void circle(Painter2D *painter, Vec2 centre, double radius, double width, Colour colour) {
  const SheetPainter *self = (SheetPainter *)painter;
  sheet_trace_circle(self->sheet, sheet_painter_locate(self, centre), radius * self->pixel);
  sheet_paint(self->sheet, paint_of(self, colour, width));
}

static void fill(Painter2D *painter, Polygon polygon, Colour colour) {
  const SheetPainter *self = (SheetPainter *)painter;
  trace(self, polygon, TRUE);
  sheet_paint(self->sheet, paint_of(self, colour, 0));
}

static int compare_reals(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Each stripe is a scan line, and lies inside between each pair of its crossings. Stripes are
 * plain paths, since drawing programs differ on SVG's patterns. */
static void hatch(Painter2D *painter, Polygon polygon, Vec2 across, Colour colour) {
  const SheetPainter *self = (SheetPainter *)painter;
  Vec2 normal = {across.x, -across.y};
  Vec2 along = vec2_left(normal);
  double period = STRIPE_PERIOD / painter->zoom;
  Box box = polygon_box(polygon);
  double middle = vec2_dot(box_centre(box), normal);
  double reach = vec2_length(box_size(box)) / 2;
  g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
  gboolean has_stripes = FALSE;
  for (gint64 stripe = (gint64)ceil((middle - reach) / period);
       (double)stripe * period < middle + reach; stripe++) {
    Vec2 foot = vec2_scale(normal, (double)stripe * period);
    g_array_set_size(crossings, 0);
    for (int i = 0; i < polygon.count; i++) {
      Segment edge = polygon_edge(polygon, i);
      double a = vec2_dot(vec2_sub(edge.a, foot), normal);
      double b = vec2_dot(vec2_sub(edge.b, foot), normal);
      if ((a < 0) != (b < 0))
        g_array_append_vals(crossings,
                            &(double){vec2_dot(vec2_lerp(edge.a, edge.b, a / (a - b)), along)}, 1);
    }
    g_array_sort(crossings, compare_reals);
    for (guint i = 0; i + 1 < crossings->len; i += 2, has_stripes = TRUE) {
      Vec2 ends[] = {vec2_along(foot, along, g_array_index(crossings, double, i)),
                     vec2_along(foot, along, g_array_index(crossings, double, i + 1))};
      trace(self, (Polygon){ends, 2}, FALSE);
    }
  }
  if (has_stripes)
    sheet_paint(self->sheet, paint_of(self, colour, 0.7));
}

/* By its outlines, since Cairo leaves seams between triangles. */
static void cone(Painter2D *painter, const Cone *shape, Colour inside, Colour edge) {
  const SheetPainter *self = (SheetPainter *)painter;
  for (int i = 0; i < shape->outlines.count; i++)
    trace(self, shape->outlines.items[i], TRUE);
  sheet_fill_and_edge(self->sheet, paint_of(self, inside, 0), paint_of(self, edge, 0.7));
}

SheetPainter sheet_painter_new(Sheet *sheet, Vec2 origin, double scale, double pixel) {
  static const PainterClass class = {
      .stroke = stroke, .circle = circle, .fill = fill, .hatch = hatch, .cone = cone};
  return (SheetPainter){.painter = {.class = &class, .zoom = scale / pixel, .opacity = 1},
                        .sheet = sheet,
                        .origin = origin,
                        .scale = scale,
                        .pixel = pixel};
}
