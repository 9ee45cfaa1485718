/* libprowl plays a level exactly as the Prowl editor does.
 *
 *   prowl-cli export bank.prowl.json --format runtime -o bank.prowlrun
 *
 *   ProwlGame *game = prowl_game_open(bytes, size, NULL);
 *   ProwlInput input = {.move_x = 1};
 *   prowl_game_step(game, &input);                      sixty times a second
 *   ProwlActor player = prowl_game_actor(game, 0, 1);
 *   prowl_game_close(game);
 *
 * Lengths are in metres and angles in degrees. x is east, y is north, and angles run
 * counter-clockwise from east.
 *
 * An `id` is an entity's id in the level. An `entity` is an index for prowl_game_entity(). Either
 * may be PROWL_NONE. An index that is out of range gives a struct with that id, and no content.
 *
 * Texts are UTF-8, never NULL, and valid until the game is closed.
 *
 * Games share nothing, so each may run in a thread of its own. Only opening, recording, cones and
 * pools allocate, and the process aborts if that fails. */
#ifndef PROWL_PROWL_H
#define PROWL_PROWL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
  PROWL_TICKS_PER_SECOND = 60,
  PROWL_NONE = -1,
  PROWL_MAX_RECORDED_TICKS = 432000 /* two hours */
};

typedef struct ProwlGame ProwlGame;

typedef struct {
  double x, y;
} ProwlVec2;

/* Opening */

typedef enum {
  PROWL_OK,
  PROWL_ERROR_FORMAT,    /* it is another kind of file */
  PROWL_ERROR_TRUNCATED, /* its end is missing */
  PROWL_ERROR_DAMAGED,
  PROWL_ERROR_NEWER,   /* its format or its rules are newer than this library's */
  PROWL_ERROR_MISMATCH /* a save is of another file, or by another version of the library */
} ProwlErrorCode;

typedef struct {
  ProwlErrorCode code;
  char message[188]; /* in English, to follow the file's name and a colon */
} ProwlError;

/* Opens a .prowlrun file, and keeps no pointer to its bytes. NULL if it is refused. `error` may be
 * NULL. */
ProwlGame *prowl_game_open(const void *bytes, size_t size, ProwlError *error);
/* Takes NULL too. */
void prowl_game_close(ProwlGame *game);

/* The library's version, such as "0.1.0". */
const char *prowl_version(void);

typedef struct {
  const char *mode; /* "patrol", "crossing" or "disks" */
  const char *name;
  const char *briefing;   /* the designer's words to the player */
  const char *level_hash; /* as in a replay of the level */
  double seed;            /* a whole number */
  ProwlVec2 bounds_min, bounds_max;
  int32_t format_version, rules_version; /* of the file */
} ProwlInfo;

ProwlInfo prowl_game_info(const ProwlGame *game);

/* Playing */

/* A zeroed one stands still. Numbers are rounded to thousandths, as they are in a replay. */
typedef struct {
  /* East and north, or with tank controls turn right and forward; each from -1 to 1. */
  double move_x, move_y;
  double aim_x, aim_y; /* the place for `throw_decoy` and `shoot` */
  int32_t pick;        /* in a crossing, the id of the actor that is clicked, or 0 */
  bool sprint, crouch;
  bool unseen; /* a cheat: nobody senses, hears or catches the player */
  /* These and `pick` act in each tick that has them, so set them for one. */
  bool use; /* works a switch or a door */
  bool throw_decoy;
  bool shoot; /* in a disk shoot */
} ProwlInput;

/* Plays one tick, and allocates nothing. NULL stands still. Once the game is over, it only clears
 * the events. */
void prowl_game_step(ProwlGame *game, const ProwlInput *input);

/* Goes back to tick 0. A recording starts again too. */
void prowl_game_restart(ProwlGame *game);

/* Of the present state, as `prowl-cli simulate` prints it. It is the same on every platform. */
uint64_t prowl_game_hash(const ProwlGame *game);

typedef enum { PROWL_RUNNING, PROWL_WON, PROWL_LOST } ProwlOutcome;

