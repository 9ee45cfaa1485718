#include "formats/map-image/sheet.h"

#include "formats/job.h"
#include "io/json-text.h"

/* A picture has this many of its own pixels to each of the sheet's, to stay sharp in print. */
enum { DENSITY = 2, MAX_CHARACTERS = 200 };

#define BASELINE_DROP 0.35 /* from the middle of a line of text, as a share of its size */

static GString *append_number(GString *out, const char *before, double value) {
  json_text_number(g_string_append(out, before), round(value * 100) / 100);
  return out;
}

static void append_attribute(GString *out, const char *name, double value) {
  g_string_append(g_string_append_c(out, ' '), name);
  g_string_append_c(append_number(out, "=\"", value), '"');
}

static PangoLayout *layout_new(void) {
  g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
  PangoContext *context = pango_font_map_create_context(fonts);
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  /* The locale would otherwise choose among the fonts. */
  pango_context_set_language(context, pango_language_from_string("en"));
  PangoLayout *layout = pango_layout_new(context);
  g_object_unref(context);
  return layout;
}

void sheet_init(Sheet *sheet, Vec2 size, gboolean is_svg) {
  int density = is_svg ? 0 : DENSITY;
  cairo_surface_t *surface =
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x * density, (int)size.y * density);
  cairo_surface_set_device_scale(surface, DENSITY, DENSITY);
  *sheet = (Sheet){cairo_create(surface), is_svg ? g_string_new(NULL) : NULL, layout_new(), FALSE};
  cairo_surface_destroy(surface);
  cairo_set_line_cap(sheet->cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(sheet->cairo, CAIRO_LINE_JOIN_ROUND);
  if (is_svg)
    g_string_printf(sheet->svg,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                    "viewBox=\"0 0 %d %d\" fill=\"none\" stroke-linecap=\"round\" "
                    "stroke-linejoin=\"round\" font-family=\"sans-serif\">\n",
                    (int)size.x, (int)size.y, (int)size.x, (int)size.y);
  sheet_trace_box(sheet, (Box){{0, 0}, size}, 0);
  sheet_paint(sheet, (Paint){PAPER_COLOUR, .opacity = 1});
}

void sheet_clear(Sheet *sheet) {
  cairo_destroy(sheet->cairo);
  g_object_unref(sheet->layout);
  if (sheet->svg)
    g_string_free(sheet->svg, TRUE);
}

void sheet_trace(Sheet *sheet, Polygon points, gboolean is_closed) {
  cairo_new_sub_path(sheet->cairo);
  for (int i = 0; i < points.count; i++)
    cairo_line_to(sheet->cairo, points.points[i].x, points.points[i].y);
  if (is_closed)
    cairo_close_path(sheet->cairo);
}

void sheet_trace_line(Sheet *sheet, Vec2 from, Vec2 to) {
  sheet_trace(sheet, (Polygon){(Vec2[]){from, to}, 2}, FALSE);
}

void sheet_trace_box(Sheet *sheet, Box box, double corner_radius) {
  Vec2 centres[4];
  box_corners(box_grow(box, -corner_radius), centres);
  cairo_new_sub_path(sheet->cairo);
  for (int i = 0; i < 4; i++)
    cairo_arc(sheet->cairo, centres[i].x, centres[i].y, corner_radius, (i + 2) * G_PI_2,
              (i + 3) * G_PI_2);
  cairo_close_path(sheet->cairo);
}

void sheet_trace_circle(Sheet *sheet, Vec2 centre, double radius) {
  sheet_trace_box(sheet, box_around(centre, radius), radius);
}

static void append_path(GString *out, cairo_t *cairo) {
  static const char *const commands[] = {[CAIRO_PATH_MOVE_TO] = "M",
                                         [CAIRO_PATH_LINE_TO] = "L",
                                         [CAIRO_PATH_CURVE_TO] = "C",
                                         [CAIRO_PATH_CLOSE_PATH] = "Z"};
  cairo_path_t *path = cairo_copy_path(cairo);
  g_string_append(out, "<path d=\"");
  for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
    const cairo_path_data_t *step = &path->data[at];
    /* Cairo follows every closed path with a move. */
    if (step->header.type == CAIRO_PATH_MOVE_TO && at + step->header.length == path->num_data)
      break;
    g_string_append(out, commands[step->header.type]);
    for (int i = 1; i < step->header.length; i++)
      append_number(append_number(out, i > 1 ? " " : "", step[i].point.x), " ", step[i].point.y);
  }
  g_string_append_c(out, '"');
  cairo_path_destroy(path);
}

static void append_paint(GString *out, Paint paint) {
  g_string_append_printf(out, " %s=\"#%06x\"", paint.width ? "stroke" : "fill", paint.colour);
  if (paint.opacity < 1)
    append_attribute(out, paint.width ? "stroke-opacity" : "fill-opacity", paint.opacity);
  if (paint.width)
    append_attribute(out, "stroke-width", paint.width);
  if (paint.dash)
    append_attribute(out, "stroke-dasharray", paint.dash);
}

static void set_colour(cairo_t *cairo, guint32 colour, double opacity) {
  cairo_set_source_rgba(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                        (colour & 0xff) / 255.0, opacity);
}

