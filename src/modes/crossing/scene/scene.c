#include "modes/crossing/scene/scene.h"

#include "base/angle.h"

#define PITCH 34.0
#define FIGURE_HEIGHT 1.7
#define FIGURE_RADIUS 0.45

Polygon crossing_hull(Vec2 centre, Vec2 course, Vec2 size, Vec2 points[HULL_POINTS]) {
  static const Vec2 shape[HULL_POINTS] = {{1, -0.45}, {1, 0.45},   {0.6, 1},   {-0.6, 1},
                                          {-1, 0.45}, {-1, -0.45}, {-0.6, -1}, {0.6, -1}};
  for (int i = 0; i < HULL_POINTS; i++)
    points[i] =
        vec2_add(centre, vec2_rotate(vec2(shape[i].x * size.x, shape[i].y * size.y), course));
  return (Polygon){points, HULL_POINTS};
}

static void build_frame(const Moment *moment, Scene *frame) {
  crossing_build_water(moment, frame);
  crossing_build_cast(moment, frame);
}

/* It looks along the river, so that the start is always on the left. */
static CameraAim aim_camera(const World *world, double blend) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Vec2 course = crossing_course(self->def.moorings);
  Vec2 unturn = {course.x, -course.y};
  Box box = box_empty();
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    box = box_union(box, box_around(vec2_rotate(self->def.moorings[side], unturn),
                                    crossing_boat_size(self->def.puzzle.seats).y));
    for (int body = FIRST_FIGURE; body < world->actor_count; body++)
      box = box_include(box, vec2_rotate(crossing_place(self, body, side), unturn));
  }
  Vec2 size = box_size(box);
  return (CameraAim){vec2_rotate(box_centre(box), course), angle_of(course) + 90,
                     .frame = {size.x + 0.6 * size.y + 2, 0.8 * size.y + 6}, .pitch = PITCH,
                     .height = 0.6};
}

/* How far a pixel is from a figure's middle line, in the figure's radii. */
static double miss(const Camera *camera, Vec2 place, Vec2 pixel) {
  Segment line = {0};
  Vec2 shoulder = {0, 0};
  Vec2 beside = vec2_along(place, angle_direction(camera->heading + 90), FIGURE_RADIUS);
  if (!camera_project(camera, place, LAND_HEIGHT + FIGURE_RADIUS, &line.a) ||
      !camera_project(camera, place, LAND_HEIGHT + FIGURE_HEIGHT, &line.b) ||
      !camera_project(camera, beside, LAND_HEIGHT + FIGURE_HEIGHT, &shoulder))
    return INFINITY;
  return segment_point_distance(line, pixel) / vec2_distance(line.b, shoulder);
}

static Aim point_at(const World *world, const Camera *camera, Vec2 pixel) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Aim aim = {0};
  double least = 1;
  for (int body = FIRST_FIGURE; body < world->actor_count; body++) {
    double distance = miss(camera, self->actions.bodies[body].position, pixel);
    if (distance < least) {
      least = distance;
      aim.actor = body + 1;
    }
  }
  CameraRay ray = camera_ray(camera, pixel);
  Vec2 points[HULL_POINTS];
  Polygon hull =
      crossing_hull(self->actions.bodies[BOAT].position, crossing_course(self->def.moorings),
                    vec2_add(crossing_boat_size(self->def.puzzle.seats), vec2(0.2, 0.6)), points);
  if (!aim.actor && ray.climb < 0 &&
      polygon_contains(hull,
                       vec2_along(ray.eye, ray.way, (LAND_HEIGHT - ray.eye_height) / ray.climb)))
    aim.actor = BOAT + 1;
  return aim;
}

const ModeScene crossing_scene = {
    .build_frame = build_frame, .aim_camera = aim_camera, .is_daylit = true, .point_at = point_at};
