#include "modes/patrol/playtesters/tactics.h"

#include "base/angle.h"
#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/using.h"

/* Risks, in which being spotted is about 1 for each step of the foresight. */
#define RISK_OF_TOUCH 6.0
#define RISK_OF_NEAR_MISS 0.25
#define RISK_OF_NOISE 0.2
#define RISK_OF_TRIGGER 20.0
#define NEGLIGIBLE 0.02

/* The berth that a player of usual caution gives a guard and its cone. */
#define BERTH_METRES 0.5
#define BERTH_DEGREES 16.0
#define CREEP_SECONDS 0.6
#define DODGE_SECONDS 1.0

enum { DIRECTIONS = 8 };

typedef struct {
  double risk;
  int worst_watcher;
} Risk;

double gait_speed(const PlayerParams *params, Gait gait) {
  return params->speed * (gait == GAIT_SPRINT   ? params->sprint_factor
                          : gait == GAIT_CROUCH ? params->crouch_factor
                                                : 1);
}

/* It is taken to run straight at the player. */
static double risk_of_chaser(const Situation *situation, const Guess *guess, const Vec2 *places) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  const GuardDef *def = &patrol->def.guards.items[guess->watcher];
  double stride = def->params.chase_speed * situation->step;
  Vec2 guard = guess->guessed[0].position;
  Vec2 player = situation->onward->points[0];
  double risk = 0;
  for (int step = 0; step < FORESIGHT_STEPS; player = places[step++]) {
    double gap = segment_point_distance((Segment){player, places[step]}, guard) - def->radius -
                 situation->roadmap->radius;
    double nearness = 1 / (1 + real_max(gap, 0));
    risk += RISK_OF_TOUCH * nearness * nearness * (1 - (double)step / FORESIGHT_STEPS);
    guard = vec2_along(guard, vec2_unit(vec2_sub(places[step], guard)),
                       real_min(stride, vec2_distance(guard, places[step])));
  }
  return risk;
}

static double risk_of_watcher(const Situation *situation, const Guess *guess, const Vec2 *places,
                              Gait gait) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  int camera = patrol_watcher_camera(patrol, guess->watcher);
  const GuardDef *guard = camera < 0 ? &patrol->def.guards.items[guess->watcher] : NULL;
  double notice_time =
      guard ? guard->params.notice_time : patrol->def.cameras.items[camera].params.notice_time;
  double berth = BERTH_METRES * situation->persona->caution;
  Sight sight = patrol_watcher_sight(patrol, guess->watcher);
  sight.seeks_croucher = gait == GAIT_CROUCH;
  double meter = guess->suspicion;
  double risk = 0;
  for (int step = 0; step < FORESIGHT_STEPS; step++) {
    double weight = 1 - 0.5 * step / FORESIGHT_STEPS;
    sight.eye = guess->guessed[step].position;
    sight.facing = guess->guessed[step].facing;
    double distance = vec2_distance(sight.eye, places[step]);
    double gap = guard ? distance - guard->radius - situation->roadmap->radius : INFINITY;
    if (gap < berth + BERTH_METRES / 2 &&
        collision_can_touch(&patrol->collision, sight.eye, places[step]))
      risk += weight * (gap < BERTH_METRES / 2 ? RISK_OF_TOUCH : RISK_OF_NEAR_MISS);
    if (!guess->is_watching)
      continue;
    if (guard && gait == GAIT_SPRINT && distance < guard->params.hearing_radius + berth)
      risk += weight * RISK_OF_NOISE;
    Sight wider = sight;
    wider.range += berth;
    wider.dark_range += berth;
    wider.field_of_view += BERTH_DEGREES * situation->persona->caution;
    if (!sight_senses(&wider, &patrol->collision, places[step]))
      continue;
    /* A glimpse by a guard who is slow to notice costs little. */
    double fill =
        notice_time * distance > 0 ? situation->step * sight.range / (notice_time * distance) : 1;
    bool is_seen = sight_senses(&sight, &patrol->collision, places[step]);
    meter += is_seen ? fill : 0;
    risk += weight * real_min(1, is_seen ? meter : fill) * (is_seen ? 1 : RISK_OF_NEAR_MISS);
  }
  return risk;
}

/* Of going along a way for some seconds, and then standing. */
static Risk imagine(const Situation *situation, const Way *way, Gait gait, double seconds) {
  double speed = gait_speed(&situation->roadmap->patrol->def.player.params, gait);
  Vec2 places[FORESIGHT_STEPS];
  for (int step = 0; step < FORESIGHT_STEPS; step++)
    places[step] = way_at(way, speed * real_min((step + 1) * situation->step, seconds));
  Risk total = {.worst_watcher = NO_INDEX};
  double worst = 0;
  for (int i = 0; i < situation->guesses->count; i++) {
    const Guess *guess = &situation->guesses->items[i];
    double risk = guess->is_chasing ? risk_of_chaser(situation, guess, places)
                                    : risk_of_watcher(situation, guess, places, gait);
    total.risk += risk;
    if (risk > worst) {
      worst = risk;
      total.worst_watcher = guess->watcher;
    }
  }
  return total;
}

