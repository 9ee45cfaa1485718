/* One run by a simulated player or a real tester, kept small since there are hundreds. */
#pragma once

#include "io/replay-file.h"
#include "model/level.h"

enum { TRAIL_TICKS = 6 };

typedef struct {
  gint32 entity;
  Vec2 place;
} Sighting;

typedef struct {
  int ticks;
  Input input;
} InputRun;

typedef struct {
  char *name; /* a real tester's file, or NULL */
  double seed;
  Outcome outcome; /* OUTCOME_RUNNING if they gave up */
  int ticks, score;
  gint32 caught_by; /* a guard's id, or NO_ENTITY */
  Vec2 end;
  GArray *inputs;    /* InputRun */
  GArray *trail;     /* Vec2: at the start, and after every TRAIL_TICKS */
  GArray *sightings; /* Sighting */
  /* Ids, each once: of the areas that they entered, and of the guards and cameras that noticed them
   * or that held a simulated player up. */
  GArray *entered, *involved;
} TestRun;

/* Takes a world that hasn't ticked. */
TestRun *test_run_new(const World *world, double seed);
void test_run_free(TestRun *run);

/* Plays a tick, and notes its input, the trail and the result. */
void test_run_play(TestRun *run, World *world, Input input);
void test_run_note_id(GArray *ids, gint32 id);

/* Input, one for each tick. */
GArray *test_run_list_inputs(const TestRun *run);
/* Plays it again for the hashes. NULL if the level can't be played. */
Replay *test_run_to_replay(const TestRun *run, const Level *level, GError **error);
