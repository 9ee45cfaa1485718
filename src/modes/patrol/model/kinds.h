/* The patrol game's entities. Kinds with no struct here are plain Entity. */
#pragma once

#include "model/level.h"
#include "modes/patrol/scene/barrier.h"
#include "modes/patrol/sim/def.h"

typedef struct {
  Record record;
  int controls; /* Controls */
  PlayerParams player;
  RuleParams params;
  gboolean dark;
  int hearing; /* Hearing */
} PatrolRules;

typedef struct {
  Settings settings;
  char *briefing;
  Vec2 win_rate;
  PatrolRules rules;
  RecordList triggers;
} PatrolSettings;

typedef enum { ROUTE_NONE, ROUTE_POLYGON, ROUTE_RANDOM, ROUTE_PATH } RouteType;
typedef enum { REPEAT_LOOP, REPEAT_REVERSE } RouteRepeat;

typedef struct {
  Record record;
  double wait, facing;
} Stop;

typedef struct {
  Record record;
  int type; /* RouteType */
  Polygon steps;
  int repeat;       /* RouteRepeat */
  RecordList stops; /* Stop, by corner; may be shorter than the route */
  Vec2 sides, size;
  double variant;
  gboolean clockwise;
  double sweep, sweep_time, offset;
} Route;

#define RANDOM_ID_FIELD(Struct)                                                                    \
  {                                                                                                \
    "random_id", FIELD_NUMBER, offsetof(Struct, random_id),                                        \
        .help = "The id by which the seed picks what is random in it, if not its own. A merge "    \
                "that renumbers it sets this",                                                     \
        .flags = FIELD_WHOLE, .since = 2, .default_value = NAN, .max = LIMIT_ID                    \
  }

static inline gint32 entity_stream_id(const Entity *entity, double random_id) {
  return isnan(random_id) ? entity->id : (gint32)random_id;
}

typedef struct {
  Entity entity;
  gint32 area;
  GuardParams params;
  int resume; /* Resume */
  gboolean asleep, answers_alarm;
  Route route;
  RecordList triggers;
  double random_id;
} GuardEntity;

typedef struct {
  Entity entity;
  CameraParams params;
  gboolean on;
  RecordList triggers;
} CameraEntity;

typedef struct {
  Entity entity;
  double range; /* its `radius` in the file; the entity's own is that of a body */
  gboolean on;
} LightEntity;

typedef struct {
  Entity entity;
  RecordList triggers;
} SwitchEntity, KeyEntity;

typedef struct {
  Entity entity;
  gboolean optional;
  double score;
  RecordList triggers;
} TreasureEntity;

typedef struct {
  Record record;
  int moment; /* TriggerMoment */
  int effect; /* TriggerEffect */
  gint32 target;
  char *tag;
  double score, delay;
  char *text;
  gboolean once;
} Trigger;

typedef struct {
  Entity entity;
  gboolean cover, dark;
  RecordList triggers;
  int floor, colour, cover_style; /* see looks.h */
} AreaEntity;                     /* a room too */

typedef struct {
  Entity entity;
  int barrier; /* Barrier */
} WallEntity, ObstacleEntity;

typedef struct {
  Entity entity;
  double width;
  int barrier; /* Barrier */
} OpeningEntity;

typedef struct {
  Entity entity;
  double count, random_id;
} FieldEntity;

typedef struct {
  Entity entity;
  gint32 key;
  gboolean open, manual, cuts_walls;
  int barrier; /* Barrier */
} DoorEntity;

extern const Mode patrol_mode;
extern const Kind player_kind, guard_kind, wall_kind, obstacle_kind, area_kind, treasure_kind,
    field_kind, door_kind, key_kind, exit_kind, marker_kind, room_kind, opening_kind, light_kind,
    camera_kind, switch_kind;
/* The base of lights and cameras. No entity is of this kind itself. */
extern const Kind device_kind;
extern const RecordType route_type;

/* An area or a room. */
static inline gboolean entity_is_area(const Entity *entity) {
  return entity && (entity->kind == &area_kind || entity->kind == &room_kind);
}

static inline PickupDef pickup_def_of(const Entity *entity) {
  return (PickupDef){.id = entity->id,
                     .position = entity->position,
                     .radius = entity->radius,
                     .model = entity->kind->pickup_model,
                     .hue = entity->kind->hue};
}
