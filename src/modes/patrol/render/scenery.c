/* The parts of a patrol level that never move: floors, walls, blocks and cover. They come from the
 * level, since the simulation knows nothing of looks. */
#include "modes/patrol/model/looks.h"
#include "modes/patrol/model/walls.h"
#include "modes/patrol/render/renderer.h"

#define OBSTACLE_HEIGHT 1.15
#define KERB_HEIGHT 0.22
#define KERB_RADIUS 0.2
#define THINNEST_WALL 0.03
#define SILL_HEIGHT 0.25

static void raise_solid(Scene *scene, Polygon outline, double height, Colour sides) {
  mesh_extrude(&scene->layers[LAYER_SOLIDS], outline, height, sides,
               colour_mix(sides, colour_rgb(0xffffff), 0.45));
  mesh_extrude_shadow(&scene->layers[LAYER_SHADOWS], outline, height, SHADOW_COLOUR);
}

static void build_kerb(Scene *scene, Box bounds) {
  Vec2 corners[4];
  Vec2 points[CAPSULE_POINTS];
  box_corners(box_grow(bounds, KERB_RADIUS), corners);
  for (int i = 0; i < 4; i++)
    raise_solid(scene, capsule_outline(polygon_edge((Polygon){corners, 4}, i), KERB_RADIUS, points),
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

/* One of no set height is cut down, so that the camera sees over it. */
static double height_shown(const Entity *solid, const Material *material, double cut_down) {
  if (solid->height > 0)
    return solid->height;
  return material->height > 0 ? material->height : cut_down;
}

static void build_wall(Scene *scene, const Entity *wall) {
  Material material;
  wall_material(wall, &material);
  double height = height_shown(wall, &material, WALL_HEIGHT);
  double radius = real_max(wall->thickness / 2, THINNEST_WALL);
  /* What fills an opening is a little smaller than its wall, or the two would flicker. */
  if (entity_mask(wall) != MASK_ALL) {
    radius *= 0.7;
    height -= 0.02;
  }
  Colour colour = colour_rgb(material.colour);
  Vec2 points[CAPSULE_POINTS];
  for (int i = 0; i < entity_edge_count(wall); i++) {
    Segment edge = polygon_edge(wall->points, i);
    if (material.opacity < 1) {
      raise_solid(scene, capsule_outline(edge, radius, points), real_min(SILL_HEIGHT, height / 4),
                  colour_rgb(0x8d97a6));
      mesh_extrude(&scene->layers[LAYER_DECALS], capsule_outline(edge, THINNEST_WALL, points),
                   height, colour_fade(colour, material.opacity), colour_rgb(0xe4f4ff));
    } else {
      raise_solid(scene, capsule_outline(edge, radius, points), height, colour);
    }
  }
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
    raise_solid(scene, entity->points, height_shown(entity, &(Material){0}, OBSTACLE_HEIGHT),
                colour_rgb(0xa3a7b8));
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
}
