#include "formats/map-image/margins.h"

#include "formats/map-image/sheet-painter.h"
#include "io/json-text.h"
#include "model/drawing.h"

enum { ROW_HEIGHT = 28, SAMPLE_WIDTH = 30, COUNT_WIDTH = 44, MIN_BAR = 90, BAR_PARTS = 4 };

typedef enum {
  ROW_KIND,
  ROW_TYPE,
  ROW_VARIANT,
  ROW_ROUTE,
  ROW_SIGHT,
  ROW_UNLIT,
  ROW_LAMPLIT
} RowType;

typedef struct {
  RowType type;
  const char *label; /* marked for translation, unless it is a type's name */
  const Entity *first;
  int count;
} Row;

static const TextStyle plain = {13, INK_COLOUR, FALSE};
static const TextStyle faint = {12, FAINT_INK_COLOUR, FALSE};

static void draw_fitted(Sheet *sheet, const char *text, TextStyle style, Vec2 place, double room) {
  double width = 0;
  g_autofree char *fitted = sheet_fit_text(sheet, text, style, room, &width);
  sheet_text(sheet, fitted, style, place, 0);
}

static char *format_metres(double metres) {
  GString *text = g_string_new(NULL);
  json_text_number(text, metres);
  g_string_append_printf(text, " %s", _(UNIT_METRES));
  return g_string_free(text, FALSE);
}

void margins_draw_title(Sheet *sheet, const Level *baked, Vec2 corner, double width) {
  const Settings *settings = level_settings(baked);
  g_autofree char *title = entity_title(&settings->entity);
  Vec2 size = box_size(level_bounds(baked));
  g_autofree char *across = format_metres(round(size.x * 10) / 10);
  g_autofree char *up = format_metres(round(size.y * 10) / 10);
  /* Translators: under a map's title, as in "Patrol · 30 m × 20 m · Seed 1". */
  g_autofree char *facts = g_strdup_printf(_("%s · %s × %s · Seed %.0f"), _(baked->mode->label),
                                           across, up, settings->seed);
  sheet_begin_group(sheet, "heading", title);
  draw_fitted(sheet, title, (TextStyle){24, INK_COLOUR, TRUE}, vec2(corner.x, corner.y + 10),
              width);
  draw_fitted(sheet, facts, (TextStyle){13, FAINT_INK_COLOUR, FALSE}, vec2(corner.x, corner.y + 38),
              width);
  sheet_end_group(sheet);
}

static const char *variant_of(const Entity *entity) {
  if (entity_is_open(entity))
    return N_("Starts Open");
  if (entity_is_cover(entity))
    return N_("Cover");
  return entity->kind->variant ? entity->kind->variant(entity) : NULL;
}

/* A kind has its own rows, and shares those for sight and light. */
static void count_in_row(GArray *rows, RowType type, const char *label, const Entity *entity) {
  for (guint i = 0; i < rows->len; i++) {
    Row *row = &g_array_index(rows, Row, i);
    if (row->type == type && g_str_equal(row->label, label) &&
        (type >= ROW_SIGHT || row->first->kind == entity->kind)) {
      row->count++;
      return;
    }
  }
  Row row = {.type = type, .label = label, .first = entity, .count = 1};
  g_array_append_val(rows, row);
}

static void count_lighting(GArray *rows, const Entity *entity) {
  Lighting lighting = {0};
  if (entity->kind->add_lighting)
    entity->kind->add_lighting(entity, &lighting);
  if (lighting.lamps.count)
    count_in_row(rows, ROW_LAMPLIT, N_("Lit at the Start"), entity);
  if (lighting_has_dark(&lighting))
    count_in_row(rows, ROW_UNLIT, N_("Unlit"), entity);
  lighting_clear(&lighting);
}

static void count_kind(GArray *rows, const Level *baked, const Kind *kind) {
  LEVEL_FOR_EACH (slot, baked, kind)
    if (!variant_of(level_get(baked, slot)) && !level_get(baked, slot)->traits)
      count_in_row(rows, ROW_KIND, kind->label, level_get(baked, slot));
  LEVEL_FOR_EACH (slot, baked, kind) {
    const Entity *entity = level_get(baked, slot);
    Polygon route = entity_route(entity, baked);
    free(route.points);
    if (entity->traits)
      count_in_row(rows, ROW_TYPE, entity->type_name, entity);
    else if (variant_of(entity))
      count_in_row(rows, ROW_VARIANT, variant_of(entity), entity);
    if (route.count > 0 || kind->draw_ways)
      count_in_row(rows, ROW_ROUTE, N_("Route"), entity);
  }
  LEVEL_FOR_EACH (slot, baked, kind) {
    if (kind->sight)
      count_in_row(rows, ROW_SIGHT, N_("Sight at the Start"), level_get(baked, slot));
    count_lighting(rows, level_get(baked, slot));
  }
}

