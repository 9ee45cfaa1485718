#include "modes/patrol/bot/goal-chooser.h"

#include "model/limits.h"

/* In strides: how far it looks at first. */
#define FIRST_HORIZON 8.0

GoalChooser goal_chooser_new(const Roadmap *roadmap, SearchMonitor *monitor, Rng *rng) {
  return (GoalChooser){
      .roadmap = roadmap, .monitor = monitor, .rng = rng, .to_player = distance_field_new(roadmap)};
}

void goal_chooser_clear(GoalChooser *chooser) {
  distance_field_clear(&chooser->to_player);
  array_free(&chooser->goals);
  array_free(&chooser->nodes);
}

void goal_chooser_start(GoalChooser *chooser, Caution caution) {
  const Roadmap *roadmap = chooser->roadmap;
  Vec2 player = roadmap->patrol->player->body.position;
  chooser->nodes.count = 0;
  GridQuery query = grid_query(&roadmap->grid, box_around(player, roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);)
    if (roadmap_is_clear(roadmap, player, roadmap->nodes.items[i].position))
      array_push(&chooser->nodes, i);
  distance_field_start(&chooser->to_player, &chooser->nodes, caution);
}

double goal_chooser_distance(GoalChooser *chooser, Goal goal) {
  double distance = INFINITY;
  goal_nodes(goal, chooser->roadmap, &chooser->nodes);
  for (int i = 0; i < chooser->nodes.count; i++)
    distance = real_min(distance, chooser->to_player.distance[chooser->nodes.items[i]]);
  return distance;
}

/* What to do only if there is nothing else: making trouble, or hanging about. */
static bool is_last_resort(const Goal *goal) {
  return (goal->raises_alarm && goal->purpose != PURPOSE_NEEDED) || goal->kind == GOAL_BE_SPOTTED ||
         goal->purpose == PURPOSE_EXPOSES || goal->kind == GOAL_AWAIT_DOOR ||
         goal->kind == GOAL_AWAIT_TICK;
}

/* It leans to a win, and away from what only opens a door. An alarm is best raised last. */
static double leaning(const Goal *goal) {
  if (goal->kind == GOAL_AWAIT_TICK || goal->raises_alarm)
    return 1000;
  if (goal->purpose == PURPOSE_OPENS)
    return 2;
  return goal->purpose == PURPOSE_WINS ? 0.25 : 1;
}

static const Goal *best_within(GoalChooser *chooser, double horizon, bool is_loose,
                               bool takes_any) {
  const Roadmap *roadmap = chooser->roadmap;
  Box near = box_around(roadmap->patrol->player->body.position,
                        horizon + 2 * roadmap->max_edge + roadmap->radius);
  /* Time is bought only once going straight on has failed. */
  Purpose least = is_loose ? PURPOSE_BUYS_TIME : PURPOSE_EXPOSES;
  const Goal *best = NULL;
  double lowest = INFINITY;
  for (int i = 0; i < chooser->goals.count; i++) {
    const Goal *goal = &chooser->goals.items[i];
    if (goal->purpose < least || (is_last_resort(goal) && !takes_any) ||
        !box_overlaps(near, goal->box) || search_monitor_should_stop(chooser->monitor))
      continue;
    double distance = goal_chooser_distance(chooser, *goal);
    double cost = distance + roadmap->max_edge;
    cost = is_loose ? sqrt(cost) / rng_real(chooser->rng, 0.01, 1) : cost * leaning(goal);
    if (cost < lowest && distance <= horizon) {
      lowest = cost;
      best = goal;
    }
  }
  return best;
}

const Goal *goal_chooser_pick(GoalChooser *chooser, bool is_loose, int tries) {
  double horizon = FIRST_HORIZON * chooser->roadmap->max_edge;
  while (is_loose && horizon < LIMIT_COORDINATE && rng_int(chooser->rng, 0, 3) < 1 + tries)
    horizon *= 4;
  const Goal *best = NULL;
  while (!best && isfinite(horizon)) {
    if (!distance_field_extend(&chooser->to_player, horizon, chooser->monitor))
      horizon = INFINITY;
    best = best_within(chooser, horizon, is_loose, is_loose && tries % 2 == 0);
    horizon *= 2;
  }
  return best ? best : best_within(chooser, INFINITY, is_loose, true);
}
