/* A patrol level as the simulation needs it: plain numbers, with links resolved to indices. */
#pragma once

#include "base/mem.h"
#include "base/polygon.h"
#include "base/work-budget.h"
#include "sim/collision.h"
#include "sim/world.h"

enum { NO_INDEX = -1 };

/* What each of an entity's random streams is for. */
enum { STREAM_ROUTE, STREAM_DETOURS, STREAM_SCATTER };

typedef enum { CONTROLS_DIRECT, CONTROLS_TANK } Controls;
typedef enum { RESUME_RETURN, RESUME_HERE } Resume;
typedef enum { ON_ENTER, ON_LEAVE } TriggerMoment;

typedef enum {
  DO_OPEN_DOOR,
  DO_SHUT_DOOR,
  DO_ALERT_GUARD,
  DO_WAKE_GUARD,
  DO_ADD_SCORE,
  DO_SHOW_MESSAGE,
  DO_WIN,
  DO_LOSE,
  DO_PUBLISH,
} TriggerEffect;

/* The level and the simulation share each Params struct, and the web page gets it whole, as a row
 * of numbers. So its members are all doubles, in the units of the level file. */
typedef struct {
  double speed, sprint_factor, turn_speed, camera_follow;
} PlayerParams;

typedef struct {
  double speed, chase_speed;
  double sense_radius, field_of_view, memory, hearing_radius;
} GuardParams;

typedef struct {
  int32_t id; /* NO_ENTITY in a level without a player */
  Vec2 position;
  double heading, radius;
  PlayerParams params;
  Controls controls;
} PlayerDef;

/* One step of a route, and the stop at its end. */
typedef struct {
  Vec2 step;
  int32_t wait_ticks;
  double facing; /* NAN keeps the way that the guard came */
} Leg;

typedef struct {
  int32_t id;
  Vec2 position;
  double heading, radius;
  GuardParams params;
  Resume resume;
  bool asleep;
  int32_t area;
  int32_t first_leg, leg_count; /* a sentry has none */
  bool has_path;                /* its legs are a line on the map, and not relative steps */
  Vec2 path_start;              /* as drawn, even if the guard has no room there */
  double sweep;
  int32_t sweep_ticks;
} GuardDef;

typedef struct {
  TriggerMoment moment;
  TriggerEffect effect;
  bool once;
  int32_t target; /* a door or a guard */
  int32_t points;
  char *text;
} TriggerDef;

/* An area or an exit. */
typedef struct {
  int32_t id;
  Polygon outline;
  bool is_cover, is_exit;
  int32_t first_trigger, trigger_count;
} ZoneDef;

/* A treasure or a key. */
typedef struct {
  int32_t id;
  Vec2 position;
  double radius;
  int32_t kind; /* its place in the kind table, which only decides its look */
} PickupDef;

typedef struct {
  int32_t id;
  Polygon outline;
  int32_t count;
  double radius;
  int32_t kind; /* of its treasures */
} FieldDef;

typedef struct {
  int32_t id;
  Segment line;
  double thickness;
  int32_t key;
  bool open;
} DoorDef;

typedef struct {
  Polygon line;
  double thickness;
  CollisionMask mask;
} WallDef;

/* Owns its arrays, polygons and texts, all from malloc(). Each array is in order of id. */
typedef struct {
  int64_t seed;
  Box bounds;
  PlayerDef player;
  Vec2 level_start; /* the player's place in the level; a playtest may start elsewhere */
  bool guards_only; /* the player takes no part and the game never ends */
  bool has_exit;
  ARRAY(WallDef) walls;
  ARRAY(Polygon) obstacles;
  ARRAY(DoorDef) doors;
  ARRAY(ZoneDef) zones;
  ARRAY(TriggerDef) triggers;
  ARRAY(GuardDef) guards;
  ARRAY(Leg) legs;
  ARRAY(PickupDef) treasures;
  ARRAY(PickupDef) keys;
  ARRAY(FieldDef) fields;
  Interrupt interrupt; /* for the world's budget */
} PatrolDef;

void patrol_def_clear(PatrolDef *def);