/* What a game doesn't have is 0. */
typedef struct {
  /* Why it ended, or "". Patrol: "caught", "treasures", "exit" or "trigger". Crossing: "across",
   * "bank", "boat" or "time". Disks: "all-hit" or "some-escaped". */
  const char *reason;
  ProwlOutcome outcome;
  int32_t cause; /* the entity that ended it */
  int32_t tick, score;
  int32_t recorded_ticks; /* less than `tick` once a recording has stopped */

  int32_t treasures_left; /* of those that a win takes */
  int32_t throws_left, sightings, alarms;
  int32_t alarm_ticks_left;
  int32_t usable; /* the entity that `use` would work */
  bool is_lit;    /* the player */

  int32_t crossings, ticks_left; /* in a crossing, which may have no time limit */
  int32_t round;                 /* in a disk shoot, from 1 */
} ProwlStatus;

ProwlStatus prowl_game_status(const ProwlGame *game);

typedef struct {
  const char *name; /* such as "player-spotted"; the manual lists each game's */
  const char *text; /* of "message-shown" and "event-published" */
  int32_t tick;
  int32_t id; /* in a crossing or a disk shoot, an actor's */
  int32_t entity;
  ProwlVec2 position;
} ProwlEvent;

/* Those of the last tick, in order. */
int prowl_game_event_count(const ProwlGame *game);
ProwlEvent prowl_game_event(const ProwlGame *game, int index);

/* Commands, for a patrol game with a controller or scripts of its own.
 *
 * Each acts in the next tick, and goes into the replay. A tick takes one noise and one trigger, and
 * 16 more of each can wait their turn. Each returns false if it was not taken. */

/* The player is there after the tick, whatever is in the way, and `move` only turns them. They
 * touch what lies between if it is no more than 2 m, and no wall is. */
bool prowl_game_place_player(ProwlGame *game, double x, double y);
/* Guards who hear it go to look. At a loudness of 1 it carries as a decoy does; the most is 100. */
bool prowl_game_make_noise(ProwlGame *game, double x, double y, double loudness);
/* Sets off an entity's trigger, counting from 0, as if what it waits for had happened. Its delay
 * and its `once` hold. The id of the level itself is PROWL_NONE. */
bool prowl_game_fire_trigger(ProwlGame *game, int32_t id, int index);

/* What moves and changes. The counts stay the same throughout a game.
 *
 * `blend` says how far a picture is from the last tick's start, at 0, to its end, at 1. Once
 * the game is over, it counts as 1. */

typedef struct {
  /* Patrol: "player", which comes first, "guard" or "camera". Crossing: "boat", "priest" or
   * "devil". Disks: "disk". */
  const char *kind;
  /* As `prowl-cli simulate --trace` names it. A camera is "on" or "off". A disk that is "pooled"
   * is not in play. */
  const char *state;
  int32_t id; /* in a crossing or a disk shoot, the actor's own */
  int32_t entity;
  ProwlVec2 position;
  ProwlVec2 facing; /* a unit vector */
  double height;    /* above the ground */
  double radius;
  double suspicion; /* of a guard or a camera, from 0 to 1 */
  uint32_t colour;  /* 0xRRGGBB: its entity's, or else its own. A disk's decides its score */
} ProwlActor;

int prowl_game_actor_count(const ProwlGame *game);
ProwlActor prowl_game_actor(const ProwlGame *game, int index, double blend);

/* Some ground. It is valid until the game is next asked for a cone or a pool. */
typedef struct {
  const ProwlVec2 *corners; /* three for each triangle, counter-clockwise */
  int32_t corner_count;
} ProwlTriangles;

/* Where an actor would sense the player, given the walls, the light and the player's stance. */
ProwlTriangles prowl_game_cone(ProwlGame *game, int actor, double blend);

typedef struct {
  int32_t id, entity;
  ProwlVec2 from, to;
  double thickness;
  bool is_open;
  bool is_locked; /* it is shut, and has a key that the player lacks */
} ProwlDoor;

int prowl_game_door_count(const ProwlGame *game);
ProwlDoor prowl_game_door(const ProwlGame *game, int index);

typedef struct {
  int32_t id, entity;
  ProwlVec2 position;
  double radius;
  bool is_on;
} ProwlLight;

