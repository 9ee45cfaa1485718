#include "scene/mesh.h"

#include "base/angle.h"

enum { MAX_SIDES = 12, RING_SIDES = 20 };

static Vec3 point_at(Vec2 place, double z) {
  return vec3(place.x, place.y, z);
}

static void add_triangle(Mesh *mesh, Vec3 a, Vec3 b, Vec3 c, Colour colour) {
  array_push(mesh, (MeshVertex){a, colour});
  array_push(mesh, (MeshVertex){b, colour});
  array_push(mesh, (MeshVertex){c, colour});
}

/* Sunlight, and some sky so that no two faces in shade look alike. */
static Colour lit(Vec3 a, Vec3 b, Vec3 c, Colour colour) {
  Vec3 sun = vec3_unit(vec3(-SHADOW_CAST.x, -SHADOW_CAST.y, 0.8));
  double facing_sun = vec3_dot(triangle_normal(a, b, c), sun);
  return colour_shade(colour, 0.68 + (facing_sun > 0 ? 0.4 : 0.16) * facing_sun);
}

static void add_side(Mesh *mesh, Vec3 a, Vec3 b, Vec3 above_b, Vec3 above_a, Colour colour) {
  colour = a.x == b.x && a.y == b.y && a.z == b.z ? lit(a, above_b, above_a, colour)
                                                  : lit(a, b, above_b, colour);
  add_triangle(mesh, a, b, above_b, colour);
  add_triangle(mesh, a, above_b, above_a, colour);
}

void mesh_prism(Mesh *mesh, const Joint *joint, Prism prism, Colour colour) {
  Vec3 low[MAX_SIDES];
  Vec3 high[MAX_SIDES];
  int sides = prism.sides < 3 ? 3 : prism.sides;
  if (sides > MAX_SIDES)
    sides = MAX_SIDES;
  double reach = 1 / angle_direction(180.0 / sides).x; /* the sizes are to the flats */
  for (int i = 0; i < sides; i++) {
    Vec2 spoke = vec2_scale(angle_direction((i + 0.5) * 360 / sides), reach);
    low[i] =
        point_at(vec2(spoke.x * prism.bottom_size.x, spoke.y * prism.bottom_size.y), prism.bottom);
    high[i] = point_at(vec2(spoke.x * prism.top_size.x, spoke.y * prism.top_size.y), prism.top);
    low[i] = joint_place(joint, low[i]);
    high[i] = joint_place(joint, high[i]);
  }
  for (int i = 0; i < sides; i++)
    add_side(mesh, low[i], low[(i + 1) % sides], high[(i + 1) % sides], high[i], colour);
  Colour lid = lit(high[0], high[1], high[2], colour);
  Colour base = lit(low[0], low[2], low[1], colour);
  for (int i = 1; i + 1 < sides; i++) {
    add_triangle(mesh, high[0], high[i], high[i + 1], lid);
    add_triangle(mesh, low[0], low[i + 1], low[i], base);
  }
}

void mesh_block(Mesh *mesh, const Joint *joint, Vec2 half_size, double bottom, double top,
                Colour colour) {
  mesh_prism(mesh, joint, (Prism){4, bottom, top, half_size, half_size}, colour);
}

void mesh_panel(Mesh *mesh, const Joint *joint, Polygon outline, Colour colour) {
  for (int i = 1; i + 1 < outline.count; i++) {
    Vec3 corners[] = {point_at(outline.points[0], 0), point_at(outline.points[i], 0),
                      point_at(outline.points[i + 1], 0)};
    for (int corner = 0; corner < COUNT_OF(corners); corner++)
      corners[corner] = joint_place(joint, corners[corner]);
    add_triangle(mesh, corners[0], corners[1], corners[2], colour);
  }
}

void mesh_flat_triangle(Mesh *mesh, Vec2 a, Vec2 b, Vec2 c, double z, Colour colour) {
  bool faces_up = vec2_cross(vec2_sub(b, a), vec2_sub(c, a)) > 0;
  add_triangle(mesh, point_at(a, z), point_at(faces_up ? b : c, z), point_at(faces_up ? c : b, z),
               colour);
}

static void add_flat_quad(Mesh *mesh, const Vec2 corners[4], double z, Colour colour) {
  mesh_flat_triangle(mesh, corners[0], corners[1], corners[2], z, colour);
  mesh_flat_triangle(mesh, corners[0], corners[2], corners[3], z, colour);
}

