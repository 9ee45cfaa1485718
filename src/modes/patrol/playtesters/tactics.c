#include "modes/patrol/playtesters/tactics.h"

#include "base/angle.h"
#include "modes/patrol/sim/sound.h"
#include "modes/patrol/sim/using.h"

#define RISK_OF_TOUCH 12.0
#define RISK_OF_SIGHTING 2.0
#define RISK_OF_NOISE 1.2
#define RISK_OF_NEAR_MISS 0.5
#define RISK_OF_SURPRISE 0.4 /* that a guard whose round they don't know turns to them */
#define RISK_OF_TRIGGER 20.0
#define LINGERING_SHARE 0.4 /* of a risk, for each second that it lasts */
#define COMMITMENT 0.12     /* what turning aside must gain, so that they don't dither */
#define NEGLIGIBLE 0.02

/* The berth that a player of usual caution gives a guard and its cone. */
#define BERTH_METRES 0.4
#define BERTH_SECONDS 0.06
#define BERTH_DEGREES 16.0
#define LONGEST_PIECE 1.6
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

/* A move as it is imagined: where the player is now, and after each step. */
typedef struct {
  Vec2 places[FORESIGHT_STEPS + 1];
  Gait gait;
  double berth; /* wider at speed, since keys then place them less exactly */
} Course;

/* How near two come while each goes straight from one place to another. */
static double closest_approach(Segment a, Segment b) {
  return segment_point_distance((Segment){vec2_sub(a.a, b.a), vec2_sub(a.b, b.b)}, vec2(0, 0));
}

static double weight_of(int step) {
  return 1 - 0.6 * step / FORESIGHT_STEPS;
}

/* It is taken to run straight at the player, while nothing stands between them. */
static double risk_of_chaser(const Situation *situation, const Guess *guess, const Course *course) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  const GuardDef *def = &patrol->def.guards.items[guess->watcher];
  double reach = def->radius + situation->roadmap->radius;
  Segment run = {.b = guess->now};
  double risk = 0;
  for (int step = 0; step < FORESIGHT_STEPS; step++) {
    Segment way = {course->places[step], course->places[step + 1]};
    bool is_near = vec2_distance(run.b, way.a) < 2 * reach + 1;
    bool is_parted = is_near && !collision_can_touch(&patrol->collision, run.b, way.a);
    double stride = is_parted ? 0
                              : real_min(def->params.chase_speed * situation->step,
                                         vec2_distance(run.b, way.a));
    run = (Segment){run.b, vec2_along(run.b, vec2_unit(vec2_sub(way.a, run.b)), stride)};
    double gap =
        is_parted ? 2 : real_max(0, closest_approach(way, run) - reach - course->berth / 2);
    /* What is far off can still be mended, so only an early catch counts in full. */
    double urgency = 1 / (1 + 2 * step * situation->step);
    risk = real_max(risk, RISK_OF_TOUCH * urgency / (1 + 3 * gap * gap + 3 * gap));
  }
  return risk;
}

static double risk_of_touch(const Situation *situation, const Guess *guess, const Course *course) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  double reach = patrol->def.guards.items[guess->watcher].radius + situation->roadmap->radius;
  double risk = 0;
  for (int step = 0; step < FORESIGHT_STEPS; step++) {
    Segment way = {course->places[step], course->places[step + 1]};
    Segment walk = {step ? guess->guessed[step - 1].position : guess->now,
                    guess->guessed[step].position};
    double gap = closest_approach(way, walk) - reach;
    if (gap < course->berth && collision_can_touch(&patrol->collision, walk.b, way.b))
      risk = real_max(risk, weight_of(step) * RISK_OF_TOUCH *
                                (gap < 0 ? 1 : 0.2 * (1 - gap / course->berth)));
  }
  return risk;
}

static double risk_of_noise(const Situation *situation, const Guess *guess, const Course *course) {
  double hearing =
      situation->roadmap->patrol->def.guards.items[guess->watcher].params.hearing_radius;
  for (int step = 0; course->gait == GAIT_SPRINT && hearing > 0 && step < FORESIGHT_STEPS; step++)
    if (segment_point_distance((Segment){course->places[step], course->places[step + 1]},
                               guess->guessed[step].position) < hearing)
      return weight_of(step) * RISK_OF_NOISE;
  return 0;
}

