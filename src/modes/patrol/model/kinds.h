/* The patrol game's entities. Kinds with no struct here are plain Entity. */
#pragma once

#include "model/level.h"
#include "modes/patrol/sim/def.h"

typedef struct {
  Record record;
  int controls; /* Controls */
  PlayerParams player;
} PatrolRules;

typedef struct {
  Settings settings;
  PatrolRules rules;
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
  double sweep, sweep_time;
} Route;

typedef struct {
  Entity entity;
  gint32 area;
  GuardParams params;
  int resume; /* Resume */
  gboolean asleep;
  Route route;
} GuardEntity;

typedef struct {
  Record record;
  int moment; /* TriggerMoment */
  int effect; /* TriggerEffect */
  gint32 target;
  double score;
  char *text;
  gboolean once;
} Trigger;

typedef struct {
  Entity entity;
  gboolean cover;
  RecordList triggers;
} AreaEntity;

typedef struct {
  Entity entity;
  double count;
} FieldEntity;

typedef struct {
  Entity entity;
  gint32 key;
  gboolean open;
} DoorEntity;

extern const Mode patrol_mode;
extern const Kind player_kind, guard_kind, wall_kind, obstacle_kind, area_kind, treasure_kind,
    field_kind, door_kind, key_kind, exit_kind, marker_kind;
extern const RecordType route_type;

static inline PickupDef pickup_def_of(const Entity *entity) {
  return (PickupDef){.id = entity->id,
                     .position = entity->position,
                     .radius = entity->radius,
                     .kind = mode_kind_index(&patrol_mode, entity->kind)};
}

/* In 3D a key and its doors share a colour. `key` is its index, or NO_INDEX. */
Colour key_colour(int key);