void mesh_flat_polygon(Mesh *mesh, Polygon outline, double z, Colour colour) {
  int *corners = mem_alloc((size_t)3 * outline.count, sizeof(int));
  const int *corner = corners;
  for (int left = polygon_triangulate(outline, corners); left > 0; left--, corner += 3)
    mesh_flat_triangle(mesh, outline.points[corner[0]], outline.points[corner[1]],
                       outline.points[corner[2]], z, colour);
  free(corners);
}

void mesh_flat_line(Mesh *mesh, Segment line, double width, double z, Colour colour) {
  Vec2 side = vec2_scale(vec2_left(vec2_unit(vec2_sub(line.b, line.a))), width / 2);
  add_flat_quad(mesh,
                (Vec2[]){vec2_sub(line.a, side), vec2_sub(line.b, side), vec2_add(line.b, side),
                         vec2_add(line.a, side)},
                z, colour);
}

void mesh_flat_outline(Mesh *mesh, Polygon outline, double width, double z, Colour colour) {
  for (int i = 0; i < outline.count; i++)
    mesh_flat_line(mesh, polygon_edge(outline, i), width, z, colour);
}

void mesh_flat_ring(Mesh *mesh, Vec2 centre, double inner, double outer, double z, Colour colour) {
  for (int i = 0; i < RING_SIDES; i++) {
    Vec2 from = angle_direction(360.0 * i / RING_SIDES);
    Vec2 to = angle_direction(360.0 * (i + 1) / RING_SIDES);
    add_flat_quad(mesh,
                  (Vec2[]){vec2_along(centre, from, inner), vec2_along(centre, from, outer),
                           vec2_along(centre, to, outer), vec2_along(centre, to, inner)},
                  z, colour);
  }
}

void mesh_extrude(Mesh *mesh, Polygon outline, double height, Colour sides, Colour top) {
  bool is_clockwise = polygon_signed_area(outline) < 0;
  double skirting = real_min(0.16, height / 4);
  for (int i = 0; i < outline.count; i++) {
    Segment edge = polygon_edge(outline, i);
    Vec2 a = is_clockwise ? edge.b : edge.a;
    Vec2 b = is_clockwise ? edge.a : edge.b;
    add_side(mesh, point_at(a, -0.1), point_at(b, -0.1), point_at(b, skirting),
             point_at(a, skirting), colour_shade(sides, 0.72));
    add_side(mesh, point_at(a, skirting), point_at(b, skirting), point_at(b, height),
             point_at(a, height), sides);
  }
  mesh_flat_polygon(mesh, outline, height, top);
}

void mesh_extrude_shadow(Mesh *mesh, Polygon outline, double height, Colour colour) {
  Vec2 cast = vec2_scale(SHADOW_CAST, height);
  double winding = polygon_signed_area(outline);
  for (int i = 0; i < outline.count; i++) {
    Segment edge = polygon_edge(outline, i);
    if (vec2_cross(cast, vec2_sub(edge.b, edge.a)) * winding > 0)
      add_flat_quad(mesh, (Vec2[]){edge.a, edge.b, vec2_add(edge.b, cast), vec2_add(edge.a, cast)},
                    0.005, colour);
  }
}

static uint8_t light_channel(int colour, int light) {
  return (uint8_t)real_min(colour * light / 128.0, 255);
}

void mesh_light(Mesh *mesh, int first, Colour light) {
  for (int i = first; i < mesh->count; i++) {
    Colour *colour = &mesh->items[i].colour;
    colour->red = light_channel(colour->red, light.red);
    colour->green = light_channel(colour->green, light.green);
    colour->blue = light_channel(colour->blue, light.blue);
  }
}

Polygon capsule_outline(Segment line, double radius, Vec2 points[CAPSULE_POINTS]) {
  enum { PER_END = CAPSULE_POINTS / 2 };
  Vec2 along = vec2_equal(line.a, line.b) ? vec2(1, 0) : vec2_unit(vec2_sub(line.b, line.a));
  for (int i = 0; i < PER_END; i++) {
    Vec2 spoke = vec2_rotate(along, angle_direction(-90 + 180.0 * i / (PER_END - 1)));
    points[i] = vec2_along(line.b, spoke, radius);
    points[i + PER_END] = vec2_along(line.a, spoke, -radius);
  }
  return (Polygon){points, CAPSULE_POINTS};
}

void mesh_dye(Mesh *mesh, int first, Colour colour) {
  for (int i = first; i < mesh->count; i++) {
    Colour own = mesh->items[i].colour;
    mesh->items[i].colour = colour_shade(colour, 0.45 + (own.red + own.green + own.blue) / 700.0);
    mesh->items[i].colour.alpha = own.alpha;
  }
}
