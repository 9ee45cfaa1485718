#include "render/portrait.h"

#include "base/angle.h"
#include "model/look.h"
#include "render/mode-renderer.h"

/* It is seen from the front and to its right, where the light falls, and from a little above. */
#define YAW (-32.0)
#define PITCH 18.0

typedef struct {
  int side;
  double scale, middle; /* pixels to a metre, and the height at the centre */
  Colour *pixels;
  double *nearness;
} Raster;

/* Gives the pixel, and how far towards the eye it lies. */
static Vec2 project(const Raster *raster, Vec3 point, double *nearness) {
  Vec2 eye = angle_direction(YAW);
  Vec2 tilt = angle_direction(PITCH);
  double ahead = vec2_dot(vec2(point.x, point.y), eye);
  double up = point.z - raster->middle;
  *nearness = ahead * tilt.x + up * tilt.y;
  Vec2 place = vec2(vec2_cross(eye, vec2(point.x, point.y)), ahead * tilt.y - up * tilt.x);
  return vec2_along(vec2(raster->side / 2.0, raster->side / 2.0), place, raster->scale);
}

static void fill_triangle(Raster *raster, const MeshVertex *vertices) {
  Vec2 corners[3];
  double nearness[3];
  for (int i = 0; i < 3; i++)
    corners[i] = project(raster, vertices[i].position, &nearness[i]);
  double area = vec2_cross(vec2_sub(corners[1], corners[0]), vec2_sub(corners[2], corners[0]));
  Box box = polygon_box((Polygon){corners, 3});
  for (int y = MAX((int)box.min.y, 0); area != 0 && y <= MIN((int)box.max.y, raster->side - 1); y++)
    for (int x = MAX((int)box.min.x, 0); x <= MIN((int)box.max.x, raster->side - 1); x++) {
      Vec2 centre = vec2(x + 0.5, y + 0.5);
      double least = 1;
      double here = 0;
      for (int i = 0; i < 3; i++) {
        double weight = vec2_cross(vec2_sub(corners[(i + 1) % 3], centre),
                                   vec2_sub(corners[(i + 2) % 3], centre)) /
                        area;
        least = real_min(least, weight);
        here += weight * nearness[i];
      }
      int index = y * raster->side + x;
      if (least >= 0 && (!raster->pixels[index].alpha || here > raster->nearness[index])) {
        raster->pixels[index] = vertices->colour;
        raster->nearness[index] = here;
      }
    }
}

GBytes *portrait_render(const Mode *mode, const Entity *entity, int side) {
  TypeLook look = entity_look(entity);
  Joint ground = joint_on_ground(vec2(0, 0), vec2(1, 0), 1);
  Mesh mesh = {0};
  if (look.model)
    ornament_build(&mesh, &ground, look.model, look_ornament_colour(look, entity->kind));
  else if (kind_takes_outfit(entity->kind) && mode_renderer_of(mode)->build_actor)
    mode_renderer_of(mode)->build_actor(&mesh, entity);
  else
    return NULL;

  double height = 1;
  for (int i = 0; i < mesh.count; i++)
    height = real_max(height, mesh.items[i].position.z);
  gsize count = (gsize)side * side;
  g_autofree double *nearness = g_new0(double, count);
  Raster raster = {.side = side,
                   .scale = 0.82 * side / height,
                   .middle = 0.47 * height,
                   .pixels = g_new0(Colour, count),
                   .nearness = nearness};
  for (int i = 0; i + 2 < mesh.count; i += 3)
    fill_triangle(&raster, &mesh.items[i]);
  array_free(&mesh);
  return g_bytes_new_take(raster.pixels, count * sizeof(Colour));
}
