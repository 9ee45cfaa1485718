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
typedef enum { HEARING_THROUGH_WALLS, HEARING_AROUND_WALLS } Hearing;

typedef enum { ON_ENTER, ON_LEAVE, ON_USE, ON_COLLECT, ON_SPOT, ON_ALARM, ON_START } TriggerMoment;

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
  DO_TURN_ON,
  DO_TURN_OFF,
  DO_RAISE_ALARM,
} TriggerEffect;

/* What an effect acts on. The devices are the lights and then the cameras, numbered together. */
typedef enum { TARGET_NONE, TARGET_DOOR, TARGET_GUARD, TARGET_DEVICE, TARGET_TYPES } TargetType;

static inline TargetType effect_target_type(TriggerEffect effect) {
  switch (effect) {
  case DO_OPEN_DOOR:
  case DO_SHUT_DOOR:
    return TARGET_DOOR;
  case DO_ALERT_GUARD:
  case DO_WAKE_GUARD:
    return TARGET_GUARD;
  case DO_TURN_ON:
  case DO_TURN_OFF:
    return TARGET_DEVICE;
  default:
    return TARGET_NONE;
  }
}

/* Some neighbouring items of one of the definition's arrays. */
typedef struct {
  int32_t first, count;
} Span;

#define SPAN_FOR_EACH(index, span)                                                                 \
  for (int index = (span).first; (index) < (span).first + (span).count; (index)++)

/* The level and the simulation share each Params struct, and a runtime file gets it whole, as a row
 * of numbers. So its members are all doubles, in the units of the level file. */
typedef struct {
  double speed, sprint_factor, crouch_factor, turn_speed, camera_follow;
  double throws;
} PlayerParams;

typedef struct {
  double alarm_time, escape_score, unseen_bonus;
} RuleParams;

typedef struct {
  double speed, chase_speed;
  double sense_radius, field_of_view, memory, hearing_radius;
  double dark_sense_radius, notice_time, shout_radius;
} GuardParams;

typedef struct {
  double sense_radius, dark_sense_radius, field_of_view, notice_time;
  double sweep, sweep_time;
} CameraParams;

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

/* The speed must be above zero. */
static inline double leg_walking_ticks(const Leg *leg, double speed) {
  return ceil(vec2_length(leg->step) / speed * TICKS_PER_SECOND - 1e-6);
}

typedef struct {
  int32_t id;
  Vec2 position;
  double heading, radius;
  GuardParams params;
  Resume resume;
  bool asleep, answers_alarm;
  int32_t area;
  int32_t first_leg, leg_count; /* a sentry has none */
  bool has_path;                /* its legs are a line on the map, and not relative steps */
  Vec2 path_start;              /* as drawn, even if the guard has no room there */
  double sweep;
  int32_t sweep_ticks;
  int32_t offset_ticks; /* how far into its lap it starts */
  Span triggers;
} GuardDef;

typedef struct {
  int32_t id;
  Vec2 position;
  double heading;
  CameraParams params;
  bool on;
  Span triggers;
} CameraDef;

typedef struct {
  int32_t id;
  Vec2 position;
  double radius;
  bool on;
} LightDef;

typedef struct {
  int32_t id;
  Vec2 position;
  Span triggers;
} SwitchDef;

typedef struct {
  int32_t owner; /* its id, or NO_ENTITY for the level's own */
  TriggerMoment moment;
  TriggerEffect effect;
  bool once;
  int32_t delay_ticks;
  int32_t target;    /* NO_INDEX if it has none, or that has the tag too */
  Span tagged;       /* in `tagged` */
  uint32_t tag_hash; /* 0 without a tag; a live edit knows the trigger by it */
  int32_t points;
  char *text;
} TriggerDef;

/* An area or an exit. */
typedef struct {
  int32_t id;
  Polygon outline;
  bool is_cover, is_dark, is_exit;
  Span triggers;
} ZoneDef;

/* A treasure or a key. */
typedef struct {
  int32_t id;
  Vec2 position;
  double radius;
  int32_t model, hue; /* its kind's, which only decide its look */
  bool is_optional;
  int32_t points;
  Span triggers;
} PickupDef;

typedef struct {
  int32_t id;
  Polygon outline;
  int32_t count;
  double radius;
  int32_t model, hue; /* of its treasures */
  int32_t stream_id;  /* what picks its random stream */
} FieldDef;

typedef struct {
  int32_t id;
  Segment line;
  double thickness;
  int32_t key;
  CollisionMask mask;
  bool open, is_manual;
} DoorDef;

typedef struct {
  Polygon line;
  double thickness;
  CollisionMask mask;
} WallDef;

typedef struct {
  Polygon outline;
  CollisionMask mask;
} ObstacleDef;

/* Owns its arrays, polygons and texts, all from malloc(). Each array is in order of id. */
typedef struct {
  int64_t seed;
  Box bounds;
  PlayerDef player;
  Vec2 level_start; /* the player's place in the level; a playtest may start elsewhere */
  bool guards_only; /* the player takes no part and the game never ends */
  bool has_exit, is_dark;
  Hearing hearing;
  RuleParams rules;
  Span level_triggers;
  ARRAY(WallDef) walls;
  ARRAY(ObstacleDef) obstacles;
  ARRAY(DoorDef) doors;
  ARRAY(ZoneDef) zones;
  ARRAY(TriggerDef) triggers;
  ARRAY(int32_t) tagged; /* what has each tag that a trigger names, as indices of one TargetType */
  ARRAY(LightDef) lights;
  ARRAY(CameraDef) cameras;
  ARRAY(SwitchDef) switches;
  ARRAY(GuardDef) guards;
  ARRAY(Leg) legs;
  ARRAY(PickupDef) treasures;
  ARRAY(PickupDef) keys;
  ARRAY(FieldDef) fields;
  Interrupt interrupt; /* for the world's budget */
} PatrolDef;

void patrol_def_clear(PatrolDef *def);

/* Its `target`, and then whatever has its tag. */
static inline int trigger_target_count(const TriggerDef *trigger) {
  return (trigger->target != NO_INDEX) + trigger->tagged.count;
}
static inline int trigger_target(const PatrolDef *def, const TriggerDef *trigger, int nth) {
  nth -= trigger->target != NO_INDEX;
  return nth < 0 ? trigger->target : def->tagged.items[trigger->tagged.first + nth];
}

static inline int patrol_def_device_count(const PatrolDef *def) {
  return def->lights.count + def->cameras.count;
}
static inline int patrol_def_camera_device(const PatrolDef *def, int camera) {
  return def->lights.count + camera;
}

int32_t patrol_def_target_id(const PatrolDef *def, TargetType type, int index);
/* How many of its treasures a win takes. */
int patrol_def_count_required(const PatrolDef *def);