static void paint_path(Sheet *sheet, const Paint *paints, int count) {
  if (sheet->svg)
    append_path(sheet->svg, sheet->cairo);
  for (const Paint *paint = paints; paint < paints + count; paint++) {
    if (sheet->svg) {
      append_paint(sheet->svg, *paint);
      continue;
    }
    set_colour(sheet->cairo, paint->colour, paint->opacity);
    cairo_set_line_width(sheet->cairo, paint->width);
    cairo_set_dash(sheet->cairo, &paint->dash, paint->dash > 0, 0);
    (paint->width ? cairo_stroke_preserve : cairo_fill_preserve)(sheet->cairo);
  }
  if (sheet->svg)
    g_string_append(sheet->svg, "/>\n");
  cairo_new_path(sheet->cairo);
}

void sheet_paint(Sheet *sheet, Paint paint) {
  paint_path(sheet, &paint, 1);
}

void sheet_fill_and_edge(Sheet *sheet, Paint fill, Paint edge) {
  paint_path(sheet, (Paint[]){fill, edge}, 2);
}

/* XML can't hold control characters, even escaped. */
static char *one_line(const char *text) {
  GString *line = g_string_new(NULL);
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    gunichar c = g_utf8_get_char(at);
    gboolean is_break = g_unichar_iscntrl(c) || c == 0x2028 || c == 0x2029;
    g_string_append_unichar(line, is_break || c == 0xfffe || c == 0xffff ? ' ' : c);
  }
  return g_string_free(line, FALSE);
}

static double lay_out(Sheet *sheet, const char *text, TextStyle style) {
  PangoFontDescription *font =
      pango_font_description_from_string(style.is_bold ? "Sans Bold" : "Sans");
  pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
  pango_layout_set_font_description(sheet->layout, font);
  pango_font_description_free(font);
  pango_layout_set_text(sheet->layout, text, -1);
  int width = 0;
  pango_layout_get_size(sheet->layout, &width, NULL);
  return pango_units_to_double(width);
}

char *sheet_fit_text(Sheet *sheet, const char *text, TextStyle style, double room, double *width) {
  g_autofree char *line = one_line(text);
  glong length = g_utf8_strlen(line, -1);
  for (glong kept = MIN(length, MAX_CHARACTERS);;
       kept = (glong)((double)kept * room / *width) - 1) {
    g_autofree char *start = g_utf8_substring(line, 0, MAX(kept, 0));
    g_autofree char *fitted = g_strconcat(start, kept < length ? "…" : "", NULL);
    *width = lay_out(sheet, fitted, style);
    if (*width <= room || kept <= 0)
      return g_steal_pointer(&fitted);
  }
}

static void append_element_text(GString *out, const char *text, const char *element) {
  g_autofree char *line = one_line(text);
  g_autofree char *escaped = g_markup_escape_text(line, -1);
  g_string_append_printf(out, ">%s</%s>\n", escaped, element);
}

void sheet_text(Sheet *sheet, const char *text, TextStyle style, Vec2 place, double along) {
  static const char *const anchors[] = {"start", "middle", "end"};
  double baseline = place.y + style.size * BASELINE_DROP;
  if (sheet->svg) {
    append_attribute(g_string_append(sheet->svg, "<text"), "x", place.x);
    append_attribute(sheet->svg, "y", baseline);
    append_attribute(sheet->svg, "font-size", style.size);
    g_string_append_printf(sheet->svg, " fill=\"#%06x\" text-anchor=\"%s\"%s", style.colour,
                           anchors[(int)(2 * along)], style.is_bold ? " font-weight=\"bold\"" : "");
    append_element_text(sheet->svg, text, "text");
    return;
  }
  cairo_move_to(sheet->cairo, place.x - along * lay_out(sheet, text, style), baseline);
  set_colour(sheet->cairo, style.colour, 1);
  pango_cairo_show_layout_line(sheet->cairo, pango_layout_get_line_readonly(sheet->layout, 0));
  cairo_new_path(sheet->cairo);
  sheet->lacks_glyphs |= pango_layout_get_unknown_glyphs_count(sheet->layout) > 0;
}

void sheet_begin_group(Sheet *sheet, const char *class, const char *title) {
  if (!sheet->svg)
    return;
  g_string_append_printf(sheet->svg, "<g class=\"%s\">\n", class);
  if (title)
    append_element_text(g_string_append(sheet->svg, "<title"), title, "title");
}

void sheet_end_group(Sheet *sheet) {
  if (sheet->svg)
    g_string_append(sheet->svg, "</g>\n");
}

static cairo_status_t append_png(void *out, const unsigned char *data, unsigned int length) {
  g_byte_array_append(out, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *sheet_finish(Sheet *sheet, GError **error) {
  g_autoptr(GByteArray) png = g_byte_array_new();
  cairo_status_t status = cairo_status(sheet->cairo);
  if (status == CAIRO_STATUS_SUCCESS && !sheet->svg)
    status = cairo_surface_write_to_png_stream(cairo_get_target(sheet->cairo), append_png, png);
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error(error, PROWL_EXPORT_ERROR, 0, _("The map can’t be drawn: %s"),
                cairo_status_to_string(status));
    return NULL;
  }
  return sheet->svg
             ? g_string_free_to_bytes(g_string_append(g_steal_pointer(&sheet->svg), "</svg>\n"))
             : g_byte_array_free_to_bytes(g_steal_pointer(&png));
}
