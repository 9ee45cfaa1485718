/* The rooms as a physics engine is given them. Box2D is C++, so this header is both languages.
 *
 * The engine moves circles and stops them at walls and at each other. engine.c does the rest of a
 * guard's job in the cheapest way: no engine pays for areas, sensor shapes, actions or events. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#include "base/segment.h"

typedef struct {
  Segment line;
  double radius;
} EngineWall;

typedef struct {
  Vec2 position;
  double radius, speed, sense_radius;
  const Vec2 *steps;
  int step_count;

  int next_step, ticks_left;
  gboolean has_touched; /* set by the engine when a contact begins */
  void *body;           /* the engine's own */
} EngineGuard;

typedef struct {
  EngineWall *walls;
  int wall_count;
  EngineGuard *guards;
  int guard_count;
  int contacts;
} EngineScene;

typedef struct {
  const char *name;
  const char *const *settings; /* ends with NULL */
  void *(*build)(EngineScene *scene, int setting);
  void (*step)(void *space, double seconds);
  Vec2 (*position)(void *body);
  void (*set_velocity)(void *body, Vec2 velocity);
  gboolean (*is_hidden)(void *space, Segment line);
  void (*free)(void *space, EngineScene *scene);
} Engine;

extern const Engine chipmunk_engine, box2d_engine;

/* Returns how many guards sense the player. */
int engine_tick(const Engine *engine, void *space, EngineScene *scene, Vec2 player);

G_END_DECLS