int prowl_game_light_count(const ProwlGame *game);
ProwlLight prowl_game_light(const ProwlGame *game, int index);
/* What a light shines on now. */
ProwlTriangles prowl_game_light_pool(ProwlGame *game, int light);

typedef struct {
  const char *kind; /* "treasure" or "key" */
  int32_t id, entity;
  ProwlVec2 position;
  double radius;
  bool is_optional; /* a treasure that a win doesn't take */
  bool is_collected;
} ProwlPickup;

int prowl_game_pickup_count(const ProwlGame *game);
ProwlPickup prowl_game_pickup(const ProwlGame *game, int index);

/* The level as it was drawn, and then baked: a room is an area and its walls, and a treasure field
 * is its treasures. Entities are in order of id. The first is the level itself. */

typedef enum {
  PROWL_SHAPE_NONE,
  PROWL_SHAPE_POINT,
  PROWL_SHAPE_LINE,   /* solid within half of `thickness`, so its ends are round */
  PROWL_SHAPE_POLYGON /* it may be concave, and wind either way */
} ProwlShape;

typedef struct {
  const char *kind; /* such as "wall" */
  const char *name, *type;
  /* Such as "guard 5" or "field 8 treasure 1". It is unique, and outlasts edits as the id of a
   * baked wall or treasure does not. A room's walls are numbered afresh if they are cut
   * differently. */
  const char *key;
  int32_t id;
  ProwlShape shape;
  const ProwlVec2 *points; /* of a line, a polygon, or a marker that has a shape */
  int32_t point_count;
  uint32_t colour;    /* 0xRRGGBB, of its type or its kind */
  ProwlVec2 position; /* of a line or a polygon, its middle */
  double heading, radius, thickness;
  double height; /* of a solid */
  bool is_solid;
  int32_t property_count, member_count;
} ProwlEntity;

int prowl_game_entity_count(const ProwlGame *game);
ProwlEntity prowl_game_entity(const ProwlGame *game, int entity);
/* Each gives the first such entity, or PROWL_NONE. */
int prowl_game_find_id(const ProwlGame *game, int32_t id);
int prowl_game_find_name(const ProwlGame *game, const char *name);

typedef enum {
  PROWL_VALUE_NONE,
  PROWL_VALUE_FLAG, /* `number` is 0 or 1 */
  PROWL_VALUE_NUMBER,
  PROWL_VALUE_TEXT,
  PROWL_VALUE_JSON /* a list or an object, in `text` */
} ProwlValueType;

typedef struct {
  const char *name, *text;
  double number;
  ProwlValueType type;
} ProwlValue;

/* The designer's own data, with what the entity's type gives it. */
ProwlValue prowl_game_property(const ProwlGame *game, int entity, int index);
ProwlValue prowl_game_find_property(const ProwlGame *game, int entity, const char *name);
/* What else the level format says of it, such as "speed", "barrier" or "triggers". */
ProwlValue prowl_game_member(const ProwlGame *game, int entity, int index);
ProwlValue prowl_game_find_member(const ProwlGame *game, int entity, const char *name);

/* Saving and recording.
 *
 * A function that takes a buffer returns the size that it needs, and fills the buffer only if it
 * has that much. Ask first with NULL and 0. */

/* The state, the commands that wait, and the recording so far. */
size_t prowl_game_save(const ProwlGame *game, void *buffer, size_t size);
/* Takes a save of the same file by the same version of the library. False, with the game as it
 * was, for any other. The save's checksum tells damage and not forgery, so take none from a
 * stranger. The save's recording goes on if prowl_game_record() has made room for it. */
bool prowl_game_restore(ProwlGame *game, const void *bytes, size_t size, ProwlError *error);

/* Sets memory aside to record that many ticks, about 100 bytes for each. False after tick 0, or for
 * more than PROWL_MAX_RECORDED_TICKS. */
bool prowl_game_record(ProwlGame *game, int32_t max_ticks);
/* The recording as a .replay.json file for the editor. The size counts a closing zero, which is no
 * part of the file. It is 0 if there is no recording. */
size_t prowl_game_replay(const ProwlGame *game, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif

#endif
