#include "modes/patrol/play/scenery.h"

#include "model/look.h"
#include "modes/patrol/model/barrier.h"
#include "modes/patrol/model/looks.h"
#include "modes/patrol/model/walls.h"
#include "modes/patrol/scene/scene.h"

enum { MAX_GROUND_PIECES = 64 };

#define OBSTACLE_HEIGHT 1.15
#define KERB_HEIGHT 0.22
#define KERB_RADIUS 0.2

static void build_kerb(Scene *scene, Box bounds) {
  Vec2 corners[4];
  Vec2 points[CAPSULE_POINTS];
  box_corners(box_grow(bounds, KERB_RADIUS), corners);
  for (int i = 0; i < 4; i++)
    patrol_raise_solid(scene,
                       capsule_outline(polygon_edge((Polygon){corners, 4}, i), KERB_RADIUS, points),
                       KERB_HEIGHT, colour_rgb(0x85828f));
}

static void furnish(Scene *scene, const Entity *area) {
  g_autoptr(GArray) things = area_furnish(area);
  for (guint i = 0; i < things->len; i++) {
    const Furnishing *thing = &g_array_index(things, Furnishing, i);
    Joint root = joint_on_ground(thing->place, angle_direction(thing->heading), thing->scale);
    for (const ModelPart *part = thing->model->parts; part->prism.sides; part++)
      model_part_build(&scene->layers[LAYER_SOLIDS], &root, part);
    mesh_flat_ring(&scene->layers[LAYER_SHADOWS], vec2_along(thing->place, SHADOW_CAST, 0.4), 0,
                   0.42, 0.005, SHADOW_COLOUR);
  }
}

/* Where floors overlap, the smaller lies on top. */
static void build_floor(Scene *scene, const Entity *zone, Colour colour, Floor floor) {
  double area = fabs(polygon_signed_area(zone->points));
  double z = -0.04 * area / (area + 100) - 0.0004 * (zone->id % 8);
  colour = colour_mix(colour, hue_in_scene(entity_look(zone).colour, colour), 0.4);
  colour.alpha = (guint8)(0xff - floor); /* the shader takes the pattern from it */
  mesh_flat_polygon(&scene->layers[LAYER_FLOOR], zone->points, z, colour);
}

static BarrierLook look_of(const Entity *solid, double cut_down, guint32 colour) {
  return (BarrierLook){.barrier = barrier_from_mask(entity_mask(solid)),
                       .height = solid->height,
                       .cut_down = cut_down,
                       .colour = hue_in_scene(entity_look(solid).colour, colour_rgb(colour))};
}

static void build_wall(Scene *scene, const Entity *wall) {
  Material material;
  wall_material(wall, &material);
  BarrierLook look = look_of(wall, WALL_HEIGHT, material.colour);
  for (int i = 0; i < entity_edge_count(wall); i++)
    patrol_raise_wall(scene, polygon_edge(wall->points, i), wall->thickness, &look);
}

static void build_marker(Scene *scene, const Entity *marker) {
  TypeLook look = entity_look(marker);
  Joint ground = joint_on_ground(marker->position, angle_direction(marker->heading), 1);
  ornament_build(&scene->layers[LAYER_SOLIDS], &ground, look.model,
                 look_ornament_colour(look, marker->kind));
  mesh_flat_ring(&scene->layers[LAYER_SHADOWS], vec2_along(marker->position, SHADOW_CAST, 0.3), 0,
                 0.42, 0.005, SHADOW_COLOUR);
}

static void build_entity(Scene *scene, const Entity *entity) {
  const AreaEntity *area = (const AreaEntity *)entity;
  if (entity->kind == &wall_kind) {
    build_wall(scene, entity);
  } else if (entity->kind == &area_kind) {
    build_floor(scene, entity, area_floor_colour(area), area->floor);
    furnish(scene, entity);
  } else if (entity->kind == &exit_kind) {
    build_floor(scene, entity, colour_rgb(0x4b5563), FLOOR_TILES);
  } else if (entity->kind->is_inert && entity_look(entity).model) {
    build_marker(scene, entity);
  } else if (entity->kind->is_solid && entity->kind->shape == SHAPE_POLYGON) {
    BarrierLook look = look_of(entity, OBSTACLE_HEIGHT, 0xa3a7b8);
    patrol_raise_block(scene, entity->points, &look);
  }
}

static gboolean is_upright_rectangle(Polygon outline) {
  Vec2 size = box_size(polygon_box(outline));
  return outline.count == 4 && fabs(polygon_signed_area(outline)) > size.x * size.y - 1e-6;
}

/* Takes a box out of each of some others, leaving up to four pieces of each. */
static void cut_out(GArray *boxes, Box hole) {
  for (guint i = boxes->len; i-- > 0;) {
    Box box = g_array_index(boxes, Box, i);
    Box cut = box_intersection(box, hole);
    if (box_size(cut).x <= 0 || box_size(cut).y <= 0)
      continue;
    const Box pieces[] = {{box.min, {box.max.x, cut.min.y}},
                          {{box.min.x, cut.max.y}, box.max},
                          {{box.min.x, cut.min.y}, {cut.min.x, cut.max.y}},
                          {{cut.max.x, cut.min.y}, {box.max.x, cut.max.y}}};
    g_array_remove_index_fast(boxes, i);
    for (int piece = 0; piece < COUNT_OF(pieces); piece++)
      if (box_size(pieces[piece]).x > 0 && box_size(pieces[piece]).y > 0)
        g_array_append_val(boxes, pieces[piece]);
  }
}

/* A software renderer pays even for ground that is hidden, so most of what floors cover is left
 * out. The pieces overlap a little, since the ground lies lower than the floors. */
static void build_ground(Scene *scene, const Level *level, Box bounds) {
  g_autoptr(GArray) bare = g_array_new(FALSE, FALSE, sizeof(Box));
  g_array_append_val(bare, bounds);
  LEVEL_FOR_EACH (slot, level, &area_kind)
    if (bare->len < MAX_GROUND_PIECES && is_upright_rectangle(level_get(level, slot)->points))
      cut_out(bare, polygon_box(level_get(level, slot)->points));
  for (guint i = 0; i < bare->len; i++) {
    Vec2 corners[4];
    box_corners(box_intersection(box_grow(g_array_index(bare, Box, i), 0.25), bounds), corners);
    mesh_flat_polygon(&scene->layers[LAYER_FLOOR], (Polygon){corners, 4}, -0.06,
                      colour_rgb(0x8f9a8a));
  }
}

void patrol_build_scenery(const Level *level, const World *world, Scene *scenery) {
  Box bounds = ((const PatrolWorld *)world)->def.bounds;
  /* The world was built from it, so this is within the budget. */
  g_autoptr(Level) plain = walls_expand(level, NULL);
  LEVEL_FOR_EACH (slot, plain, NULL)
    build_entity(scenery, level_get(plain, slot));
  build_ground(scenery, plain, bounds);
  build_kerb(scenery, bounds);
  patrol_drop_sun_shadows((const PatrolWorld *)world, &scenery->layers[LAYER_SHADOWS], 0);
}