/* From the topmost kind down, and only what the map shows. */
static GArray *list_rows(const Level *baked) {
  GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
  for (int i = mode_count_game_kinds(baked->mode) - 1; i >= 0; i--)
    if (baked->mode->kinds[i]->shape != SHAPE_NONE)
      count_kind(rows, baked, baked->mode->kinds[i]);
  count_lighting(rows, level_get(baked, SETTINGS_SLOT));
  return rows;
}

double margins_legend_height(const Level *baked) {
  g_autoptr(GArray) rows = list_rows(baked);
  return (double)(rows->len + 1) * ROW_HEIGHT;
}

/* Here a metre is one of the sheet's pixels. */
static void draw_sample(Sheet *sheet, const Level *baked, const Row *row, Vec2 centre) {
  SheetPainter painter = sheet_painter_new(sheet, centre, 1, 0.9);
  Drawing drawing = {.painter = &painter.painter,
                     .palette = palette_get(FALSE, FALSE),
                     .level = baked,
                     .shows_light = TRUE};
  const Kind *kind = row->first->kind;
  Vec2 ends[] = {{-11, 0}, {11, 0}};
  Vec2 corners[] = {{-11, -8}, {11, -8}, {11, 8}, {-11, 8}};
  if (row->type == ROW_UNLIT || row->type == ROW_LAMPLIT) {
    painter_fill(drawing.painter, (Polygon){corners, 4}, drawing.palette->unlit);
    if (row->type == ROW_LAMPLIT)
      painter_disc(drawing.painter, vec2(0, 0), 7.5, drawing.palette->lamplit);
  } else if (row->type == ROW_SIGHT) {
    Polygon outline = {(Vec2[]){ends[0], {9, -9}, ends[1], {9, 9}}, 4};
    drawing_add_cone(&drawing, &(Cone){.outlines = {.items = &outline, .count = 1}});
  } else if (row->type == ROW_ROUTE && kind->draw_ways) {
    drawing_add_way(&drawing, (Polygon){ends, 2}, kind->hue);
  } else if (row->type == ROW_ROUTE) {
    drawing_add_leg(&drawing, (Segment){ends[0], ends[1]}, drawing_colour(&drawing, row->first),
                    FALSE);
  } else if (row->type == ROW_VARIANT) {
    drawing_add_sample(&drawing, row->first);
  } else {
    drawing_add_look(&drawing, row->first);
  }
}

void margins_draw_legend(Sheet *sheet, const Level *baked, Vec2 corner) {
  g_autoptr(GArray) rows = list_rows(baked);
  Vec2 place = vec2(corner.x, corner.y + ROW_HEIGHT / 4.0);
  sheet_begin_group(sheet, "legend", NULL);
  draw_fitted(sheet, _("Legend"), (TextStyle){14, INK_COLOUR, TRUE}, place, LEGEND_WIDTH);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = &g_array_index(rows, Row, i);
    gboolean is_counted = row->type <= ROW_VARIANT;
    g_autofree char *count = g_strdup_printf("%d", row->count);
    place.y += ROW_HEIGHT;
    draw_sample(sheet, baked, row, vec2(place.x + SAMPLE_WIDTH / 2.0 - 2, place.y));
    draw_fitted(sheet, row->type == ROW_TYPE ? row->label : _(row->label), plain,
                vec2(place.x + SAMPLE_WIDTH + 6, place.y),
                LEGEND_WIDTH - SAMPLE_WIDTH - is_counted * COUNT_WIDTH);
    if (is_counted)
      sheet_text(sheet, count, faint, vec2(place.x + LEGEND_WIDTH, place.y), 1);
  }
  sheet_end_group(sheet);
}

double round_length(double metres) {
  double power = 0.001;
  while (5 * power < metres)
    power *= 10;
  return tidy(power >= metres ? power : 2 * power >= metres ? 2 * power : 5 * power);
}

void margins_draw_scale(Sheet *sheet, double pixels_per_metre, Vec2 corner) {
  double metres = round_length(MIN_BAR / pixels_per_metre);
  double length = metres * pixels_per_metre;
  Box bar = {{corner.x, corner.y + 24}, {corner.x + length, corner.y + 30}};
  g_autofree char *text = format_metres(metres);
  sheet_begin_group(sheet, "scale", NULL);
  sheet_trace_box(sheet, bar, 0);
  sheet_paint(sheet, (Paint){INK_COLOUR, .opacity = 1, .width = 1});
  for (int part = 0; part < BAR_PARTS; part += 2) {
    double left = corner.x + length * part / BAR_PARTS;
    sheet_trace_box(sheet, (Box){{left, bar.min.y}, {left + length / BAR_PARTS, bar.max.y}}, 0);
  }
  sheet_paint(sheet, (Paint){INK_COLOUR, .opacity = 1});
  sheet_text(sheet, "0", faint, vec2(bar.min.x, bar.max.y + 13), 0.5);
  sheet_text(sheet, text, faint, vec2(bar.max.x, bar.max.y + 13), 0.5);
  sheet_end_group(sheet);
}
