#include "model/drawing.h"

#include "draw/look-shapes.h"

#define MARKER_ORNAMENT_RADIUS 0.4

/* The look of a kind that has none of its own. */
static void draw_shape(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  Painter2D *painter = drawing->painter;
  const Kind *kind = entity->kind;
  Colour colour = drawing_colour(drawing, entity);
  if (pass != (kind->shape == SHAPE_POLYGON && !kind->is_solid ? PASS_GROUND : PASS_BODY))
    return;
  if (kind->shape == SHAPE_POINT) {
    painter_disc(painter, entity->position, drawing_icon(drawing, entity).radius, colour);
  } else if (kind->shape == SHAPE_LINE) {
    painter_outline(painter, entity->points, FALSE,
                    real_max(entity->thickness * painter->zoom, 1.5), colour);
  } else if (kind->is_solid) {
    painter_fill(painter, entity->points, drawing->palette->solid_fill);
    painter_hatch(painter, entity->points, 45, colour_fade(colour, 0.45));
    painter_outline(painter, entity->points, TRUE, 2, colour);
  } else {
    painter_fill(painter, entity->points, colour_fade(colour, 0.06));
    painter_outline(painter, entity->points, TRUE, 2, colour);
  }
}

/* Solids, and a dot for whatever stands somewhere. */
static void draw_in_overview(const Drawing *drawing, const Entity *entity) {
  Painter2D *painter = drawing->painter;
  const Kind *kind = entity->kind;
  Colour colour = drawing_colour(drawing, entity);
  if (kind->is_solid && kind->shape == SHAPE_POLYGON)
    painter_fill(painter, entity->points, colour);
  else if (kind->is_solid)
    painter_outline(painter, entity->points, FALSE, entity->thickness * painter->zoom, colour);
  else if (kind->shape == SHAPE_POINT && !kind->is_inert && !kind->is_in_wall)
    painter_disc(painter, entity->position, real_clamp(0.6 * painter->zoom, 0.5, 2), colour);
}

/* It stays upright. A variant, such as optional treasure, is hollow. */
static void draw_ornament(const Drawing *drawing, const Entity *entity) {
  Icon icon = icon_at(drawing->painter, entity->position,
                      entity->radius > 0 ? entity->radius : MARKER_ORNAMENT_RADIUS, 0);
  ornament_draw(&icon, entity_look(entity).model, drawing_colour(drawing, entity),
                drawing->palette->paper, entity->kind->variant && entity->kind->variant(entity));
}

void drawing_add_entity(const Drawing *drawing, const Entity *entity, DrawPass pass) {
  if (pass == PASS_BODY && !drawing->is_overview && entity_look(entity).model)
    draw_ornament(drawing, entity);
  else if (!drawing->is_overview || entity->kind->is_landmark)
    (entity->kind->draw ? entity->kind->draw : draw_shape)(drawing, entity, pass);
  else if (pass == PASS_BODY)
    draw_in_overview(drawing, entity);
}

void drawing_add_sample(const Drawing *drawing, const Entity *entity) {
  static const Vec2 ends[] = {{-11, 0}, {11, 0}};
  static const Vec2 corners[] = {{-11, -8}, {11, -8}, {11, 8}, {-11, 8}};
  Shape shape = entity->kind->shape;
  g_autoptr(Entity) sample = entity_copy(entity);
  sample->position = vec2(0, 0);
  sample->heading = 0;
  sample->radius = entity_icon_radius(sample) > 0 || entity_look(sample).model ? 8 : 0;
  sample->thickness = 5;
  if (shape != SHAPE_POINT)
    entity_set_points(sample, shape == SHAPE_LINE ? ends : corners, shape == SHAPE_LINE ? 2 : 4);
  drawing_add_entity(drawing, sample, PASS_GROUND);
  drawing_add_entity(drawing, sample, PASS_BODY);
}

/* Only the look is taken, since values such as a route's offset would move the sample. */
void drawing_add_look(const Drawing *drawing, const Entity *entity) {
  g_autoptr(Entity) plain = entity_new(entity->kind);
  plain->traits = type_traits_ref(entity->traits);
  drawing_add_sample(drawing, plain);
}

void drawing_add_cone(const Drawing *drawing, const Cone *cone) {
  const Palette *palette = drawing->palette;
  /* The edge is opaque, since its many short pieces overlap. */
  drawing->painter->class->cone(drawing->painter, cone, colour_fade(palette->orange, 0.12),
                                colour_mix(palette->paper, palette->orange, 0.5));
}

static void draw_pool(const Drawing *drawing, Lamp lamp, const CollisionWorld *collision) {
  Painter2D *painter = drawing->painter;
  Colour colour = drawing->palette->lamplit;
  if (drawing->is_overview || collision_is_over_budget(collision)) {
    painter_disc(painter, lamp.position, lamp.radius * painter->zoom, colour);
    return;
  }
  Cone pool = cone_of_lamp(lamp, collision);
  painter->class->cone(painter, &pool, colour, colour);
  cone_clear(&pool);
}

void drawing_add_darkness(const Drawing *drawing, const Lighting *lighting, Box region) {
  Vec2 corners[4];
  box_corners(region, corners);
  if (lighting->is_all_dark)
    painter_fill(drawing->painter, (Polygon){corners, 4}, drawing->palette->unlit);
  GridQuery query = grid_query(&lighting->area_grid, region);
  for (int i = 0; !lighting->is_all_dark && grid_next(&query, &i);)
    painter_fill(drawing->painter, lighting->dark_areas.items[i], drawing->palette->unlit);
}

void drawing_add_lighting(const Drawing *drawing, const Lighting *lighting,
                          const CollisionWorld *collision, Box region) {
  drawing_add_darkness(drawing, lighting, region);
  GridQuery query = grid_query(&lighting->lamp_grid, region);
  for (int i = 0; grid_next(&query, &i);)
    if (lighting_lamp_is_on(lighting, i) && lighting->lamps.items[i].radius > 0)
      draw_pool(drawing, lighting->lamps.items[i], collision);
}

gboolean drawing_add_leg(const Drawing *drawing, Segment leg, Colour colour, gboolean is_dashed) {
  Painter2D *painter = drawing->painter;
  (is_dashed ? painter_dashes : painter_line)(painter, leg, 1.5, colour);
  if (vec2_distance(leg.a, leg.b) * painter->zoom < 2 * SMALLEST_DETAIL_PIXELS)
    return FALSE;
  painter_disc(painter, leg.b, 2.5, colour);
  painter_chevron(painter, vec2_lerp(leg.a, leg.b, 0.74), vec2_sub(leg.b, leg.a), 2, colour);
  return TRUE;
}

void drawing_add_way(const Drawing *drawing, Polygon line, Hue hue) {
  Colour colour = colour_fade(palette_hue(drawing->palette, hue), 0.6);
  drawing->painter->class->stroke(drawing->painter, line,
                                  (LineStyle){.width = 0.7, .colour = colour, .is_dashed = TRUE});
}
