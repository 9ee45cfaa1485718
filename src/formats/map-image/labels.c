#include "formats/map-image/labels.h"

#define WIDEST 260.0
#define PADDING 4.0
#define GAP 3.0
#define LINE_CLEARANCE 5.0

/* A crowded spot is given up on, so that placing stays linear however the lines pile up. */
enum { MAX_LINES_TRIED = 64, LATTICE = 7, MAX_PLACES = LATTICE * LATTICE + 8 };

typedef struct {
  Vec2 centres[MAX_PLACES];
  int count;
} Places;

static void strokes_clear(Strokes *strokes) {
  grid_clear(&strokes->boxes);
  array_free(&strokes->items);
}

static void strokes_add(Strokes *strokes, Polygon line, double radius) {
  for (int i = 0; i + 1 < line.count; i++) {
    Stroke stroke = {polygon_edge(line, i), radius};
    grid_put(&strokes->boxes, strokes->items.count, box_grow(segment_box(stroke.segment), radius));
    array_push(&strokes->items, stroke);
  }
}

static gboolean strokes_meet(const Strokes *strokes, Box box) {
  GridQuery query = grid_query(&strokes->boxes, box);
  for (int i = 0, tried = 0; grid_next(&query, &i); tried++) {
    Stroke stroke = strokes->items.items[i];
    if (tried == MAX_LINES_TRIED || segment_clip(&stroke.segment, box_grow(box, stroke.radius)))
      return TRUE;
  }
  return FALSE;
}

void labels_clear(Labels *labels) {
  grid_clear(&labels->boxes);
  strokes_clear(&labels->lines);
  strokes_clear(&labels->walls);
}

void labels_keep_off_box(Labels *labels, Box box) {
  grid_put(&labels->boxes, labels->box_count++, box);
}

void labels_keep_off_line(Labels *labels, Polygon line, double width) {
  strokes_add(&labels->walls, line, width / 2);
}

void labels_avoid_line(Labels *labels, Polygon line) {
  strokes_add(&labels->lines, line, LINE_CLEARANCE);
}

static gboolean is_free(const Labels *labels, Box box) {
  int other = 0;
  GridQuery query = grid_query(&labels->boxes, box);
  return box_encloses(labels->frame, box) && !grid_next(&query, &other) &&
         !strokes_meet(&labels->walls, box);
}

static Box box_at(Vec2 centre, Vec2 half) {
  return (Box){vec2_sub(centre, half), vec2_add(centre, half)};
}

static void list_around(Places *places, Box subject, Vec2 half) {
  static const Vec2 sides[] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                               {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
  Vec2 reach = vec2_along(half, box_size(box_grow(subject, GAP)), 0.5);
  for (int i = 0; i < COUNT_OF(sides); i++)
    places->centres[places->count++] =
        vec2_add(box_centre(subject), vec2(sides[i].x * reach.x, sides[i].y * reach.y));
}

/* From the middle outwards. */
static void list_inside(Places *places, Polygon outline, Vec2 half) {
  Box box = polygon_box(outline);
  Vec2 play = vec2_sub(vec2_scale(box_size(box_grow(box, -2 * LINE_CLEARANCE - GAP)), 0.5), half);
  const int last = LATTICE / 2;
  for (int ring = 0; play.x > -4 * LINE_CLEARANCE && ring <= 2 * last; ring++)
    for (int y = -last; y <= last; y++)
      for (int x = -last; x <= last; x++) {
        Vec2 centre = vec2_add(
            box_centre(box), vec2(real_max(play.x, 0) * x / last, real_max(play.y, 0) * y / last));
        if (abs(x) + abs(y) == ring && polygon_contains(outline, centre))
          places->centres[places->count++] = centre;
      }
}

static gboolean choose(const Labels *labels, const Places *places, Vec2 half, Box *chosen) {
  for (int is_picky = 1; is_picky >= 0; is_picky--)
    for (int i = 0; i < places->count; i++) {
      *chosen = box_at(places->centres[i], half);
      if (is_free(labels, *chosen) && !(is_picky && strokes_meet(&labels->lines, *chosen)))
        return TRUE;
    }
  return FALSE;
}

static gboolean add(Labels *labels, Sheet *sheet, const char *text, TextStyle style, Box subject,
                    Polygon outline, gboolean is_solid) {
  double width = 0;
  g_autofree char *fitted = sheet_fit_text(sheet, text, style, WIDEST, &width);
  Vec2 half = vec2(width / 2 + PADDING, style.size / 2 + PADDING - 1);
  Places inside = {0};
  Places around = {0};
  if (outline.count)
    list_inside(&inside, outline, half);
  list_around(&around, subject, half);
  Box box;
  gboolean is_inside = choose(labels, &inside, half, &box);
  if (!is_inside && !choose(labels, &around, half, &box))
    return FALSE;
  labels_keep_off_box(labels, box_grow(box, 1));
  /* On a wall, a plate would look like a gap. */
  if (!is_inside || !is_solid) {
    sheet_trace_box(sheet, box, PADDING);
    sheet_paint(sheet, (Paint){PAPER_COLOUR, .opacity = 0.85});
  }
  sheet_text(sheet, fitted, style, box_centre(box), 0.5);
  return TRUE;
}

gboolean labels_add_beside(Labels *labels, Sheet *sheet, const char *text, TextStyle style,
                           Box subject) {
  return add(labels, sheet, text, style, subject, (Polygon){0}, FALSE);
}

gboolean labels_add_within(Labels *labels, Sheet *sheet, const char *text, TextStyle style,
                           Polygon outline, gboolean is_solid) {
  return add(labels, sheet, text, style, polygon_box(outline), outline, is_solid);
}
