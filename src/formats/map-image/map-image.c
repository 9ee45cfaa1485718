/* A level as a map for a design document, in SVG or PNG. */
#include "formats/baked/bake.h"
#include "formats/map-image/labels.h"
#include "formats/map-image/margins.h"
#include "formats/map-image/sheet-painter.h"
#include "io/english.h"
#include "model/document.h"
#include "model/drawing.h"
#include "model/surroundings.h"
#include "play/game.h"

/* In the sheet's pixels. */
enum { MARGIN = 40, MIN_WIDTH = 400, MIN_SIDE = 900, MAX_SIDE = 2000, GRID_SPACING = 24 };
#define WANTED_PIXELS_PER_METRE 16.0

typedef struct {
  const ExportJob *job;
  const Level *level;
  GPtrArray *entities;
  Box extent;   /* metres */
  double scale; /* pixels to a metre */
  Box frame;    /* where the extent lies on the sheet */
  Sheet sheet;
  SheetPainter painter;
  Drawing drawing;
  Surroundings *surroundings;
  Labels labels;
  GArray *points; /* the last line that was put into pixels */
  guint done;
  int unplaced_names;
} Chart;

static Vec2 to_sheet(const Chart *chart, Vec2 place) {
  return sheet_painter_locate(&chart->painter, place);
}

/* Valid until the next call. A polygon's first point follows its last, beyond the count. */
static Polygon line_to_sheet(Chart *chart, Polygon line) {
  Vec2 *points = (Vec2 *)g_array_set_size(chart->points, line.count + 1)->data;
  for (int i = 0; line.count && i <= line.count; i++)
    points[i] = to_sheet(chart, line.points[i % line.count]);
  return (Polygon){points, line.count};
}

static Box box_to_sheet(const Chart *chart, Box box) {
  return box_between(to_sheet(chart, box.min), to_sheet(chart, box.max));
}

static double symbol_radius(const Chart *chart, const Entity *entity) {
  return drawing_icon(&chart->drawing, entity).radius * chart->painter.pixel;
}

static Surroundings *survey(const Level *level, const ExportJob *job) {
  Surroundings *surroundings = surroundings_new(level, level_bounds(level));
  LEVEL_FOR_EACH (slot, level, NULL)
    surroundings_add(surroundings, NULL, level_get(level, slot));
  surroundings_set_budget(surroundings,
                          (WorkBudget){.interrupt = interrupt_from_cancellable(job->cancellable)});
  return surroundings;
}

static void draw_lighting(Chart *chart) {
  const Lighting *lighting = &chart->surroundings->lighting;
  if (!lighting_has_dark(lighting) && lighting->lamps.count == 0)
    return;
  sheet_begin_group(&chart->sheet, "lighting", NULL);
  drawing_add_lighting(&chart->drawing, lighting, &chart->surroundings->collision,
                       level_bounds(chart->level));
  sheet_end_group(&chart->sheet);
}

static void draw_floor(Chart *chart) {
  Sheet *sheet = &chart->sheet;
  Box bounds = level_bounds(chart->level);
  Box floor = box_to_sheet(chart, bounds);
  double step = round_length(GRID_SPACING / chart->scale);
  sheet_trace_box(sheet, floor, 0);
  sheet_paint(sheet, (Paint){colour_to_rgb(chart->drawing.palette->paper), .opacity = 1});
  draw_lighting(chart);
  sheet_trace_box(sheet, floor, 0);
  sheet_paint(sheet,
              (Paint){colour_to_rgb(chart->drawing.palette->solid), .opacity = 1, .width = 1.5});
  Vec2 first =
      to_sheet(chart, vec2(ceil(bounds.min.x / step) * step, ceil(bounds.min.y / step) * step));
  double gap = step * chart->scale;
  for (int i = 0; first.x + i * gap < floor.max.x; i++)
    sheet_trace_line(sheet, vec2(first.x + i * gap, floor.min.y),
                     vec2(first.x + i * gap, floor.max.y));
  for (int i = 0; first.y - i * gap > floor.min.y; i++)
    sheet_trace_line(sheet, vec2(floor.min.x, first.y - i * gap),
                     vec2(floor.max.x, first.y - i * gap));
  sheet_paint(sheet, (Paint){INK_COLOUR, .opacity = 0.07, .width = 0.6});
}

static void draw_sights(Chart *chart, const Kind *kind) {
  if (level_next(chart->level, kind, SETTINGS_SLOT) == NO_SLOT)
    return;
  g_autoptr(ProwlDocument) document = prowl_document_new(chart->level);
  sheet_begin_group(&chart->sheet, "sights", NULL);
  for (guint i = 0; i < chart->entities->len; i++) {
    const Entity *entity = chart->entities->pdata[i];
    Sight sight;
    if (entity->kind != kind || !kind->sight(entity, document, &sight))
      continue;
    Cone cone = surroundings_cone(chart->surroundings, sight, entity->radius);
    if (cone.outlines.count)
      drawing_add_cone(&chart->drawing, &cone);
    cone_clear(&cone);
  }
  sheet_end_group(&chart->sheet);
}