typedef struct {
  const Situation *situation;
  Move move;
  double cost;
} Choosing;

static Risk consider(Choosing *best, const Way *way, Gait gait, double seconds, double bonus) {
  Risk risk = imagine(best->situation, way, gait, seconds);
  if (risk.risk - bonus < best->cost) {
    best->cost = risk.risk - bonus;
    best->move.moves = seconds > 0 && way->count > 1;
    best->move.towards = way->points[way->count > 1];
    best->move.gait = gait;
    best->move.is_onward = best->move.moves && way == best->situation->onward;
  }
  return risk;
}

static void consider_dodges(Choosing *best, Gait gait) {
  const Roadmap *roadmap = best->situation->roadmap;
  Vec2 from = best->situation->onward->points[0];
  Vec2 onward = vec2_unit(vec2_sub(way_at(best->situation->onward, 2), from));
  double seconds = DODGE_SECONDS * (gait == GAIT_SPRINT ? 2 : 1);
  double reach = gait_speed(&roadmap->patrol->def.player.params, gait) * seconds;
  for (int i = 0; i < DIRECTIONS; i++) {
    Vec2 direction = angle_direction(360.0 * i / DIRECTIONS);
    Slide slide = collision_slide(&roadmap->patrol->collision, from, vec2_scale(direction, reach),
                                  roadmap->radius);
    Way way = {.count = slide.count};
    memcpy(way.points, slide.points, sizeof slide.points);
    Vec2 end = slide.points[slide.count - 1];
    if (vec2_distance(from, end) < roadmap->radius)
      continue;
    double before = best->cost;
    double bonus =
        0.1 * best->situation->eagerness * (vec2_dot(direction, onward) - 1) - NEGLIGIBLE;
    consider(best, &way, gait, seconds,
             bonus - (roadmap_penalty(roadmap, from, end) > 0 ? RISK_OF_TRIGGER : 0));
    if (best->cost < before)
      best->move.towards = vec2_along(from, direction, reach);
  }
  consider(best, best->situation->back, gait, INFINITY,
           -0.1 * best->situation->eagerness - NEGLIGIBLE);
}

Move tactics_choose(const Situation *situation) {
  const PlayerParams *params = &situation->roadmap->patrol->def.player.params;
  const Way *onward = situation->onward;
  bool is_chased = false;
  for (int i = 0; i < situation->guesses->count; i++)
    is_chased |= situation->guesses->items[i].is_chasing;
  bool can_sprint = params->sprint_factor > 1;
  bool can_crouch = situation->roadmap->traits.has_low_barriers && !is_chased;
  double worth = onward->count > 1 ? situation->eagerness + is_chased : 0;

  Choosing best = {.situation = situation, .cost = INFINITY};
  Risk walking = consider(&best, onward, GAIT_WALK, INFINITY, worth);
  best.move.held_up_by = NO_INDEX;
  if (can_sprint && (situation->is_hurried || walking.risk > NEGLIGIBLE))
    consider(&best, onward, GAIT_SPRINT, INFINITY, worth * (situation->is_hurried ? 1.5 : 0.8));
  if (walking.risk <= NEGLIGIBLE)
    return best.move;

  double creep = CREEP_SECONDS * (0.5 + situation->persona->caution / 2);
  double standing = consider(&best, onward, GAIT_WALK, 0, 0).risk;
  consider(&best, onward, GAIT_WALK, creep, real_min(worth, 1) * 0.2);
  if (can_crouch) {
    consider(&best, onward, GAIT_CROUCH, INFINITY, worth * 0.7);
    standing = real_min(standing, consider(&best, onward, GAIT_CROUCH, 0, -NEGLIGIBLE).risk);
  }
  if (standing > NEGLIGIBLE && best.cost > 0) {
    if (!is_chased || !can_sprint)
      consider_dodges(&best, GAIT_WALK);
    if (can_sprint && best.cost > 1)
      consider_dodges(&best, GAIT_SPRINT);
  }
  if (!best.move.is_onward || best.move.gait != GAIT_WALK)
    best.move.held_up_by = walking.worst_watcher;
  return best.move;
}

bool tactics_aim_decoy(const Situation *situation, int guard, Vec2 *aim) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  const Way *onward = situation->onward;
  const Guess *guess = situation->guesses->items;
  while (guess->watcher != guard)
    guess++;
  double clearest = 2.5;
  bool is_found = false;
  for (int i = 0; guess->is_calm && guard < patrol->def.guards.count && i < 2 * DIRECTIONS; i++) {
    Vec2 wanted =
        vec2_along(onward->points[0], angle_direction(180.0 * i / DIRECTIONS), THROW_RANGE);
    Vec2 landing = using_landing(patrol, onward->points[0], wanted);
    double clearance = INFINITY;
    for (int point = 0; point < onward->count; point++)
      clearance = real_min(clearance, vec2_distance(landing, onward->points[point]));
    if (clearance > clearest &&
        sound_reaches(patrol, landing, guess->guessed[0].position,
                      patrol->def.guards.items[guard].params.hearing_radius)) {
      clearest = clearance;
      is_found = true;
      *aim = wanted;
    }
  }
  return is_found;
}
