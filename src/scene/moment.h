/* One instant of a game, as the 3D view draws it. */
#pragma once

#include "scene/camera.h"
#include "scene/look.h"
#include "scene/scene.h"
#include "sim/action.h"

typedef enum {
  OVERLAY_VISION = 1 << 0,
  OVERLAY_ROUTES = 1 << 1,
  OVERLAY_STATES = 1 << 2,
  OVERLAY_AREAS = 1 << 3,
} Overlays;

typedef struct {
  const World *world;
  double blend;         /* how far from the last tick's start to its end */
  double seconds;       /* of game time */
  double since_the_end; /* real seconds since the game was won or lost */
  double turn_share;    /* how much of its remaining turn a figure makes in this frame */
  double *headings;     /* as drawn, for each actor; NAN at first */
  const Camera *camera;
  Overlays overlays;
  int32_t inspected;  /* an entity to point out, or NO_ENTITY */
  Aim aim;            /* what a click would be for */
  bool is_calm;       /* the user wants no motion that isn't the game's own */
  const Looks *looks; /* may be NULL */
} Moment;

static inline Look moment_look(const Moment *moment, int32_t id) {
  return looks_find(moment->looks, id);
}

/* For `turn_share`, in a frame of so many seconds of the game. */
static inline double moment_turn_share(double seconds) {
  return 1 - exp(-16 * seconds);
}

/* The clock for what only bobs, spins or drifts. */
static inline double moment_ambient_seconds(const Moment *moment) {
  return moment->is_calm ? 0 : moment->seconds;
}

typedef enum { CALLOUT_POINTS, CALLOUT_COUNTDOWN, CALLOUT_PROMPT } CalloutStyle;

/* A number or a few words that float over the picture. */
typedef struct {
  CalloutStyle style;
  Vec2 pixel;
  int value;
  const char *text; /* a prompt's; translated and static */
  double opacity;
} Callout;

typedef ARRAY(Callout) Callouts;

static inline Vec2 body_place(const Body *body, double blend) {
  return vec2_lerp(body->previous, body->position, blend);
}