static void draw_ways(Chart *chart, const Kind *kind) {
  sheet_begin_group(&chart->sheet, "ways", NULL);
  kind->draw_ways(&chart->drawing);
  sheet_end_group(&chart->sheet);
}

static void draw_route(Chart *chart, const Entity *entity) {
  Polygon route = entity_route(entity, chart->level);
  Polygon line = line_to_sheet(chart, route);
  free(route.points);
  if (line.count == 0)
    return;
  sheet_begin_group(&chart->sheet, "route", entity->name);
  drawing_add_entity(&chart->drawing, entity, PASS_ROUTES);
  sheet_end_group(&chart->sheet);
  labels_avoid_line(&chart->labels, line);
}

static void draw_entity(Chart *chart, const Entity *entity) {
  Sheet *sheet = &chart->sheet;
  Polygon points = line_to_sheet(chart, entity->points);
  sheet_begin_group(sheet, entity->kind->name, entity->name);
  drawing_add_entity(&chart->drawing, entity, PASS_GROUND);
  drawing_add_entity(&chart->drawing, entity, PASS_BODY);
  if (entity->kind->shape == SHAPE_LINE) {
    labels_avoid_line(&chart->labels, points);
    if (entity->kind->is_solid)
      labels_keep_off_line(&chart->labels, points, entity->thickness * chart->scale);
  } else if (points.count) {
    Polygon outline = {points.points, points.count + 1};
    labels_avoid_line(&chart->labels, outline);
    if (entity->kind->is_solid)
      labels_keep_off_line(&chart->labels, outline, 0);
  }
  if (entity->kind->shape == SHAPE_POINT) {
    Vec2 centre = to_sheet(chart, entity_stance(entity, chart->level).position);
    double radius = symbol_radius(chart, entity);
    labels_keep_off_box(&chart->labels, box_around(centre, radius));
  }
  sheet_end_group(sheet);
}

static void draw_name(Chart *chart, const Entity *entity) {
  if (!entity->name || entity->kind->shape == SHAPE_NONE)
    return;
  gboolean is_region = entity->kind->shape == SHAPE_POLYGON && !entity->kind->is_solid;
  TextStyle style = {is_region ? 13 : 11, is_region ? INK_COLOUR : FAINT_INK_COLOUR, is_region};
  Polygon points = line_to_sheet(chart, entity->points);
  gboolean is_placed = FALSE;
  if (entity->kind->shape == SHAPE_POLYGON) {
    is_placed = labels_add_within(&chart->labels, &chart->sheet, entity->name, style, points,
                                  entity->kind->is_solid);
  } else {
    Box subject = box_around(to_sheet(chart, entity_stance(entity, chart->level).position),
                             symbol_radius(chart, entity));
    if (entity->kind->shape == SHAPE_LINE) {
      Segment middle = polygon_edge(points, (points.count - 1) / 2);
      subject =
          box_around(vec2_lerp(middle.a, middle.b, 0.5), entity->thickness * chart->scale / 2 + 4);
    }
    is_placed = labels_add_beside(&chart->labels, &chart->sheet, entity->name, style, subject);
  }
  chart->unplaced_names += !is_placed;
}

typedef void (*DrawFunc)(Chart *chart, const Entity *entity);

enum { PASSES = 3 }; /* routes, entities and names */

static gboolean draw_each(Chart *chart, const Kind *kind, DrawFunc draw, GError **error) {
  for (guint i = 0; i < chart->entities->len; i++) {
    const Entity *entity = chart->entities->pdata[i];
    if (entity->kind != kind)
      continue;
    if (!export_job_advance(chart->job, chart->done++, PASSES * chart->entities->len, error))
      return FALSE;
    draw(chart, entity);
  }
  return TRUE;
}

typedef enum {
  MAP_LAYER_REGIONS,
  MAP_LAYER_SIGHTS,
  MAP_LAYER_SOLIDS,
  MAP_LAYER_POINTS,
  MAP_LAYER_NAMES
} MapLayer;

static MapLayer layer_of(const Kind *kind) {
  if (kind->shape == SHAPE_POINT)
    return MAP_LAYER_POINTS;
  return kind->is_solid ? MAP_LAYER_SOLIDS : MAP_LAYER_REGIONS;
}

