/* The patrol world's state. Other layers read it; only its own tick changes it. */
#pragma once

#include "base/rng.h"
#include "modes/patrol/sim/def.h"
#include "sim/action.h"
#include "sim/cone.h"
#include "sim/navigator.h"

#define EVENT_AREA_ENTERED "area-entered"
#define EVENT_AREA_LEFT "area-left"
#define EVENT_PLAYER_SPOTTED "player-spotted"
#define EVENT_PLAYER_ESCAPED "player-escaped"
#define EVENT_PLAYER_CAUGHT "player-caught"
#define EVENT_TREASURE_COLLECTED "treasure-collected"
#define EVENT_KEY_COLLECTED "key-collected"
#define EVENT_DOOR_OPENED "door-opened"
#define EVENT_DOOR_SHUT "door-shut"
#define EVENT_EXIT_REACHED "exit-reached"
#define EVENT_NOISE_HEARD "noise-heard"
#define EVENT_GUARD_ALERTED "guard-alerted"
#define EVENT_GUARD_WOKEN "guard-woken"
#define EVENT_GUARD_SUSPICIOUS "guard-suspicious"
#define EVENT_ALARM_RAISED "alarm-raised"
#define EVENT_ALARM_ENDED "alarm-ended"
#define EVENT_SWITCH_USED "switch-used"
#define EVENT_DECOY_THROWN "decoy-thrown"
#define EVENT_TURNED_ON "turned-on"
#define EVENT_TURNED_OFF "turned-off"
#define EVENT_MESSAGE_SHOWN "message-shown"
#define EVENT_PUBLISHED "event-published"

typedef enum {
  REASON_NONE,
  REASON_CAUGHT,
  REASON_TREASURES,
  REASON_EXIT,
  REASON_TRIGGER
} PatrolReason;

typedef enum {
  GUARD_PATROL,
  GUARD_CHASE,
  GUARD_RETURN,
  GUARD_SEARCH,
  GUARD_LOOK,
  GUARD_ASLEEP
} GuardState;

typedef enum { PATH_WALKING, PATH_DETOURING, PATH_PAUSING } PathPhase;

/* How far a guard has got on its path; see path-following.h. */
typedef struct {
  PathPhase phase;
  Segment leg;       /* in the direction of walking */
  double along;      /* metres of the leg up to the waypoint of a detour */
  int32_t laps_back; /* while positive, it takes the legs in reverse */
  int32_t dead_ends; /* met in a row, with no ground gained between them */
  Vec2 dead_end;     /* the latest */
} PathProgress;

/* Getting past other guards; see avoidance.h. */
typedef struct {
  bool is_under_way, has_changed_side;
  Vec2 began, checkpoint;
  double walked, since_checkpoint;
  int32_t side; /* 1 to pass on the left, -1 on the right, 0 before it has chosen */
} Avoidance;

typedef struct {
  GuardState state;
  Vec2 target;
  int32_t unseen_ticks;
  bool is_called_out; /* of its area, which then doesn't limit what it senses */
  bool is_answering;  /* the alarm */
  bool has_answered;  /* and is not yet back at work */

  /* While it stares at the player, its action is held and its state stays as it was. */
  double suspicion; /* the meter, from 0 to 1; it stays empty if the guard notices at once */
  Vec2 glimpse;     /* where it last saw the player */
  Vec2 facing_before_stare;

  /* Its latest shout, which only the picture needs. */
  int32_t shout_tick; /* 0 before the first */
  Vec2 shout_place;

  /* Scoring a chase once. */
  bool is_chase_scored;
  int32_t scored_tick, gave_up_tick; /* the latest, or 0 */

  /* On patrol. */
  int32_t next_leg;
  Box lap_extent;
  bool lap_was_cut;
  Vec2 pocket; /* where it has been since `pocket_tick`, unless that is 0 */
  int32_t pocket_tick;
  bool is_squeezing; /* past the guards who shut it in there */
  Rng detours;
  PathProgress path;

  /* Navigating to the target. */
  NavPath nav_path;
  Vec2 nav_path_goal;
  int32_t nav_path_age;
  Avoidance avoidance;
} Guard;

typedef struct {
  double suspicion;
  bool has_spotted; /* until its meter has half drained, it is the same sighting */
} SecurityCamera;

typedef struct {
  int32_t end_tick; /* 0 while it is quiet */
  int32_t start_tick;
  Vec2 place; /* that guards were last called to */
} Alarm;

/* A trigger that is waiting out its delay. */
typedef struct {
  int32_t due_tick; /* 0 if it isn't */
  Vec2 place;       /* where it was set off */
} Countdown;

/* The latest thing that the player threw. */
typedef struct {
  int32_t tick; /* 0 before the first */
  Segment flight;
} Throw;

/* What the run has come to so far. */
typedef struct {
  int32_t required_left; /* of the treasures */
  int32_t throws, sightings, alarms;
  int32_t sighting_tick; /* the latest */
} Tally;

