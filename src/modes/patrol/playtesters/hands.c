#include "modes/patrol/playtesters/hands.h"

#include "base/angle.h"

/* The share of a stride by which another key must be better, before they change to it. */
#define RELUCTANCE 0.12
#define OVERSHOOT_STRIDES 3
/* Cosines: under tank controls they turn unless they face within 20°, and drive within 45°. */
#define TANK_ON_COURSE 0.94
#define TANK_NEAR_COURSE 0.7

static Gait gait_of(Input input) {
  return input.crouch ? GAIT_CROUCH : input.sprint ? GAIT_SPRINT : GAIT_WALK;
}

static Vec2 slide(const Roadmap *roadmap, Vec2 from, Vec2 motion) {
  Slide way = collision_slide(&roadmap->patrol->collision, from, motion, roadmap->radius);
  return way.points[way.count - 1];
}

Pose hands_expect(const Hands *hands, const Roadmap *roadmap, const Persona *persona) {
  const PatrolWorld *patrol = roadmap->patrol;
  const PlayerDef *def = &patrol->def.player;
  double seconds =
      real_max(persona->max_hand_ticks / 2.0, hands->free_tick - patrol->world.status->tick) /
      TICKS_PER_SECOND;
  Vec2 keys = vec2((double)hands->held.x / INPUT_FULL, (double)hands->held.y / INPUT_FULL);
  Pose pose = {patrol->player->body.position, patrol->player->body.facing};
  Vec2 direction = vec2_unit(keys);
  if (def->controls == CONTROLS_TANK) {
    pose.facing =
        vec2_rotate(pose.facing, angle_direction(-keys.x * def->params.turn_speed * seconds));
    direction = vec2_scale(pose.facing, keys.y);
  }
  if (hands->held.x || hands->held.y)
    pose.position =
        slide(roadmap, pose.position,
              vec2_scale(direction, gait_speed(&def->params, gait_of(hands->held)) * seconds));
  return pose;
}

static void steer_tank(Pose from, Vec2 wanted, Input *input) {
  double course = vec2_dot(from.facing, wanted);
  if (course < TANK_ON_COURSE)
    input->x = vec2_cross(from.facing, wanted) > 0 ? -INPUT_FULL : INPUT_FULL;
  input->y = course > TANK_NEAR_COURSE ? INPUT_FULL : 0;
}

/* False only if nothing there is worth avoiding. */
static bool may_penalise(const Roadmap *roadmap, Box ground) {
  const PatrolDef *def = &roadmap->patrol->def;
  GridQuery query = grid_query(&roadmap->patrol->zone_grid, ground);
  for (int i = 0; grid_next(&query, &i);)
    if (zone_penalty(def, &def->zones.items[i]) > 0)
      return true;
  return roadmap->traits.has_wired_pickups;
}

static bool leads_into_trap(const Roadmap *roadmap, Vec2 from, Vec2 direction, double distance) {
  return roadmap_penalty(roadmap, from, vec2_along(from, direction, distance)) >= LOSE_PENALTY;
}

Input hands_steer(const Hands *hands, const Roadmap *roadmap, Pose from, Move move) {
  const PlayerDef *def = &roadmap->patrol->def.player;
  Input input = {.sprint = move.moves && move.gait == GAIT_SPRINT,
                 .crouch = move.gait == GAIT_CROUCH};
  Vec2 wanted = vec2_unit(vec2_sub(move.towards, from.position));
  if (!move.moves)
    return input;
  if (def->controls == CONTROLS_TANK) {
    steer_tank(from, wanted, &input);
    return input;
  }
  double stride = gait_speed(&def->params, move.gait) * MIN_HOLD_TICKS / TICKS_PER_SECOND;
  Vec2 target = vec2_along(from.position, wanted,
                           real_max(vec2_distance(from.position, move.towards), 1.5 * stride));
  bool may_trigger = roadmap_penalty(roadmap, from.position, move.towards) > 0;
  bool is_wary =
      !may_trigger &&
      may_penalise(roadmap,
                   box_grow(box_between(from.position, roadmap->patrol->player->body.position),
                            OVERSHOOT_STRIDES * stride + roadmap->radius));
  double least = INFINITY;
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) {
      Vec2 direction = vec2_unit(vec2(x, y));
      if (vec2_dot(direction, wanted) < 0.2)
        continue;
      double cost =
          vec2_distance(slide(roadmap, from.position, vec2_scale(direction, stride)), target);
      if (x * INPUT_FULL == hands->held.x && y * INPUT_FULL == hands->held.y)
        cost -= RELUCTANCE * stride;
      if (cost < least && is_wary &&
          roadmap_penalty(roadmap, from.position,
                          vec2_along(from.position, direction, 2 * stride)) > 0)
        cost += 2 * stride;
      /* The key may go down early, and cut a trap's corner. */
      if (cost < least && is_wary &&
          leads_into_trap(roadmap, roadmap->patrol->player->body.position, direction,
                          OVERSHOOT_STRIDES * stride))
        cost += 2 * stride;
      if (cost < least) {
        least = cost;
        input.x = (int16_t)(x * INPUT_FULL);
        input.y = (int16_t)(y * INPUT_FULL);
      }
    }
  /* At full pace they would overshoot a thing that lies before a trap. */
  bool can_creep = def->params.crouch_factor > 0 && def->params.crouch_factor < 1;
  input.crouch |= can_creep && move.gait == GAIT_WALK && is_wary &&
                  leads_into_trap(roadmap, from.position, vec2_unit(vec2(input.x, input.y)),
                                  OVERSHOOT_STRIDES * stride);
  return input;
}

void hands_reach_for(Hands *hands, Persona *persona, int32_t tick, Input input) {
  if (input_equal(input, hands->held) && !input_acts_once(input))
    return;
  int32_t delay = rng_int(&persona->rng, 0, persona->max_hand_ticks);
  hands->next = input;
  hands->is_busy = true;
  hands->due_tick = MAX(hands->free_tick, tick + delay);
}

Input hands_take_input(Hands *hands, int32_t tick) {
  if (!hands->is_busy || tick < hands->due_tick)
    return hands->held;
  hands->is_busy = false;
  hands->held = input_held(hands->next);
  /* Letting go of what acts once is a change too. */
  hands->free_tick = tick + MIN_HOLD_TICKS * (input_acts_once(hands->next) ? 2 : 1);
  return hands->next;
}
