#include "render/camera.h"

#include "base/angle.h"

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

gboolean camera_unproject(const Camera *camera, Vec2 pixel, Vec2 *place) {
  CameraRay ray = camera_ray(camera, pixel);
  if (ray.climb >= 0)
    return FALSE;
  *place = vec2_along(ray.eye, ray.way, ray.eye_height / -ray.climb);
  return TRUE;
}

graphene_matrix_t camera_matrix(const Camera *camera) {
  CameraRay ray = camera_ray(camera, vec2(0, 0));
  graphene_matrix_t matrix;
  graphene_matrix_t lens;
  graphene_matrix_init_translate(
      &matrix, &(graphene_point3d_t){(float)-ray.eye.x, (float)-ray.eye.y, (float)-ray.eye_height});
  graphene_matrix_rotate_z(&matrix, (float)(90 - camera->heading));
  graphene_matrix_rotate_x(&matrix, (float)(camera->pitch - 90));
  graphene_matrix_init_perspective(&lens, FIELD_OF_VIEW, (float)aspect(camera),
                                   (float)(camera->distance / 4), (float)(camera->distance * 12));
  graphene_matrix_multiply(&matrix, &lens, &matrix);
  return matrix;
}

gboolean camera_project(const Camera *camera, Vec2 place, double height, Vec2 *point) {
  graphene_matrix_t matrix = camera_matrix(camera);
  graphene_vec4_t clip;
  graphene_matrix_transform_vec4(
      &matrix, graphene_vec4_init(&clip, (float)place.x, (float)place.y, (float)height, 1), &clip);
  double w = graphene_vec4_get_w(&clip);
  if (w <= 0)
    return FALSE;
  *point = vec2((1 + graphene_vec4_get_x(&clip) / w) * camera->size.x / 2,
                (1 - graphene_vec4_get_y(&clip) / w) * camera->size.y / 2);
  return TRUE;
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
gboolean camera_may_show(const Camera *camera, Box ground) {
  graphene_matrix_t matrix = camera_matrix(camera);
  Vec2 corners[4];
  int beyond = ~0;
  box_corners(ground, corners);
  for (int i = 0; i < 4; i++) {
    graphene_vec4_t clip;
    graphene_matrix_transform_vec4(
        &matrix, graphene_vec4_init(&clip, (float)corners[i].x, (float)corners[i].y, 0, 1), &clip);
    float x = graphene_vec4_get_x(&clip);
    float y = graphene_vec4_get_y(&clip);
    float w = graphene_vec4_get_w(&clip);
    beyond &= (x < -w) | (x > w) << 1 | (y < -w) << 2 | (y > w) << 3;
  }
  return beyond == 0;
}
