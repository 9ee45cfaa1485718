/* Generated levels for the bot, and a judge of its runs. */
#pragma once

#include "modes/patrol/bot/bot.h"
#include "support/levels.h"

typedef struct {
  guint32 seed;
  int size; /* in metres, a multiple of 10 */
  int treasures, guards;
  const char *controls;
} MapRecipe;

/* Rooms of 10 m, joined by doorways of 1 m at any offset. */
Level *generate_rooms(MapRecipe recipe);

/* Caverns in blocks of 1 m, joined by tunnels one block wide. */
Level *generate_cave(MapRecipe recipe);

typedef struct {
  bool found, won, used_aid;
  int sightings, ticks;
  double seconds; /* of processor time, for the search */
} BotRun;

/* Searches, and plays what is found in a fresh world. */
BotRun run_bot(const Level *level, double seed, double time_limit);