static double risk_of_sight(const Situation *situation, const Guess *guess, const Course *course) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  const Persona *persona = situation->persona;
  int camera = patrol_watcher_camera(patrol, guess->watcher);
  double notice_time = camera < 0 ? patrol->def.guards.items[guess->watcher].params.notice_time
                                  : patrol->def.cameras.items[camera].params.notice_time;
  Sight sight = patrol_watcher_sight(patrol, guess->watcher);
  sight.seeks_croucher = course->gait == GAIT_CROUCH;
  Sight around = sight;
  around.range += course->berth;
  around.dark_range += course->berth;
  double cosine = sightlines_cosine(&sight);
  double edge =
      angle_direction(real_min(sight.field_of_view + BERTH_DEGREES * persona->caution, 360) / 2).x;
  double meter = guess->suspicion;
  double worst = 0;
  double lingering = 0;
  for (int step = 0; step < FORESIGHT_STEPS; step++) {
    around.eye = sight.eye = guess->guessed[step].position;
    sight.facing = guess->guessed[step].facing;
    Segment way = {course->places[step], course->places[step + 1]};
    int pieces = 1 + (int)real_min(vec2_distance(way.a, way.b) / LONGEST_PIECE, 3);
    for (int piece = 1; piece <= pieces; piece++) {
      Vec2 place = vec2_lerp(way.a, way.b, (double)piece / pieces);
      if (!sightlines_face(&around, ALL_ROUND, place))
        continue;
      double distance = vec2_distance(sight.eye, place);
      bool is_ahead = vec2_dot(vec2_sub(place, sight.eye), sight.facing) >= distance * edge;
      if ((!is_ahead && guess->is_understood) ||
          !sightlines_reach(guess->sightlines, &around, &patrol->collision, place))
        continue;
      /* A glimpse by a guard who is slow to notice costs little. */
      double seconds = situation->step / pieces;
      double fill =
          notice_time * distance > 0 ? seconds * sight.range / (notice_time * distance) : 1;
      bool is_seen = is_ahead && sightlines_face(&sight, cosine, place) &&
                     (!sight.lighting || sight_is_exposed(&sight, &patrol->collision, place));
      meter += is_seen ? fill : 0;
      double risk = is_seen
                        ? RISK_OF_SIGHTING * real_min(1, meter + 0.1)
                        : (is_ahead ? RISK_OF_NEAR_MISS : RISK_OF_SURPRISE) * real_min(1, 2 * fill);
      worst = real_max(worst, weight_of(step) * risk);
      lingering += risk * seconds;
    }
  }
  return worst + LINGERING_SHARE * lingering;
}

/* Of going along a way for some seconds, and then standing. It counts no further than `enough`. */
static Risk imagine(const Situation *situation, const Way *way, Gait gait, double seconds,
                    double enough) {
  const PatrolWorld *patrol = situation->roadmap->patrol;
  double speed = seconds > 0 ? gait_speed(&patrol->def.player.params, gait) : 0;
  Course course = {.gait = gait,
                   .berth = BERTH_METRES * situation->persona->caution + speed * BERTH_SECONDS};
  Box ground = box_empty();
  for (int step = 0; step <= FORESIGHT_STEPS; step++) {
    bool has_stopped = step > 0 && (step - 1) * situation->step >= seconds;
    course.places[step] = has_stopped
                              ? course.places[step - 1]
                              : way_at(way, speed * real_min(step * situation->step, seconds));
    ground = box_include(ground, course.places[step]);
  }
  Risk total = {.worst_watcher = NO_INDEX};
  double worst = 0;
  for (int i = 0; i < situation->guesses->count && total.risk <= enough; i++) {
    const Guess *guess = &situation->guesses->items[i];
    if (!guess->is_chasing && !box_overlaps(guess->reach, box_grow(ground, course.berth)))
      continue;
    double risk = guess->is_chasing ? risk_of_chaser(situation, guess, &course) : 0;
    if (!guess->is_chasing && patrol_watcher_camera(patrol, guess->watcher) < 0)
      risk = risk_of_touch(situation, guess, &course) +
             (guess->is_watching ? risk_of_noise(situation, guess, &course) : 0);
    if (!guess->is_chasing && guess->is_watching)
      risk += risk_of_sight(situation, guess, &course);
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
  bool is_chased;
} Choosing;

static Risk consider(Choosing *best, const Way *way, Gait gait, double seconds, double bonus) {
  Risk risk = imagine(best->situation, way, gait, seconds,
                      seconds > 0 ? best->cost + bonus + NEGLIGIBLE : INFINITY);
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
  double seconds = DODGE_SECONDS * (best->is_chased ? 3 : 1);
  double reach = gait_speed(&roadmap->patrol->def.player.params, gait) * seconds;
  for (int i = 0; i < DIRECTIONS; i++) {
    Vec2 direction = angle_direction(360.0 * i / DIRECTIONS);
    double bonus = 0.1 * best->situation->eagerness * (vec2_dot(direction, onward) - 1) +
                   COMMITMENT * (vec2_dot(direction, best->situation->heading) - 1) - NEGLIGIBLE;
    if (-bonus >= best->cost)
      continue;
    Slide slide = collision_slide(&roadmap->patrol->collision, from, vec2_scale(direction, reach),
                                  roadmap->radius);
    Way way = {.count = slide.count};
    memcpy(way.points, slide.points, sizeof slide.points);
    Vec2 end = slide.points[slide.count - 1];
    if (vec2_distance(from, end) < roadmap->radius)
      continue;
    double before = best->cost;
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

  Choosing best = {.situation = situation, .cost = INFINITY, .is_chased = is_chased};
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
    consider_dodges(&best, GAIT_WALK);
    if (can_sprint && best.cost > RISK_OF_NEAR_MISS)
      consider_dodges(&best, GAIT_SPRINT);
  }
  if (!best.move.is_onward || best.move.gait != GAIT_WALK)
    best.move.held_up_by = walking.worst_watcher;
  best.move.is_cornered = is_chased && !best.move.is_onward;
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
