#include "formats/map-image/marks.h"

#include "base/mem.h"

#define SIGHT_COLOUR 0xe66100
#define ARROW_SIZE 4.5

/* An outline drawn for radius 1, facing along x. */
static void trace_shape(Sheet *sheet, const Vec2 *shape, int count, Vec2 centre, Vec2 axis) {
  Vec2 points[16];
  for (int i = 0; i < count; i++)
    points[i] = vec2_add(centre, vec2_rotate(shape[i], axis));
  sheet_trace(sheet, (Polygon){points, count}, TRUE);
}

void mark_point(Sheet *sheet, const Traits *traits, Vec2 centre, double radius, Vec2 facing) {
  static const Vec2 arrow[] = {{0.62, 0}, {-0.45, 0.5}, {-0.2, 0}, {-0.45, -0.5}};
  static const Vec2 gem[] = {{-0.55, -0.75}, {0.55, -0.75}, {1, -0.2}, {0, 0.95}, {-1, -0.2}};
  static const Vec2 blade[] = {{-0.2, -0.17}, {1.1, -0.17}, {1.1, 0.55}, {0.8, 0.55}, {0.8, 0.17},
                               {0.6, 0.17},   {0.6, 0.45},  {0.3, 0.45}, {0.3, 0.17}, {-0.2, 0.17}};
  static const Vec2 flag[] = {{-0.6, 1}, {-0.6, -1}, {1, -0.45}, {-0.3, 0.1}, {-0.3, 1}};
  Paint body = {traits->colour, .opacity = 1};
  Paint halo = {PAPER_COLOUR, .opacity = 1, .width = radius / 8};
  Vec2 upright = vec2(radius, 0);
  switch (traits->symbol) {
  case SYMBOL_GEM:
    trace_shape(sheet, gem, COUNT_OF(gem), centre, upright);
    sheet_fill_and_edge(sheet, body, halo);
    sheet_trace_line(sheet, vec2_add(centre, vec2_scale(gem[2], radius)),
                     vec2_add(centre, vec2_scale(gem[4], radius)));
    sheet_paint(sheet, halo);
    break;
  case SYMBOL_KEY:
    trace_shape(sheet, blade, COUNT_OF(blade), centre, upright);
    sheet_paint(sheet, body);
    sheet_trace_circle(sheet, vec2_along(centre, upright, -0.55), radius * 0.42);
    sheet_paint(sheet, (Paint){traits->colour, .opacity = 1, .width = radius * 0.32});
    break;
  case SYMBOL_FLAG:
    trace_shape(sheet, flag, COUNT_OF(flag), centre, upright);
    sheet_paint(sheet, body);
    break;
  case SYMBOL_FIGURE:
  case SYMBOL_DOT:
    sheet_trace_circle(sheet, centre, radius);
    sheet_fill_and_edge(sheet, body, halo);
    break;
  }
  if (traits->symbol == SYMBOL_FIGURE) {
    trace_shape(sheet, arrow, COUNT_OF(arrow), centre, vec2_scale(facing, radius));
    sheet_paint(sheet, (Paint){PAPER_COLOUR, .opacity = 1});
  }
}

void mark_line(Sheet *sheet, const Traits *traits, Polygon line, double width, gboolean is_open) {
  sheet_trace(sheet, line, FALSE);
  sheet_paint(sheet, (Paint){traits->colour, .opacity = is_open ? 0.35 : 1, .width = width});
}

void mark_polygon(Sheet *sheet, const Traits *traits, Polygon outline, gboolean is_cover) {
  guint32 colour = is_cover ? COVER_COLOUR : traits->colour;
  /* Regions that may be cover tile whole levels, so they must be the faintest. */
  gboolean is_faint = traits->is_cover && !is_cover;
  sheet_trace(sheet, outline, TRUE);
  if (traits->kind->is_solid)
    sheet_fill_and_edge(sheet, (Paint){0xcfccd4, .opacity = 1},
                        (Paint){colour, .opacity = 1, .width = 1.5});
  else
    sheet_fill_and_edge(sheet, (Paint){colour, .opacity = is_faint ? 0.06 : 0.24},
                        (Paint){colour, .opacity = 0.7, .width = 1, .dash = is_faint ? 4 : 0});
}

void mark_route(Sheet *sheet, const Traits *traits, Polygon line) {
  sheet_trace(sheet, line, FALSE);
  sheet_paint(sheet, (Paint){traits->colour, .opacity = 0.9, .width = 1.6, .dash = 5});
  for (int i = 0; i + 1 < line.count; i++) {
    static const Vec2 head[] = {{1.2, 0}, {-1, 0.9}, {-1, -0.9}};
    Segment leg = polygon_edge(line, i);
    if (vec2_distance(leg.a, leg.b) < 6 * ARROW_SIZE)
      continue;
    trace_shape(sheet, head, COUNT_OF(head), vec2_lerp(leg.a, leg.b, 0.55),
                vec2_scale(vec2_unit(vec2_sub(leg.b, leg.a)), ARROW_SIZE));
    sheet_paint(sheet, (Paint){traits->colour, .opacity = 1});
  }
}

/* Lighter than a route, and without arrows, as dozens may cross. */
void mark_way(Sheet *sheet, const Traits *traits, Polygon line) {
  sheet_trace(sheet, line, FALSE);
  sheet_paint(sheet, (Paint){traits->colour, .opacity = 0.6, .width = 1, .dash = 5});
}

void mark_sight(Sheet *sheet, const Polygon *outlines, int count) {
  for (int i = 0; i < count; i++)
    sheet_trace(sheet, outlines[i], TRUE);
  sheet_fill_and_edge(sheet, (Paint){SIGHT_COLOUR, .opacity = 0.12},
                      (Paint){SIGHT_COLOUR, .opacity = 0.35, .width = 0.8});
}
