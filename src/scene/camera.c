#include "scene/camera.h"

#include "base/angle.h"
#include "scene/joint.h"

#define FIELD_OF_VIEW 36.0
#define FOLLOW_PITCH 54.0
#define FOLLOW_DISTANCE 20.0
#define STEEPEST_PITCH 89.9
#define FARTHEST_OVERVIEW 160.0
#define WAIST_HEIGHT 0.5

static double half_height_at_one_metre(void) {
  return tan(FIELD_OF_VIEW / 2 * RADIANS_PER_DEGREE);
}
static double aspect(const Camera *camera) {
  return real_max(camera->size.x, 1) / real_max(camera->size.y, 1);
}

static Camera wanted(const Camera *camera, const CameraAim *aim) {
  Camera goal = {.focus = aim->focus,
                 .heading = aim->heading,
                 .pitch = FOLLOW_PITCH,
                 .distance = FOLLOW_DISTANCE * camera->zoom};
  if (camera->mode == CAMERA_FOLLOW)
    return goal;
  /* From above it shows the whole level, unless that is too large or the user has zoomed in. */
  Vec2 size = box_size(aim->bounds);
  double fitting = 0.56 * real_max(size.y, size.x / aspect(camera)) / half_height_at_one_metre();
  goal.distance = real_min(fitting, FARTHEST_OVERVIEW) * camera->zoom;
  goal.focus = vec2_lerp(aim->focus, box_centre(aim->bounds),
                         real_min(goal.distance / fitting, 1) * (fitting <= FARTHEST_OVERVIEW));
  goal.heading = 90;
  goal.pitch = STEEPEST_PITCH;
  return goal;
}

static void fit_frame(Camera *camera, const CameraAim *aim) {
  camera->focus = aim->focus;
  camera->heading = aim->heading;
  camera->height = aim->height;
  camera->distance =
      real_max(aim->frame.y, aim->frame.x / aspect(camera)) / 2 / half_height_at_one_metre();
  /* Looking up, the eye must stay above the ground. */
  camera->pitch = real_max(aim->pitch, -0.7 * aim->height / camera->distance / RADIANS_PER_DEGREE);
}

void camera_update(Camera *camera, const CameraAim *aim, double seconds) {
  if (aim->frame.y > 0) {
    fit_frame(camera, aim);
    return;
  }
  if (camera->mode == CAMERA_FREE)
    return;
  Camera goal = wanted(camera, aim);
  double share = 1 - exp(-aim->rate * seconds);
  camera->focus = vec2_lerp(camera->focus, goal.focus, share);
  camera->heading += angle_wrap(goal.heading - camera->heading) * share;
  camera->pitch += (goal.pitch - camera->pitch) * share;
  camera->distance += (goal.distance - camera->distance) * share;
}

void camera_orbit(Camera *camera, Vec2 pixels) {
  camera->mode = CAMERA_FREE;
  camera->heading -= pixels.x * 0.3;
  camera->pitch = real_clamp(camera->pitch + pixels.y * 0.3, 20, STEEPEST_PITCH);
}

void camera_pan(Camera *camera, Vec2 pixels) {
  double metres = 2 * camera->distance * half_height_at_one_metre() / real_max(camera->size.y, 1);
  camera->mode = CAMERA_FREE;
  camera->focus =
      vec2_along(camera->focus,
                 vec2_rotate(vec2(pixels.y, pixels.x), angle_direction(camera->heading)), metres);
}

void camera_zoom(Camera *camera, double factor) {
  if (camera->mode == CAMERA_FREE)
    camera->distance = real_clamp(camera->distance / factor, 4, 2 * FARTHEST_OVERVIEW);
  else
    camera->zoom = real_clamp(camera->zoom / factor, 0.3, 2);
}

CameraRay camera_ray(const Camera *camera, Vec2 pixel) {
  Vec2 ahead = angle_direction(camera->heading);
  Vec2 tilt = angle_direction(camera->pitch);
  double per_pixel = 2 * half_height_at_one_metre() / real_max(camera->size.y, 1);
  double left = (camera->size.x / 2 - pixel.x) * per_pixel;
  double up = (camera->size.y / 2 - pixel.y) * per_pixel;
  return (CameraRay){vec2_along(camera->focus, ahead, -camera->distance * tilt.x),
                     vec2_rotate(vec2(tilt.x + up * tilt.y, left), ahead),
                     camera->distance * tilt.y + camera->height + WAIST_HEIGHT,
                     up * tilt.x - tilt.y};
}

