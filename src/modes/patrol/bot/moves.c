#include "modes/patrol/bot/moves.h"

#include "base/angle.h"
#include "modes/patrol/sim/using.h"
#include "modes/patrol/sim/watchers.h"

enum { LONGEST_MOVE = 10 * TICKS_PER_SECOND };

/* In degrees: a tank that is this far off its course steers, this far may still drive, and this far
 * reverses. */
#define STEERING_ERROR 0.02
#define DRIVING_ERROR 35.0
#define REVERSING_ERROR 110.0

/* The share of a chaser's range that the player keeps ahead, and at most this many radii, so as to
 * stay in sight round corners. */
#define LURE_SHARE 0.7
#define LURE_RADII 3.0

/* How far beyond a watcher's range the player starts to crouch. */
#define CROUCH_MARGIN 0.5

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

double step_length(const PlayerDef *def, Input gait) {
  double upright = gait.sprint ? def->params.sprint_factor : 1;
  return def->params.speed * (gait.crouch ? def->params.crouch_factor : upright) / TICKS_PER_SECOND;
}

static bool hides_a_croucher(const CollisionWorld *collision, Segment ray) {
  return collision_cast_ray(collision, ray, MASK_LOW_SIGHT).solid != NO_SOLID &&
         collision_cast_ray(collision, ray, MASK_SIGHT).solid == NO_SOLID;
}

/* Whichever way the watcher faces, since it may turn. It looks a little ahead, too. */
static bool should_crouch(const PatrolWorld *patrol) {
  const Body *body = &patrol->player->body;
  Vec2 ahead = vec2_lerp(body->previous, body->position, 4);
  for (int i = 0; i < patrol_watcher_count(patrol); i++) {
    int camera = patrol_watcher_camera(patrol, i);
    if (!patrol_watcher_is_active(patrol, i) ||
        (camera < 0 && patrol_guard(patrol, i)->state == GUARD_CHASE))
      continue;
    Sight sight = patrol_watcher_sight(patrol, i);
    double distance = vec2_distance(sight.eye, ahead) - CROUCH_MARGIN;
    if (distance < sight.range &&
        (distance < sight_range_at(&sight, &patrol->collision, ahead) ||
         distance < sight_range_at(&sight, &patrol->collision, body->position)) &&
        (hides_a_croucher(&patrol->collision, (Segment){sight.eye, body->position}) ||
         hides_a_croucher(&patrol->collision, (Segment){sight.eye, ahead})))
      return true;
  }
  return false;
}

