/* Areas. */
#include "modes/patrol/kinds/area.h"

static const Field area_fields[] = {
    ORIGIN_FIELDS, NAME_FIELD,  POINTS_FIELD(3, LIMIT_POINTS),
    AREA_FIELDS,   GROUP_FIELD, PROPERTIES_FIELD,
};

gboolean area_has_cover(const void *area) {
  return ((const AreaEntity *)area)->cover;
}
gboolean area_is_cover(const Entity *area) {
  return area_has_cover(area);
}

void area_add_lighting(const Entity *area, Lighting *lighting) {
  if (((const AreaEntity *)area)->dark)
    lighting_add_dark_area(lighting, area->points);
}

static void build(const Entity *entity, gpointer data) {
  PatrolDef *def = data;
  array_push(&def->zones, (ZoneDef){.id = entity->id,
                                    .outline = polygon_copy(entity->points),
                                    .is_cover = area_is_cover(entity),
                                    .is_dark = ((const AreaEntity *)entity)->dark,
                                    .triggers = triggers_build(entity, def)});
}

void area_draw_floor(const Drawing *drawing, const Entity *entity) {
  const AreaEntity *area = (const AreaEntity *)entity;
  Colour green = drawing_colour_or(drawing, entity, drawing->palette->green);
  if (area->floor != FLOOR_TILES || area->colour != COLOUR_AUTOMATIC)
    painter_fill(drawing->painter, entity->points, colour_fade(area_floor_colour(area), 0.2));
  else
    painter_fill(drawing->painter, entity->points,
                 area->cover ? colour_fade(green, 0.14)
                             : colour_fade(drawing_colour(drawing, entity), 0.06));
  if (area->cover)
    painter_hatch(drawing->painter, entity->points, 135, colour_fade(green, 0.5));
  if (area->dark && !drawing->shows_light)
    painter_hatch(drawing->painter, entity->points, 90, colour_fade(drawing->palette->ink, 0.12));
}

static void draw(const Drawing *drawing, const Entity *area, DrawPass pass) {
  if (pass != PASS_GROUND)
    return;
  area_draw_floor(drawing, area);
  if (area_is_cover(area))
    painter_dashed_outline(drawing->painter, area->points, 1.5,
                           drawing_colour_or(drawing, area, drawing->palette->green));
  else
    painter_dashed_outline(drawing->painter, area->points, 1,
                           colour_fade(drawing_colour(drawing, area), 0.7));
}

const Kind area_kind = {.name = "area",
                        .label = N_("Area"),
                        .plural = N_("Areas"),
                        .help = N_("A region that holds guards, gives cover or fires triggers"),
                        .icon = "prowl-area-symbolic",
                        .shape = SHAPE_POLYGON,
                        .type = RECORD_TYPE(AreaEntity, area_fields),
                        .is_cover = area_is_cover,
                        .add_lighting = area_add_lighting,
                        .build = build,
                        .hue = HUE_TEAL,
                        .draw = draw,
                        .material = area_material,
                        .furnish = area_furnish,
                        .visit = VISIT_OPTIONAL,
                        .edited = triggers_edited};