typedef struct {
  Body body;
  double heading; /* under tank controls */
  bool is_noisy, is_unseen, is_crouching;
  Throw last_throw;
  int32_t exit_count; /* of the zones that the player stands in */
  int32_t last_exit;
  bool crossed_exit; /* went in and out again within this tick */
  int32_t moved_tick;
  int32_t caught_by; /* a guard's id, or NO_ENTITY */
  Verdict triggered; /* what the win and lose triggers have said */
} Player;

/* The load on the navigator, which navigation.c shares out. */
typedef struct {
  int32_t agents, sweeps; /* in this tick so far */
  int32_t sound_sweeps;
  int32_t last_agents;
} NavLoad;

/* Where a navigating guard found room to stand at its target in this tick. Most have the same one.
 */
typedef struct {
  Vec2 target, goal;
  double radius; /* 0 if there was none yet */
} LastGoal;

/* What is known to be near a guard; see broad-phase.h. */
typedef struct {
  Box range;                          /* of its centre */
  bool is_in_open;                    /* within that it touches no solid, and no edge of its area */
  bool is_alone;                      /* nor any guard who keeps to its own */
  int goal_blocker, shortcut_blocker; /* the solids that were in its way last time */
} GuardProxy;

typedef struct {
  World world;
  PatrolDef def;
  CollisionWorld collision;
  CollisionWorld guard_collision; /* it shares the solids, but manual doors are no obstacle */
  Lighting lighting;
  Navigator *navigator;
  Navigator *sound_navigator; /* NULL if sound goes through walls */
  Grid zone_grid, treasure_grid, key_grid, switch_grid, manual_door_grid, camera_grid;
  GridList listeners;             /* working memory */
  ARRAY(int) level_wide_triggers; /* those for the start and the alarm */
  bool has_manual_doors;
  int required_treasures;
  Grid broad_phase; /* where the guards are, with some room to spare */
  GridList nearby;  /* working memory */
  GuardProxy *proxies;
  bool *must_watch; /* set for each guard with something to decide wherever the player is */
  bool *must_film;  /* the same for cameras */
  LastGoal last_goal;
  bool is_player_lit;   /* as the watchers look, in this tick */
  double longest_sense; /* that any guard sees or hears */
  double longest_hearing;

  /* State. Guard, body, treasure and key i each belong to item i of the definition's array. */
  Player *player;
  NavLoad *nav_load;
  ActionManager motion;
  Factory guards, treasures, keys;
  bool *in_zone, *trigger_spent, *door_open, *door_shutting, *door_passable, *device_on;
  SecurityCamera *cameras;
  int32_t *switch_used_tick; /* the latest, or 0 */
  Countdown *countdowns;     /* one for each trigger */
  int32_t *next_due_tick;    /* none of them ends before this; 0 if none is running */
  Alarm *alarm;
  Tally *tally;
} PatrolWorld;

static inline Guard *patrol_guard(const PatrolWorld *self, int guard) {
  return factory_get(&self->guards, guard);
}
static inline Body *patrol_guard_body(const PatrolWorld *self, int guard) {
  return &self->motion.bodies[guard];
}

/* Publishes an event at the player's place. */
void patrol_publish(PatrolWorld *self, const char *name, int32_t entity);

static inline bool patrol_guard_is_navigating(const Guard *guard) {
  if (guard->state == GUARD_PATROL)
    return guard->path.phase == PATH_DETOURING;
  return guard->state != GUARD_LOOK && guard->state != GUARD_ASLEEP;
}

static inline bool patrol_guard_is_staring(const PatrolWorld *self, int guard) {
  return self->motion.slots[guard].is_held;
}
static inline bool patrol_camera_is_on(const PatrolWorld *self, int camera) {
  return self->device_on[patrol_def_camera_device(&self->def, camera)];
}
static inline int patrol_alarm_ticks_left(const PatrolWorld *self) {
  return self->alarm->end_tick ? self->alarm->end_tick - self->world.status->tick : 0;
}
static inline int patrol_throws_left(const PatrolWorld *self) {
  return (int)real_max(0, self->def.player.params.throws - self->tally->throws);
}
static inline bool patrol_player_takes_part(const PatrolWorld *self) {
  return self->def.player.id != NO_ENTITY && !self->def.guards_only;
}

/* Of the player as they stand or crouch now. Whether it is awake, or on, is another question. */
Sight patrol_guard_sight(const PatrolWorld *self, int guard);
Sight patrol_camera_sight(const PatrolWorld *self, int camera);

/* It swings as a sentry does, by the clock alone, so that a camera costs nothing in a tick. */
double camera_heading_at(const CameraDef *camera, double tick);

/* False for a guard that has no area. */
bool guard_is_outside_area(const PatrolWorld *self, const GuardDef *def, Vec2 place);

/* What is left of the building or the tick is then skipped, since it has failed. */
static inline bool patrol_is_over_budget(const PatrolWorld *self) {
  return collision_is_over_budget(&self->collision);
}
