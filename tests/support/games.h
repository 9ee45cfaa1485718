/* Crossing and disks levels for tests. In every JSON text here, ' stands for ". */
#pragma once

#include "analysis/solver.h"
#include "support/levels.h"

/* `rules` is a format for the members of the level's rules. */
Level *game_level(const char *mode, const char *entities, const char *rules, ...)
    G_GNUC_PRINTF(3, 4);
Timeline *game_start(const Level *level);

void game_wait(Timeline *run, int ticks);
Outcome game_outcome(const Timeline *run);
int game_count(const Timeline *run, const char *event);

Solution *game_solve(const Level *level);
/* Asserts that a level which can be won is given up with no time, and when cancelled. */
void assert_search_gives_up(const Level *level);
/* Takes the replay through its file's text, and plays it. */
Timeline *game_replay(const Level *level, const Replay *replay);

/* Asserts that support/fixtures/TEMPLATE.replay.json still plays to the state that it was saved in.
 */
void assert_saved_replay_plays(const char *template, const char *hash);

/* The codes of the level's problems, with spaces between. */
char *game_problems(const Level *level);
#define assert_problems(level, expected)                                                           \
  G_STMT_START {                                                                                   \
    g_autofree char *found = game_problems(level);                                                 \
    g_assert_cmpstr(found, ==, (expected));                                                        \
  }                                                                                                \
  G_STMT_END
/* Asserts that the fix of the level's first problem leaves it with none. */
void assert_fix_mends(const Level *level);

/* Plays clicks at random, and asserts that seeking and replaying give each tick's state again. */
void assert_run_repeats(const Level *level, Aim (*random_aim)(const World *world, GRand *rand));
