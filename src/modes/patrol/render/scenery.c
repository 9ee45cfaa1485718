/* The parts of a patrol level that never move: floors, walls, blocks and cover. They come from the
 * level, since the simulation knows nothing of looks. */
#include "modes/patrol/model/barrier.h"
#include "modes/patrol/model/looks.h"
#include "modes/patrol/model/walls.h"
#include "modes/patrol/render/renderer.h"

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
  colour.alpha = (guint8)(0xff - floor); /* the shader takes the pattern from it */
  mesh_flat_polygon(&scene->layers[LAYER_FLOOR], zone->points, z, colour);
}

static BarrierLook look_of(const Entity *solid, double cut_down, guint32 colour) {
  return (BarrierLook){.barrier = barrier_from_mask(entity_mask(solid)),
                       .height = solid->height,
                       .cut_down = cut_down,
                       .colour = colour_rgb(colour)};
}

static void build_wall(Scene *scene, const Entity *wall) {
  Material material;
  wall_material(wall, &material);
  BarrierLook look = look_of(wall, WALL_HEIGHT, material.colour);
  for (int i = 0; i < entity_edge_count(wall); i++)
    patrol_raise_wall(scene, polygon_edge(wall->points, i), wall->thickness, &look);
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
  } else if (entity->kind->is_solid && entity->kind->shape == SHAPE_POLYGON) {
    BarrierLook look = look_of(entity, OBSTACLE_HEIGHT, 0xa3a7b8);
    patrol_raise_block(scene, entity->points, &look);
  }
}

void patrol_build_scenery(const Level *level, const World *world, Scene *scenery) {
  Box bounds = ((const PatrolWorld *)world)->def.bounds;
  Vec2 corners[4];
  /* The world was built from it, so this is within the budget. */
  g_autoptr(Level) plain = walls_expand(level, NULL);
  LEVEL_FOR_EACH (slot, plain, NULL)
    build_entity(scenery, level_get(plain, slot));
  box_corners(bounds, corners);
  mesh_flat_polygon(&scenery->layers[LAYER_FLOOR], (Polygon){corners, 4}, -0.06,
                    colour_rgb(0x8f9a8a));
  build_kerb(scenery, bounds);
  patrol_drop_sun_shadows((const PatrolWorld *)world, &scenery->layers[LAYER_SHADOWS], 0);
}
