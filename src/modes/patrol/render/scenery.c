/* The parts of a patrol level that never move: floors, walls, blocks and bushes. */
#include "modes/patrol/render/renderer.h"

#define OBSTACLE_HEIGHT 1.15
#define KERB_HEIGHT 0.22
#define KERB_RADIUS 0.2
#define THINNEST_WALL 0.03
#define BUSH_SPACING 0.8

enum { MAX_BUSHES = 400 };

static void raise_solid(Scene *scene, Polygon outline, double height, guint32 sides, guint32 top) {
  mesh_extrude(&scene->layers[LAYER_SOLIDS], outline, height, colour_rgb(sides), colour_rgb(top));
  mesh_extrude_shadow(&scene->layers[LAYER_SHADOWS], outline, height, SHADOW_COLOUR);
}

static void build_kerb(Scene *scene, Box bounds) {
  Vec2 corners[4];
  Vec2 points[CAPSULE_POINTS];
  box_corners(box_grow(bounds, KERB_RADIUS), corners);
  for (int i = 0; i < 4; i++)
    raise_solid(scene, capsule_outline(polygon_edge((Polygon){corners, 4}, i), KERB_RADIUS, points),
                KERB_HEIGHT, 0x8d8a99, 0xa5a2b0);
}

static void plant_bushes(Scene *scene, const ZoneDef *zone) {
  static const guint32 greens[] = {0x3f9a55, 0x4fae5f, 0x358a50};
  Box box = polygon_box(zone->outline);
  Vec2 size = box_size(box);
  double spacing = real_max(BUSH_SPACING, real_max(sqrt(size.x * size.y / MAX_BUSHES),
                                                   real_max(size.x, size.y) / MAX_BUSHES));
  int columns = (int)real_max(round(size.x / spacing), 1);
  int rows = (int)real_max(round(size.y / spacing), 1);
  Rng rng = rng_stream(0, zone->id, 0);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      Vec2 place = {box.min.x + size.x * (column + rng_real(&rng, 0.35, 0.65)) / columns,
                    box.min.y + size.y * (row + rng_real(&rng, 0.35, 0.65)) / rows};
      if (!polygon_contains(zone->outline, place))
        continue;
      Joint root = joint_on_ground(place, angle_direction(rng_real(&rng, 0, 360)),
                                   rng_real(&rng, 0.85, 1.2));
      Colour green = colour_rgb(greens[rng_int(&rng, 0, COUNT_OF(greens) - 1)]);
      mesh_prism(&scene->layers[LAYER_SOLIDS], &root,
                 (Prism){6, 0, 0.32, {0.22, 0.22}, {0.38, 0.38}}, green);
      mesh_prism(&scene->layers[LAYER_SOLIDS], &root,
                 (Prism){6, 0.32, 0.62, {0.38, 0.38}, {0.14, 0.14}}, green);
      mesh_flat_ring(&scene->layers[LAYER_SHADOWS], vec2_along(place, SHADOW_CAST, 0.4), 0, 0.42,
                     0.005, SHADOW_COLOUR);
    }
}

static void build_zone(Scene *scene, const ZoneDef *zone, int index) {
  static const guint32 floors[] = {0xb99470, 0x7f9fae, 0xa9837f, 0x8fa37e,
                                   0xc0a878, 0x958aae, 0x7da79c};
  /* Where floors overlap, the smaller lies on top. */
  double area = fabs(polygon_signed_area(zone->outline));
  double z = -0.04 * area / (area + 100) - 0.0004 * (index % 8);
  Colour colour = colour_rgb(zone->is_cover ? 0x557d52 : floors[index % COUNT_OF(floors)]);
  mesh_flat_polygon(&scene->layers[LAYER_FLOOR], zone->outline, z,
                    zone->is_exit ? colour_rgb(0x4b5563) : colour);
  if (zone->is_cover)
    plant_bushes(scene, zone);
}

void patrol_build_scenery(const World *world, Scene *scenery) {
  const PatrolDef *def = &((const PatrolWorld *)world)->def;
  Vec2 points[CAPSULE_POINTS];
  for (int i = 0; i < def->zones.count; i++)
    build_zone(scenery, &def->zones.items[i], i);
  box_corners(def->bounds, points);
  mesh_flat_polygon(&scenery->layers[LAYER_FLOOR], (Polygon){points, 4}, -0.06,
                    colour_rgb(0x8f9a8a));
  build_kerb(scenery, def->bounds);

  for (int i = 0; i < def->walls.count; i++) {
    const WallDef *wall = &def->walls.items[i];
    for (int edge = 0; edge + 1 < wall->line.count; edge++)
      raise_solid(scenery,
                  capsule_outline(polygon_edge(wall->line, edge),
                                  real_max(wall->thickness / 2, THINNEST_WALL), points),
                  WALL_HEIGHT, 0xe3d9c8, 0xf6f0e4);
  }
  for (int i = 0; i < def->obstacles.count; i++)
    raise_solid(scenery, def->obstacles.items[i], OBSTACLE_HEIGHT, 0xa9adbd, 0xc6c9d6);
}