static gboolean draw_layer(Chart *chart, MapLayer layer, GError **error) {
  const Mode *mode = chart->level->mode;
  gboolean ok = TRUE;
  for (const Kind *const *kind = mode->kinds; ok && *kind; kind++) {
    if (layer == MAP_LAYER_SIGHTS && (*kind)->sight)
      draw_sights(chart, *kind);
    if (layer == MAP_LAYER_SIGHTS && (*kind)->draw_ways)
      draw_ways(chart, *kind);
    if (layer == MAP_LAYER_SIGHTS)
      ok = draw_each(chart, *kind, draw_route, error);
    else if (layer == MAP_LAYER_NAMES)
      ok = draw_each(chart, *kind, draw_name, error);
    else if (layer == layer_of(*kind))
      ok = draw_each(chart, *kind, draw_entity, error);
  }
  return ok;
}

/* Returns the size of the sheet. */
static Vec2 lay_out(Chart *chart) {
  chart->extent = box_union(level_bounds(chart->level), level_extent(chart->level));
  Vec2 size = box_size(chart->extent);
  double longest = real_max(real_max(size.x, size.y), 1);
  chart->scale = real_clamp(longest * WANTED_PIXELS_PER_METRE, MIN_SIDE, MAX_SIDE) / longest;
  Vec2 corner = vec2(MARGIN, MARGIN + TITLE_HEIGHT);
  chart->frame = (Box){corner, vec2_along(corner, size, chart->scale)};
  chart->labels.frame = box_grow(chart->frame, MARGIN / 2.0);
  double height =
      real_max(size.y * chart->scale + SCALE_HEIGHT, margins_legend_height(chart->level));
  return vec2(ceil(real_max(size.x * chart->scale, MIN_WIDTH)) + LEGEND_WIDTH + 3 * MARGIN,
              ceil(corner.y + height) + MARGIN);
}

static void draw_margins(Chart *chart, Vec2 size) {
  g_auto(English) english = english_begin(!chart->job->translates);
  Sheet *sheet = &chart->sheet;
  margins_draw_title(sheet, chart->level, vec2(MARGIN, MARGIN), size.x - 2 * MARGIN);
  margins_draw_legend(sheet, chart->level,
                      vec2(size.x - MARGIN - LEGEND_WIDTH, chart->frame.min.y));
  margins_draw_scale(sheet, chart->scale, vec2(MARGIN, chart->frame.max.y));
}

static void add_notes(const Chart *chart) {
  const WorkBudget *budget = &chart->surroundings->budget;
  g_autofree char *excess = work_budget_is_spent(budget) ? level_describe_excess(budget) : NULL;
  if (excess)
    export_job_note(chart->job, _("Some of what the guards see is left out. %s"), excess);
  export_job_note(chart->job, _("A map shows places and names, and not rules or parameters"));
  bake_note_seed(chart->job);
  if (chart->unplaced_names)
    export_job_note(chart->job,
                    ngettext("%d name is not shown, as it would cover something",
                             "%d names are not shown, as they would cover something",
                             chart->unplaced_names),
                    chart->unplaced_names);
  if (chart->sheet.lacks_glyphs)
    export_job_note(chart->job,
                    _("Some letters show as boxes, as no installed font has them. SVG keeps them"));
}

static GBytes *export_map(ExportJob *job, gboolean is_svg, GError **error) {
  g_autoptr(Level) level = level_bake(job, error);
  if (!level)
    return NULL;
  g_autoptr(GPtrArray) entities = level_list_by_id(level);
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Vec2));
  g_autoptr(Surroundings) surroundings = survey(level, job);
  Chart chart = {.job = job,
                 .level = level,
                 .entities = entities,
                 .surroundings = surroundings,
                 .points = points};
  Vec2 size = lay_out(&chart);
  sheet_init(&chart.sheet, size, is_svg);
  /* Symbols and lines grow with the scale, between what can be seen and what it can bear. */
  chart.painter = sheet_painter_new(
      &chart.sheet,
      vec2_along(chart.frame.min, vec2(-chart.extent.min.x, chart.extent.max.y), chart.scale),
      chart.scale, real_clamp(chart.scale / 16, 1.0 / 3, 1.25));
  chart.drawing = (Drawing){.painter = &chart.painter.painter,
                            .palette = palette_get(FALSE, FALSE),
                            .level = level,
                            .shows_light = TRUE};
  draw_margins(&chart, size);
  draw_floor(&chart);
  gboolean ok = TRUE;
  for (MapLayer layer = MAP_LAYER_REGIONS; ok && layer <= MAP_LAYER_NAMES; layer++)
    ok = draw_layer(&chart, layer, error);

  GBytes *bytes = ok ? sheet_finish(&chart.sheet, error) : NULL;
  add_notes(&chart);
  labels_clear(&chart.labels);
  sheet_clear(&chart.sheet);
  return bytes;
}

GBytes *export_svg(ExportJob *job, GError **error) {
  return export_map(job, TRUE, error);
}

GBytes *export_png(ExportJob *job, GError **error) {
  return export_map(job, FALSE, error);
}
