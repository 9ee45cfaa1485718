/* 500 guards follow a player who sprints to and fro through a maze, so that their goal moves in
 * every tick. Being caught is undone, or the run would end within seconds. */
#include "benchmarks/measure.h"
#include "benchmarks/work.h"

enum { CELLS_ACROSS = 20, GUARDS = 500, TICKS = 60 * TICKS_PER_SECOND, GOAL_MS = 2 };

/* `waypoint` counts on without end, along the way and back. */
static Input sprint_along(const PatrolWorld *patrol, const GArray *way, int *waypoint) {
  int last = (int)way->len - 1;
  Vec2 goal = g_array_index(way, Vec2, last - abs(last - *waypoint % (2 * last)));
  Vec2 offset = vec2_sub(goal, patrol->player->body.position);
  *waypoint += vec2_length(offset) < 0.5;
  Input input = input_from_move(vec2_length(offset) > 0 ? vec2_unit(offset) : vec2(1, 0));
  input.sprint = true;
  return input;
}

static int count_pursuers(const PatrolWorld *patrol) {
  int count = 0;
  for (int guard = 0; guard < GUARDS; guard++) {
    const Body *body = patrol_guard_body(patrol, guard);
    GuardState state = patrol_guard(patrol, guard)->state;
    count += (state == GUARD_CHASE || state == GUARD_SEARCH) &&
             !vec2_equal(body->previous, body->position);
  }
  return count;
}

int main(void) {
  g_autoptr(GArray) way = g_array_new(FALSE, FALSE, sizeof(Vec2));
  g_autoptr(Level) level = work_maze(CELLS_ACROSS, GUARDS, way);
  g_autoptr(Trial) trial = trial_for_level(level, NAN);
  double times[TICKS];
  double total = 0;
  double pursuers = 0;
  for (int tick = 0, waypoint = 1; tick < TICKS; tick++) {
    Input input = sprint_along(trial->patrol, way, &waypoint);
    double start = measure_milliseconds();
    world_tick(trial->world, input);
    times[tick] = measure_milliseconds() - start;
    total += times[tick];
    pursuers += count_pursuers(trial->patrol);
    trial->patrol->player->caught_by = NO_ENTITY;
    trial->world->status->verdict.outcome = OUTCOME_RUNNING;
  }
  g_print("%d guards in a maze of %d walls, for %d ticks; on average %.0f ran after the player\n",
          GUARDS, trial->patrol->def.walls.count, TICKS, pursuers / TICKS);
  g_print("  the last tick's hash is %016" G_GINT64_MODIFIER "x\n", world_hash(trial->world));
  g_print("  a tick: mean %.2f ms (goal %d: %s), median %.2f, 99th percentile %.2f, worst %.2f\n",
          total / TICKS, GOAL_MS, measure_verdict(total / TICKS < GOAL_MS),
          measure_quantile(times, TICKS, 0.5), measure_quantile(times, TICKS, 0.99),
          measure_quantile(times, TICKS, 1));
  return 0;
}
