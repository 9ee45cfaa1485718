/* The playtest's camera. */
#pragma once

#include "base/box.h"

typedef enum { CAMERA_FOLLOW, CAMERA_TOP_DOWN, CAMERA_FREE } CameraMode;

/* What a game wants the camera to follow. */
typedef struct {
  Vec2 focus;
  double heading;
  double rate; /* the share of the remaining way is 1 - exp(-rate * seconds) */
  Box bounds;
  /* With a frame the camera is fixed, and shows that many metres across and up at the focus. */
  Vec2 frame;
  double pitch, height;
} CameraAim;

typedef struct {
  CameraMode mode;
  Vec2 size;   /* of the picture */
  double zoom; /* the user's, as a factor on the distance */
  Vec2 focus;
  double heading, pitch, distance;
  double height; /* of the focus */
} Camera;

/* From the eye through a pixel. */
typedef struct {
  Vec2 eye, way;
  double eye_height, climb;
} CameraRay;

CameraRay camera_ray(const Camera *camera, Vec2 pixel);
/* The ground under a pixel. False if that is sky. */
bool camera_unproject(const Camera *camera, Vec2 pixel, Vec2 *place);

/* With INFINITY for `seconds` it jumps there. A free camera stays where it is. */
void camera_update(Camera *camera, const CameraAim *aim, double seconds);

/* These take a drag in pixels, and set the camera free. */
void camera_orbit(Camera *camera, Vec2 pixels);
void camera_pan(Camera *camera, Vec2 pixels);
void camera_zoom(Camera *camera, double factor);

/* From the world to clip space, as GL takes it. */
void camera_matrix(const Camera *camera, float columns[16]);

/* Where a point above the ground shows, in pixels. False if it is behind the camera. */
bool camera_project(const Camera *camera, Vec2 place, double height, Vec2 *point);

/* The ground that is near enough to be worth drawing figures on. */
Box camera_ground_box(const Camera *camera);
/* False only if none of this ground is in the picture. */
bool camera_may_show(const Camera *camera, Box ground);
