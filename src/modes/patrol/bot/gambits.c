#include "modes/patrol/bot/gambits.h"

#include "base/angle.h"
#include "modes/patrol/bot/moves.h"
#include "modes/patrol/sim/using.h"

/* As powers of two: in ticks, and in strides. */
enum { LONGEST_HOLD = 7, LONGEST_WAIT = 9, LONGEST_WALK = 5 };
enum { DASH_MOVES = 200, PLACE_SAMPLES = 8 };

struct GambitPlayer {
  MoveContext context;
  Roadmap *roadmap;
  DistanceField way;
  GoalList goals;
  NodeList nodes;
};

GambitPlayer *gambit_player_new(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor,
                                bool must_hide) {
  GambitPlayer *player = g_new(GambitPlayer, 1);
  *player = (GambitPlayer){.context = {.patrol = patrol,
                                       .monitor = monitor,
                                       .distance_field = &player->way,
                                       .must_hide = must_hide,
                                       .shuns_alarm = must_hide},
                           .roadmap = roadmap,
                           .way = distance_field_new(roadmap)};
  return player;
}

void gambit_player_free(GambitPlayer *player) {
  distance_field_clear(&player->way);
  array_free(&player->goals);
  array_free(&player->nodes);
  g_free(player);
}

/* Each order of magnitude up to the given power of two is as likely. */
static int any_amount(Rng *rng, int power) {
  int most = 1 << rng_int(rng, 0, power);
  return rng_int(rng, (most + 1) / 2, most);
}

static Vec2 any_direction(Rng *rng) {
  return angle_direction(rng_int(rng, 0, 1) ? 45 * rng_int(rng, 0, 7) : rng_real(rng, 0, 360));
}

static int any_way_of_going(const GambitPlayer *player, Rng *rng) {
  static const int moves[] = {MOVE_ONWARD, MOVE_ONWARD_WALKING, MOVE_ONWARD_OTHERWISE,
                              MOVE_ONWARD_CROUCHING};
  int move = moves[rng_int(rng, 0, COUNT_OF(moves) - 1)];
  return move_applies(&player->context, move) ? move : MOVE_ONWARD_WALKING;
}

/* To the nearest of the player's nodes. */
static Ending walk(GambitPlayer *player, const Goal *goal, int moves, Rng *rng, GArray *inputs) {
  MoveContext context = player->context;
  context.goal = goal;
  const Body *body = &context.patrol->player->body;
  distance_field_start(&player->way, &player->nodes, (Caution){.forgets_failures = true});
  distance_field_extend_to(&player->way, body->position, player->roadmap->max_edge,
                           context.monitor);
  int move = any_way_of_going(player, rng);
  Ending ending = ENDED_MIDWAY;
  while (ending == ENDED_MIDWAY && moves-- > 0 && !search_monitor_should_stop(context.monitor)) {
    Body before = *body;
    ending = move_play(&context, move, inputs).ending;
    if (vec2_equal(before.position, body->position) && vec2_equal(before.facing, body->facing) &&
        (!goal || goal->due_tick < context.patrol->world.status->tick))
      break;
  }
  return ending;
}

static Ending walk_to_goal(GambitPlayer *player, Gambit gambit, Rng *rng, GArray *inputs) {
  goals_list(player->context.patrol, &player->goals);
  player->context.monitor->work += player->goals.count;
  const Goal *goal = NULL;
  for (int i = 0, count = 0; i < player->goals.count; i++)
    if ((!gambit.is_dash || player->goals.items[i].purpose >= PURPOSE_EXPOSES) &&
        rng_int(rng, 0, count++) == 0)
      goal = &player->goals.items[i];
  if (!goal)
    return ENDED_MIDWAY;
  goal_nodes(*goal, player->roadmap, &player->nodes);
  int moves = gambit.is_dash || rng_int(rng, 0, 1) ? DASH_MOVES : any_amount(rng, LONGEST_WALK);
  return walk(player, goal, moves, rng, inputs);
}