static bool should_sprint(const PatrolWorld *patrol) {
  if (patrol->def.player.params.sprint_factor <= 1)
    return false;
  double margin = 2 * step_length(&patrol->def.player, (Input){.sprint = true});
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
  if (fabs(error) < STEERING_ERROR)
    turn = 0;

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

static Input gait_of(const MoveContext *context, int move) {
  const PatrolWorld *patrol = context->patrol;
  bool may_crouch = context->distance_field->roadmap->traits.has_low_barriers &&
                    !(context->goal && context->goal->kind == GOAL_BE_SPOTTED);
  if (move == MOVE_WAIT || move == MOVE_LINGER || move == MOVE_ONWARD_CROUCHING)
    return (Input){.crouch = may_crouch};
  if (move == MOVE_ONWARD_WALKING)
    return (Input){0};
  if (move == MOVE_ONWARD_OTHERWISE && patrol->def.player.controls == CONTROLS_DIRECT)
    return (Input){.sprint = true};
  if (may_crouch && should_crouch(patrol))
    return (Input){.crouch = true};
  return (Input){.sprint = should_sprint(patrol)};
}

/* Whether the next step runs into a door that `use` would open. */
static bool is_at_door(const PatrolWorld *patrol, Vec2 waypoint, double step) {
  Vec2 from = patrol->player->body.position;
  Usable usable = patrol->has_manual_doors ? using_find(patrol, from) : (Usable){0};
  if (usable.type != USABLE_DOOR || patrol->door_open[usable.index])
    return false;
  Segment stride = {from, vec2_along(from, vec2_unit(vec2_sub(waypoint, from)), 2 * step)};
  const DoorDef *door = &patrol->def.doors.items[usable.index];
  return door->mask & MASK_MOVEMENT &&
         segment_sweep(stride, door->line, patrol->def.player.radius + door->thickness / 2) < 1;
}

static Input next_input(const MoveContext *context, int move, Course *course) {
  static const Vec2 dodges[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  const Roadmap *roadmap = context->distance_field->roadmap;
  Input gait = gait_of(context, move);
  /* The hands act after the feet, so the player stands still for them. */
  Input still = {.crouch = gait.crouch};
  if ((context->goal && goal_acts(*context->goal, roadmap, &still)) || move == MOVE_WAIT ||
      move == MOVE_LINGER)
    return still;
  double step = step_length(&context->patrol->def.player, gait);
  Input input = input_from_move(move >= MOVE_FIRST_DODGE ? dodges[move - MOVE_FIRST_DODGE]
                                                         : go_onward(context, move, course, step));
  input.sprint = gait.sprint;
  input.crouch = gait.crouch;
  still.use = move < MOVE_FIRST_DODGE && is_at_door(context->patrol, course->waypoint, step);
  return still.use ? still : input;
}

bool move_applies(const MoveContext *context, int move) {
  const LevelTraits *traits = &context->distance_field->roadmap->traits;
  if (move == MOVE_LURE)
    return context->to_start && nearest_chaser(context->patrol) != NO_INDEX;
  if (move == MOVE_ONWARD_CROUCHING)
    return traits->has_low_barriers;
  return move != MOVE_LINGER || traits->needs_stealth;
}

static Ending ending_of(const MoveContext *context, int sightings, int alarms) {
  Outcome outcome = context->patrol->world.status->verdict.outcome;
  if (outcome == OUTCOME_LOST || (context->must_hide && sightings) ||
      (context->shuns_alarm && alarms))
    return ENDED_BADLY;
  if (outcome == OUTCOME_WON || (context->goal && goal_is_met(*context->goal, context->patrol)))
    return ENDED_AT_GOAL;
  return ENDED_MIDWAY;
}

/* Slips count from `before`. */
static MoveResult play_tick(const MoveContext *context, Input input, const Tally *before,
                            GArray *inputs) {
  search_monitor_tick(context->monitor, context->patrol, input);
  if (inputs)
    g_array_append_val(inputs, input);
  int sightings = context->patrol->tally->sightings - before->sightings;
  int alarms = context->patrol->tally->alarms - before->alarms;
  return (MoveResult){.ending = ending_of(context, sightings, alarms), .slips = sightings + alarms};
}

MoveResult move_hold(const MoveContext *context, Input input, int ticks, GArray *inputs) {
  Tally before = *context->patrol->tally;
  MoveResult result = {ENDED_MIDWAY, 0};
  while (result.ending == ENDED_MIDWAY && ticks-- > 0 &&
         !search_monitor_should_stop(context->monitor))
    result = play_tick(context, input, &before, inputs);
  return result;
}

MoveResult move_play(const MoveContext *context, int move, GArray *inputs) {
  PatrolWorld *patrol = context->patrol;
  double stride = context->distance_field->roadmap->max_edge;
  double walking_ticks = stride / real_max(step_length(&patrol->def.player, (Input){0}), 1e-9);
  int ticks = (int)real_clamp(walking_ticks, MOVE_TICKS, LONGEST_MOVE);
  if (move == MOVE_LINGER)
    ticks = LINGER_TICKS;
  Tally before = *patrol->tally;
  Vec2 start = patrol->player->body.position;
  Course course = {0};
  MoveResult result = {ENDED_MIDWAY, 0};
  while (result.ending == ENDED_MIDWAY && ticks-- > 0 &&
         vec2_distance(start, patrol->player->body.position) < stride) {
    /* Under a heap of lamps and cameras, even one tick is slow. */
    if (patrol->def.lights.count > 0 && search_monitor_should_stop(context->monitor))
      break;
    result = play_tick(context, next_input(context, move, &course), &before, inputs);
  }
  return result;
}
