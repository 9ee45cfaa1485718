/* One tick of a level of rooms, in Prowl and in each physics engine at each of its settings. */
#include "benchmarks/engine.h"
#include "benchmarks/measure.h"
#include "benchmarks/work.h"

/* Every guard has gone round its route by the end of the warm-up. */
enum { WARM_UP_TICKS = 1200, BATCHES = 9, BATCH_TICKS = 100, GOAL_RATIO = 10 };
enum { ALL_TICKS = WARM_UP_TICKS + BATCHES * BATCH_TICKS };

/* So that the engines' settings are compared in little time, only the best goes on past this. */
enum { AUDITION_TICKS = 60 };

static Vec2 player_at(int tick) {
  return vec2(1 + 5.0 * tick / TICKS_PER_SECOND, -1);
}

/* Returns the time of a tick. */
static double play(Trial *trial, int ticks) {
  double start = measure_milliseconds();
  trial_move(trial, 1, 0, ticks);
  return (measure_milliseconds() - start) / ticks;
}

static int count_moving(const PatrolWorld *patrol) {
  int moving = 0;
  for (int guard = 0; guard < patrol->def.guards.count; guard++) {
    const Body *body = patrol_guard_body(patrol, guard);
    moving += !vec2_equal(body->previous, body->position);
  }
  return moving;
}

/* The walls and the routes of Prowl's own world, ready to be stepped by an engine. */
typedef struct {
  EngineScene scene;
  Vec2 *steps;
  const Engine *engine;
  const char *setting;
  void *space;
  int tick, sensed;
} Rival;

static Rival *rival_new(const PatrolWorld *patrol, const Engine *engine, int setting) {
  const PatrolDef *def = &patrol->def;
  Rival *self = g_new(Rival, 1);
  *self =
      (Rival){{g_new(EngineWall, patrol->collision.solids.count), patrol->collision.solids.count,
               g_new(EngineGuard, def->guards.count), def->guards.count, 0},
              g_new(Vec2, def->legs.count),
              .engine = engine,
              .setting = engine->settings[setting]};
  for (int i = 0; i < patrol->collision.solids.count; i++)
    self->scene.walls[i] = (EngineWall){patrol->collision.solids.items[i].line,
                                        patrol->collision.solids.items[i].radius};
  for (int i = 0; i < def->legs.count; i++)
    self->steps[i] = def->legs.items[i].step;
  for (int i = 0; i < def->guards.count; i++) {
    const GuardDef *guard = &def->guards.items[i];
    self->scene.guards[i] = (EngineGuard){guard->position,
                                          guard->radius,
                                          guard->params.speed,
                                          guard->params.sense_radius,
                                          self->steps + guard->first_leg,
                                          .step_count = guard->leg_count};
  }
  self->space = engine->build(&self->scene, setting);
  return self;
}

static void rival_free(Rival *self) {
  self->engine->free(self->space, &self->scene);
  g_free(self->scene.walls);
  g_free(self->scene.guards);
  g_free(self->steps);
  g_free(self);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rival, rival_free)

/* Returns the time of a tick. */
static double rival_play(Rival *self, int ticks) {
  double start = measure_milliseconds();
  for (int i = 0; i < ticks; i++)
    self->sensed += engine_tick(self->engine, self->space, &self->scene, player_at(++self->tick));
  return (measure_milliseconds() - start) / ticks;
}

static int best_setting(const PatrolWorld *patrol, const Engine *engine) {
  int best = 0;
  double least = INFINITY;
  for (int setting = 0; engine->settings[1] && engine->settings[setting]; setting++) {
    g_autoptr(Rival) rival = rival_new(patrol, engine, setting);
    rival_play(rival, 1);
    double time = rival_play(rival, AUDITION_TICKS);
    best = time < least ? setting : best;
    least = real_min(least, time);
  }
  return best;
}

static Rival *best_rival(const PatrolWorld *patrol, const Engine *engine) {
  Rival *rival = rival_new(patrol, engine, best_setting(patrol, engine));
  rival_play(rival, WARM_UP_TICKS);
  return rival;
}

/* They take turns, so that a busy moment on the machine slows them all. */
static void race(int rooms, gboolean is_secure) {
  g_autoptr(Level) level = is_secure ? work_secure_rooms(rooms) : work_rooms(rooms);
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  Rival *rivals[] = {best_rival(trial->patrol, &chipmunk_engine),
                     best_rival(trial->patrol, &box2d_engine)};
  play(trial, WARM_UP_TICKS);
  double own_times[BATCHES];
  double times[COUNT_OF(rivals)][BATCHES];
  for (int batch = 0; batch < BATCHES; batch++) {
    own_times[batch] = play(trial, BATCH_TICKS);
    for (int i = 0; i < COUNT_OF(rivals); i++)
      times[i][batch] = rival_play(rivals[i], BATCH_TICKS);
  }
  g_assert_cmpint(trial->world->status->tick, ==, ALL_TICKS);

  double own = measure_quantile(own_times, BATCHES, 0.5);
  double ratio = INFINITY;
  g_print("One tick of %d rooms%s\n  %-9s %7.3f ms  (%d guards moved in the last tick; %d watchers "
          "grew suspicious)\n",
          rooms, is_secure ? " with lights and cameras" : "", "Prowl", own,
          count_moving(trial->patrol), trial_count(trial, EVENT_GUARD_SUSPICIOUS));
  g_assert_cmpint(trial_count(trial, EVENT_GUARD_SUSPICIOUS) > 0, ==, is_secure);
  for (int i = 0; i < COUNT_OF(rivals); i++) {
    double time = measure_quantile(times[i], BATCHES, 0.5);
    ratio = real_min(ratio, time / own);
    g_print("  %-9s %7.3f ms  (with %s; %d turns at walls)\n", rivals[i]->engine->name, time,
            rivals[i]->setting, rivals[i]->scene.contacts);
    g_assert_true(is_secure || rivals[i]->sensed == 0);
    rival_free(rivals[i]);
  }
  g_print("  %.2f times as fast as the faster peer (goal %d: %s)\n", ratio, GOAL_RATIO,
          measure_verdict(ratio >= GOAL_RATIO));
}

int main(void) {
  race(1000, FALSE);
  race(10000, FALSE);
  race(10000, TRUE);
  return 0;
}