/* Somewhere near, and in cover if there is any. */
static Ending walk_to_place(GambitPlayer *player, Rng *rng, GArray *inputs) {
  const Roadmap *roadmap = player->roadmap;
  Vec2 from = roadmap->patrol->player->body.position;
  NodeList *nodes = &player->nodes;
  nodes->count = 0;
  GridQuery query = grid_query(
      &roadmap->grid, box_around(from, any_amount(rng, LONGEST_WALK - 1) * roadmap->max_edge));
  for (int i = 0; grid_next(&query, &i);)
    array_push(nodes, i);
  if (nodes->count == 0)
    return ENDED_MIDWAY;
  int node = 0;
  for (int tries = rng_int(rng, 0, 1) ? 1 : PLACE_SAMPLES; tries > 0; tries--) {
    node = nodes->items[rng_int(rng, 0, nodes->count - 1)];
    if (collision_is_in_cover(&roadmap->collision, roadmap->nodes.items[node].position))
      break;
  }
  nodes->items[0] = node;
  nodes->count = 1;
  return walk(player, NULL, 1 << LONGEST_WALK, rng, inputs);
}

static Ending push_stick(const GambitPlayer *player, int ticks, bool sprints, Rng *rng,
                         GArray *inputs) {
  Input input = input_from_move(any_direction(rng));
  input.sprint = sprints;
  input.crouch = !sprints && player->roadmap->traits.has_low_barriers && rng_int(rng, 0, 1);
  return move_hold(&player->context, input, ticks, inputs).ending;
}

static Ending use_hands(const GambitPlayer *player, Rng *rng, GArray *inputs) {
  const PatrolWorld *patrol = player->context.patrol;
  Vec2 place = patrol->player->body.position;
  Input input = {.use = using_find(patrol, place).type != USABLE_NOTHING && rng_int(rng, 0, 3)};
  if (!input.use && patrol_throws_left(patrol) > 0) {
    Vec2 direction = any_direction(rng);
    input.throw_at = aim_at_place(vec2_along(place, direction, rng_real(rng, 1, THROW_RANGE)));
  }
  return input_acts_once(input) ? move_hold(&player->context, input, 1, inputs).ending
                                : ENDED_MIDWAY;
}

static Ending play(GambitPlayer *player, Gambit gambit, Rng *rng, GArray *inputs) {
  enum { TO_GOAL, TO_PLACE, WALK, SPRINT, NOISE, WAIT, HANDS };
  static const int kinds[] = {TO_GOAL, TO_GOAL, TO_PLACE, TO_PLACE, WALK,
                              SPRINT,  NOISE,   WAIT,     WAIT,     HANDS};
  switch (gambit.is_dash ? TO_GOAL : kinds[rng_int(rng, 0, COUNT_OF(kinds) - 1)]) {
  case TO_GOAL:
    return walk_to_goal(player, gambit, rng, inputs);
  case TO_PLACE:
    return walk_to_place(player, rng, inputs);
  case WALK:
    return push_stick(player, any_amount(rng, LONGEST_HOLD), false, rng, inputs);
  case SPRINT:
    return push_stick(player, any_amount(rng, LONGEST_HOLD), true, rng, inputs);
  case NOISE:
    return push_stick(player, 1, true, rng, inputs);
  case WAIT:
    return move_hold(&player->context, (Input){.crouch = player->roadmap->traits.has_low_barriers},
                     any_amount(rng, LONGEST_WAIT), inputs)
        .ending;
  default:
    return use_hands(player, rng, inputs);
  }
}

bool gambit_play(GambitPlayer *player, Gambit gambit, GArray *inputs) {
  roadmap_update_doors(player->roadmap);
  return play(player, gambit, &(Rng){gambit.seed}, inputs) != ENDED_BADLY;
}
