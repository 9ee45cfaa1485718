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
  int floor, colour, cover_style; /* see looks.h */
} AreaEntity;                     /* a room too */

typedef enum { BARRIER_SOLID, BARRIER_GLASS, BARRIER_CURTAIN, BARRIER_LOW, BARRIER_NONE } Barrier;

typedef struct {
  Entity entity;
  int barrier; /* Barrier */
} WallEntity;

typedef struct {
  Entity entity;
  double width;
  int barrier; /* Barrier */
} OpeningEntity;

typedef struct {
  Entity entity;
  double count;
} FieldEntity;

typedef struct {
  Entity entity;
  gint32 key;
  gboolean open, cuts_walls;
} DoorEntity;

extern const Mode patrol_mode;
extern const Kind player_kind, guard_kind, wall_kind, obstacle_kind, area_kind, treasure_kind,
    field_kind, door_kind, key_kind, exit_kind, marker_kind, room_kind, opening_kind;
extern const RecordType route_type;

/* An area or a room. */
static inline gboolean entity_is_area(const Entity *entity) {
  return entity && (entity->kind == &area_kind || entity->kind == &room_kind);
}

static inline CollisionMask barrier_mask(Barrier barrier) {
  static const CollisionMask masks[] = {[BARRIER_SOLID] = MASK_ALL,
                                        [BARRIER_GLASS] = MASK_MOVEMENT | MASK_TOUCH,
                                        [BARRIER_CURTAIN] = MASK_SIGHT,
                                        [BARRIER_LOW] = MASK_MOVEMENT | MASK_TOUCH,
                                        [BARRIER_NONE] = 0};
  return masks[barrier];
}

static inline PickupDef pickup_def_of(const Entity *entity) {
  return (PickupDef){.id = entity->id,
                     .position = entity->position,
                     .radius = entity->radius,
                     .kind = mode_kind_index(&patrol_mode, entity->kind)};
}

/* In 3D a key and its doors share a colour. `key` is its index, or NO_INDEX. */
Colour key_colour(int key);