bool camera_unproject(const Camera *camera, Vec2 pixel, Vec2 *place) {
  CameraRay ray = camera_ray(camera, pixel);
  if (ray.climb >= 0)
    return false;
  *place = vec2_along(ray.eye, ray.way, ray.eye_height / -ray.climb);
  return true;
}

/* A point in clip space, but for its depth. */
typedef struct {
  double x, y, w;
} Clipped;

/* The eye's axes, with x and y scaled by the lens and z along the view. */
static Joint eye_of(const Camera *camera) {
  CameraRay ray = camera_ray(camera, vec2(0, 0));
  Vec2 ahead = angle_direction(camera->heading);
  Vec2 tilt = angle_direction(camera->pitch);
  double up = 1 / half_height_at_one_metre();
  double across = up / aspect(camera);
  return (Joint){vec3(ray.eye.x, ray.eye.y, ray.eye_height),
                 vec3(ahead.y * across, -ahead.x * across, 0),
                 vec3(ahead.x * tilt.y * up, ahead.y * tilt.y * up, tilt.x * up),
                 vec3(ahead.x * tilt.x, ahead.y * tilt.x, -tilt.y)};
}

static Clipped clip(const Joint *eye, Vec2 place, double height) {
  Vec3 offset = vec3_along(vec3(place.x, place.y, height), eye->origin, -1);
  return (Clipped){vec3_dot(offset, eye->x), vec3_dot(offset, eye->y), vec3_dot(offset, eye->z)};
}

void camera_matrix(const Camera *camera, float columns[16]) {
  Joint eye = eye_of(camera);
  double near = camera->distance / 4;
  double far = camera->distance * 12;
  const Vec3 rows[] = {eye.x, eye.y,
                       vec3_along((Vec3){0}, eye.z, (float)((far + near) / (far - near))), eye.z};
  for (int i = 0; i < 4; i++) {
    columns[i] = rows[i].x;
    columns[4 + i] = rows[i].y;
    columns[8 + i] = rows[i].z;
    columns[12 + i] = -vec3_dot(rows[i], eye.origin);
  }
  columns[14] -= (float)(2 * far * near / (far - near));
}

bool camera_project(const Camera *camera, Vec2 place, double height, Vec2 *point) {
  Joint eye = eye_of(camera);
  Clipped at = clip(&eye, place, height);
  if (at.w <= 0)
    return false;
  *point = vec2((1 + at.x / at.w) * camera->size.x / 2, (1 - at.y / at.w) * camera->size.y / 2);
  return true;
}

Box camera_ground_box(const Camera *camera) {
  double across = camera->distance * half_height_at_one_metre() * hypot(1, aspect(camera));
  Box near = box_around(camera->focus, 2 + across / pow(angle_direction(camera->pitch).y, 2));
  Box shown = box_empty();
  Vec2 corners[4];
  box_corners((Box){{0, 0}, camera->size}, corners);
  for (int i = 0; i < 4; i++) {
    if (!camera_unproject(camera, corners[i], &corners[i]))
      return near;
    shown = box_include(shown, corners[i]);
  }
  /* A figure that stands outside the picture may still reach into it. */
  return box_intersection(near, box_grow(shown, 2 + 3 / tan(camera->pitch * RADIANS_PER_DEGREE)));
}

/* It is out of the picture if all its corners are beyond the same edge. */
bool camera_may_show(const Camera *camera, Box ground) {
  Joint eye = eye_of(camera);
  Vec2 corners[4];
  int beyond = ~0;
  box_corners(ground, corners);
  for (int i = 0; i < 4; i++) {
    Clipped at = clip(&eye, corners[i], 0);
    beyond &= (at.x < -at.w) | (at.x > at.w) << 1 | (at.y < -at.w) << 2 | (at.y > at.w) << 3;
  }
  return beyond == 0;
}
