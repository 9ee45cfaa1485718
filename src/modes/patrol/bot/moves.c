#include "modes/patrol/bot/moves.h"

#include "base/angle.h"

enum { PLAYER_WORK = 3, LONGEST_MOVE = 10 * TICKS_PER_SECOND };

/* In degrees: a tank that is this far off its course may still drive, and this far reverses. */
#define DRIVING_ERROR 35.0
#define REVERSING_ERROR 110.0

/* The share of a chaser's range that the player keeps ahead, and at most this many radii, so as to
 * stay in sight round corners. */
#define LURE_SHARE 0.7
#define LURE_RADII 3.0

int nearest_chaser(const PatrolWorld *patrol) {
  int nearest = NO_INDEX;
  double least = INFINITY;
  for (int i = 0; i < patrol->def.guards.count; i++) {
    if (patrol_guard(patrol, i)->state != GUARD_CHASE)
      continue;
    double distance =
        vec2_distance(patrol_guard_body(patrol, i)->position, patrol->player->body.position);
    if (distance < least) {
      least = distance;
      nearest = i;
    }
  }
  return nearest;
}

/* How far the player may go this tick and still be followed. */
static double lure_slack(const PatrolWorld *patrol) {
  int chaser = nearest_chaser(patrol);
  if (chaser == NO_INDEX)
    return 0;
  const GuardDef *def = &patrol->def.guards.items[chaser];
  Vec2 guard = patrol_guard_body(patrol, chaser)->position;
  double lead = real_min(LURE_SHARE * def->params.sense_radius,
                         LURE_RADII * (def->radius + patrol->def.player.radius));
  return real_max(0, lead - vec2_distance(guard, patrol->player->body.position));
}

static double step_length(const PlayerDef *def, bool sprint) {
  return def->params.speed * (sprint ? def->params.sprint_factor : 1) / TICKS_PER_SECOND;
}

static bool should_sprint(const PatrolWorld *patrol) {
  if (patrol->def.player.params.sprint_factor <= 1)
    return false;
  double margin = 2 * step_length(&patrol->def.player, true);
  bool is_quiet = true;
  for (int i = 0; i < patrol->def.guards.count; i++) {
    GuardState state = patrol_guard(patrol, i)->state;
    double hearing = patrol->def.guards.items[i].params.hearing_radius;
    if (state == GUARD_CHASE)
      return true;
    if (hearing > 0 && state != GUARD_ASLEEP &&
        vec2_distance(patrol_guard_body(patrol, i)->position, patrol->player->body.position) <
            hearing + margin)
      is_quiet = false;
  }
  return is_quiet;
}

static double error_towards(const Player *player, Vec2 offset) {
  return angle_wrap(angle_of(offset) - player->heading);
}

/* The stick that takes a tank towards a point, turning on the spot where there is no room. */
static Vec2 drive(const MoveContext *context, Vec2 offset, double gear, double step) {
  const Player *player = context->patrol->player;
  const Roadmap *roadmap = context->distance_field->roadmap;
  double most_turn = context->patrol->def.player.params.turn_speed / TICKS_PER_SECOND;
  double error = error_towards(player, vec2_scale(offset, gear));
  double turn = real_clamp(error, -most_turn, most_turn);
  double distance = vec2_length(offset);
  double left = fabs(error - turn);

  bool may_drive = left < 0.5;
  if (!may_drive && left < DRIVING_ERROR && left * step < distance * most_turn / 2) {
    Vec2 from = player->body.position;
    Vec2 to = vec2_along(from, angle_direction(player->heading + turn), gear * distance / 2);
    may_drive = roadmap_is_clear(roadmap, from, to) && roadmap_penalty(roadmap, from, to) == 0 &&
                roadmap_is_clear(roadmap, to, vec2_add(from, offset));
  }
  return vec2(most_turn > 0 ? -turn / most_turn : 0,
              may_drive ? gear * real_min(1, distance / step) : 0);
}

typedef struct {
  Vec2 waypoint;
  double gear; /* 1 or -1 once there is a waypoint */
} Course;

static Vec2 go_onward(const MoveContext *context, int move, Course *course, double step) {
  const PatrolWorld *patrol = context->patrol;
  Vec2 position = patrol->player->body.position;
  if (course->gear == 0 || vec2_distance(position, course->waypoint) < step / 20) {
    course->waypoint = distance_field_waypoint(
        move == MOVE_LURE ? context->to_start : context->distance_field, position);
    double error = error_towards(patrol->player, vec2_sub(course->waypoint, position));
    course->gear = (fabs(error) > REVERSING_ERROR) != (move == MOVE_ONWARD_OTHERWISE) ? -1 : 1;
  }
  Vec2 offset = vec2_sub(course->waypoint, position);
  if (step == 0 || vec2_equal(offset, vec2(0, 0)))
    return vec2(0, 0);
  double pace = move == MOVE_LURE ? real_min(1, lure_slack(patrol) / step) : 1;
  if (patrol->def.player.controls == CONTROLS_DIRECT)
    return vec2_scale(offset, pace / real_max(step, vec2_length(offset)));
  Vec2 stick = drive(context, offset, course->gear, step);
  return vec2(stick.x, real_clamp(stick.y, -pace, pace));
}

static Input next_input(const MoveContext *context, int move, Course *course) {
  static const Vec2 dodges[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  const PlayerDef *def = &context->patrol->def.player;
  if (move == MOVE_WAIT)
    return (Input){0};
  bool is_reckless = move == MOVE_ONWARD_OTHERWISE && def->controls == CONTROLS_DIRECT;
  bool sprint = is_reckless || (move != MOVE_ONWARD_WALKING && should_sprint(context->patrol));
  Input input = input_from_move(move >= MOVE_FIRST_DODGE
                                    ? dodges[move - MOVE_FIRST_DODGE]
                                    : go_onward(context, move, course, step_length(def, sprint)));
  input.sprint = sprint;
  return input;
}

static int count_sightings(const World *world) {
  int count = 0;
  for (int i = 0; i < world->events.count; i++)
    count += g_str_equal(world->events.items[i].name, EVENT_PLAYER_SPOTTED);
  return count;
}

static Ending ending_of(const MoveContext *context, int sightings) {
  Outcome outcome = context->patrol->world.status->verdict.outcome;
  if (outcome == OUTCOME_LOST || (context->must_hide && sightings))
    return ENDED_BADLY;
  if (outcome == OUTCOME_WON || (context->goal && goal_is_met(*context->goal, context->patrol)))
    return ENDED_AT_GOAL;
  return ENDED_MIDWAY;
}

MoveResult move_play(const MoveContext *context, int move, GArray *inputs) {
  PatrolWorld *patrol = context->patrol;
  double stride = context->distance_field->roadmap->max_edge;
  double walking_ticks = stride / real_max(step_length(&patrol->def.player, false), 1e-9);
  int ticks = (int)real_clamp(walking_ticks, MOVE_TICKS, LONGEST_MOVE);
  Vec2 start = patrol->player->body.position;
  Course course = {0};
  MoveResult result = {ENDED_MIDWAY, 0};
  while (result.ending == ENDED_MIDWAY && ticks-- > 0 &&
         vec2_distance(start, patrol->player->body.position) < stride) {
    Input input = next_input(context, move, &course);
    world_tick(&patrol->world, input);
    if (inputs)
      g_array_append_val(inputs, input);
    context->monitor->work += PLAYER_WORK + patrol->def.guards.count;
    result.sightings += count_sightings(&patrol->world);
    result.ending = ending_of(context, result.sightings);
  }
  return result;
}
