/* The steps of the search: each a stride or a short wait, played in the real simulation. */
#pragma once

#include "modes/patrol/bot/goals.h"

enum {
  MOVE_ONWARD, /* by the distance field, sprinting where that alerts nobody */
  MOVE_ONWARD_WALKING,
  MOVE_ONWARD_OTHERWISE, /* sprinting whoever hears; a tank goes with its other end first */
  MOVE_LURE,             /* back the way it came, no faster than a chaser can follow */
  MOVE_ONWARD_CROUCHING, /* the other moves crouch only where a low barrier seems to hide them */
  MOVE_LINGER,           /* a long wait */
  MOVE_WAIT,
  MOVE_FIRST_DODGE, /* the eight ways to push the stick */
  MOVE_COUNT = MOVE_FIRST_DODGE + 8,
  MOVE_TICKS = 20,
  LINGER_TICKS = 4 * MOVE_TICKS,
};

typedef struct {
  PatrolWorld *patrol;
  SearchMonitor *monitor;
  const DistanceField *distance_field;
  const DistanceField
      *to_start;    /* NULL unless the goal search tries luring guards from their posts */
  const Goal *goal; /* a move stops on meeting it; may be NULL */
  bool must_hide;   /* being spotted counts as failure */
  bool shuns_alarm; /* so does raising the alarm */
  bool is_race;     /* and a door's shutting ahead, where otherwise a new way is looked for */
} MoveContext;

typedef enum { ENDED_MIDWAY, ENDED_AT_GOAL, ENDED_BADLY } Ending;

typedef struct {
  Ending ending;
  int slips; /* sightings and alarms */
} MoveResult;

/* How far a tick at full stick takes the player. */
double step_length(const PlayerDef *def, Input gait);

/* The nearest guard that is chasing the player, or NO_INDEX. */
int nearest_chaser(const PatrolWorld *patrol);

/* Whether a move is worth trying in the world as it stands. */
bool move_applies(const MoveContext *context, int move);

/* The same state and distance field always give the same inputs. They are added to `inputs`, if
 * given. */
MoveResult move_play(const MoveContext *context, int move, GArray *inputs);

/* Plays one input for some ticks, or until something ends the move. */
MoveResult move_hold(const MoveContext *context, Input input, int ticks, GArray *inputs);
