/* Levels and games for tests. In every JSON text here, ' stands for ". */
#pragma once

#include "io/level-file.h"
#include "modes/patrol/sim/patrol.h"
#include "play/game.h"

#define SQUARE_ROUTE "'route': {'type': 'polygon', 'steps': [[4, 0], [0, 4], [-4, 0], [0, -4]]}"
#define FAR_PLAYER "{'id': 1, 'kind': 'player', 'position': [-45, -45]}"

#define assert_near(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 1e-6)
#define assert_at(place, east, north)                                                              \
  G_STMT_START {                                                                                   \
    assert_near((place).x, (east));                                                                \
    assert_near((place).y, (north));                                                               \
  }                                                                                                \
  G_STMT_END

#define assert_contains(text, part)                                                                \
  g_assert_cmpstr(strstr((text), (part)) ? (part) : (text), ==, (part))

char *json_quotes(const char *text);

/* `members` ends with a comma if it is not empty. The bounds are 50 m from the origin. */
Level *test_level(const char *members, const char *entities);

/* A patrol game, and every event that it has published. */
typedef struct {
  Level *level;
  PatrolWorld *patrol;
  World *world;
  GArray *events;
} Trial;

Trial *trial_new(const char *members, const char *entities);
Trial *trial_for_level(const Level *level, double seed);
void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

void trial_hold(Trial *trial, Input input, int ticks);
void trial_move(Trial *trial, double x, double y, int ticks);
void trial_sprint(Trial *trial, double x, double y, int ticks);
void trial_crouch(Trial *trial, double x, double y, int ticks);
void trial_wait(Trial *trial, int ticks);
/* Each of these takes one tick. */
void trial_use(Trial *trial);
void trial_throw(Trial *trial, double x, double y);
/* Between ticks, and through whatever is in the way. */
void trial_put_player(Trial *trial, double x, double y);
/* Carries on in another level, as a live edit does. */
void trial_edit(Trial *trial, const Level *level);

Vec2 trial_place(const Trial *trial, int id);
const char *trial_state(const Trial *trial, int id);
Outcome trial_outcome(const Trial *trial);

int trial_count(const Trial *trial, const char *event);
/* The tick of the first such event about an entity, or -1. */
int trial_tick_of(const Trial *trial, const char *event, int entity);

/* A random room of walls and blocks, 20 m square, with a player and some guards. */
Level *test_random_level(GRand *rand);
Input test_random_input(GRand *rand);

/* A file in the test's own folder. With NULL contents it is only named. */
GFile *test_file(const char *name, const char *contents);
char *test_file_contents(GFile *file);

/* Runs the main loop until the condition holds. The limit only stops a failing test hanging. */
#define wait_until(condition)                                                                      \
  G_STMT_START {                                                                                   \
    gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;                            \
    while (!(condition))                                                                           \
      test_spin(deadline, G_STRLOC ": " #condition);                                               \
  }                                                                                                \
  G_STMT_END
void test_spin(gint64 deadline, const char *awaited);
