#include "modes/patrol/playtesters/playtester.h"

#include "base/angle.h"
#include "modes/patrol/playtesters/hands.h"
#include "modes/patrol/sim/using.h"

enum {
  LONGEST_RUN = 20 * 60 * TICKS_PER_SECOND,
  GIVE_UP_TICKS = 90 * TICKS_PER_SECOND, /* with no goal met and no new ground */
  SURVEY_TICKS = 42,
  RETHINK_TICKS = 120,                /* of being held up */
  THROW_TICKS = 7 * TICKS_PER_SECOND, /* the same */
  RELIEF_TICKS = 40,                  /* that each new node takes off their frustration */
  STUCK_TICKS = TICKS_PER_SECOND,
};

#define USUAL_EAGERNESS 0.2
#define CRUMB_SPACING 1.0

typedef struct {
  PatrolWorld *patrol;
  Roadmap *roadmap;
  Persona persona;
  Eyes *eyes;
  Wayfinder wayfinder;
  Hands hands;
  GuessList guesses;
  ARRAY(Vec2) crumbs; /* the way that they came */
  TestRun *run;
  int32_t progress_tick, survey_tick, flight_tick;
  int frustration, held_since_rethink, held_since_throw; /* in ticks */
  Vec2 last_place;
  int32_t moved_tick;
} Playtester;

static Way way_back(Playtester *self, Vec2 from) {
  while (self->crumbs.count > 1 &&
         vec2_distance(self->crumbs.items[self->crumbs.count - 2], from) < CRUMB_SPACING)
    self->crumbs.count--;
  if (!self->crumbs.count ||
      vec2_distance(self->crumbs.items[self->crumbs.count - 1], from) >= CRUMB_SPACING)
    array_push(&self->crumbs, from);
  Way way = {{from}, 1};
  for (int i = self->crumbs.count - 2; i >= 0 && way.count < MAX_WAY_POINTS / 2; i--)
    way.points[way.count++] = self->crumbs.items[i];
  return way;
}

/* The HUD shows a timed switch's countdown. */
static bool is_hurried(const PatrolWorld *patrol) {
  return *patrol->next_due_tick;
}

/* At their switch, or at a door that is shut across their way. */
static bool wants_to_use(const Playtester *self, const Way *onward) {
  const PatrolWorld *patrol = self->patrol;
  Goal goal = self->wayfinder.goal;
  Usable usable = using_find(patrol, onward->points[0]);
  if (usable.type == USABLE_SWITCH)
    return self->wayfinder.has_goal && goal.kind == GOAL_USE && goal.index == usable.index;
  if (usable.type != USABLE_DOOR || patrol->door_open[usable.index])
    return false;
  for (int i = 1; i < MIN(onward->count, 4); i++)
    if (segment_distance((Segment){onward->points[i - 1], onward->points[i]},
                         patrol->def.doors.items[usable.index].line) < self->roadmap->radius)
      return true;
  return false;
}

static void take_stock(Playtester *self, Move move, int32_t tick) {
  if (self->wayfinder.new_ground)
    self->progress_tick = tick;
  self->frustration =
      MAX(0, self->frustration + GLANCE_TICKS - RELIEF_TICKS * self->wayfinder.new_ground -
                 (move.held_up_by == NO_INDEX && move.is_onward ? GLANCE_TICKS / 2 : 0));
  self->held_since_throw *= !self->wayfinder.new_ground;
  self->wayfinder.new_ground = 0;
  if (move.held_up_by == NO_INDEX)
    return;
  test_run_note_id(self->run->involved, patrol_watcher_id(self->patrol, move.held_up_by));
  if (move.is_cornered && tick >= self->flight_tick) {
    self->flight_tick = tick + SURVEY_TICKS;
    wayfinder_go_round(&self->wayfinder, &self->guesses);
  }
  if (move.is_onward || move.is_cornered)
    return;
  self->held_since_throw += GLANCE_TICKS;
  self->held_since_rethink += GLANCE_TICKS;
  if (self->held_since_rethink >= RETHINK_TICKS + self->frustration / 4) {
    self->held_since_rethink = 0;
    wayfinder_rethink(&self->wayfinder);
  }
}

/* Someone who is caught on a corner tries another key. */
static void work_loose(Playtester *self, Move *move, Vec2 place, int32_t tick) {
  if (!move->moves || vec2_distance(place, self->last_place) > self->roadmap->radius / 2) {
    self->last_place = place;
    self->moved_tick = tick;
  } else if (tick - self->moved_tick >
             STUCK_TICKS * (self->patrol->def.player.controls == CONTROLS_TANK ? 3 : 1)) {
    move->towards = vec2_add(place, angle_direction(rng_real(&self->persona.rng, 0, 360)));
  }
}

static void decide(Playtester *self, int32_t tick) {
  Persona *persona = &self->persona;
  Pose from = hands_expect(&self->hands, self->roadmap, persona);
  double step = persona->foresight / FORESIGHT_STEPS;
  eyes_guess(self->eyes, persona, tick - persona->perception_ticks,
             (persona->perception_ticks + persona->max_hand_ticks / 2.0) / TICKS_PER_SECOND, step,
             &self->guesses);
  if (tick >= self->survey_tick) {
    self->survey_tick = tick + SURVEY_TICKS;
    wayfinder_survey(&self->wayfinder, &self->guesses);
  }
  const Way *onward = wayfinder_find_way(&self->wayfinder, from.position);
  Way back = way_back(self, from.position);
  double impatience = self->frustration / (persona->patience * TICKS_PER_SECOND);
  Situation situation = {
      .roadmap = self->roadmap,
      .persona = persona,
      .guesses = &self->guesses,
      .onward = onward,
      .back = &back,
      .step = step,
      .eagerness = USUAL_EAGERNESS / persona->caution + impatience * impatience,
      .is_hurried = is_hurried(self->patrol),
      .heading = vec2_unit(vec2_sub(from.position, self->patrol->player->body.position))};
  Move move = tactics_choose(&situation);
  work_loose(self, &move, from.position, tick);
  Input input = hands_steer(&self->hands, self->roadmap, from, move);
  input.use = (move.is_onward || !move.moves) && wants_to_use(self, onward);
  Vec2 aim = {0, 0};
  if (self->held_since_throw >= THROW_TICKS && !move.moves && move.held_up_by != NO_INDEX &&
      persona->uses_tools && patrol_throws_left(self->patrol) > 0) {
    self->held_since_throw = 0;
    if (tactics_aim_decoy(&situation, move.held_up_by, &aim))
      input.throw_at = aim_at_place(aim);
  }
  hands_reach_for(&self->hands, persona, tick, input);
  take_stock(self, move, tick);
}

void playtester_observe(TestRun *run, const World *world) {
  for (const Event *event = world->events.items; event < world->events.items + world->events.count;
       event++) {
    bool is_spotted = g_str_equal(event->name, EVENT_PLAYER_SPOTTED);
    bool is_caught = g_str_equal(event->name, EVENT_PLAYER_CAUGHT);
    if (is_spotted)
      g_array_append_vals(run->sightings, (&(Sighting){event->entity, run->end}), 1);
    if (is_caught)
      run->caught_by = event->entity;
    if (is_spotted || is_caught || g_str_equal(event->name, EVENT_GUARD_SUSPICIOUS) ||
        g_str_equal(event->name, EVENT_NOISE_HEARD))
      test_run_note_id(run->involved, event->entity);
    if (g_str_equal(event->name, EVENT_AREA_ENTERED))
      test_run_note_id(run->entered, event->entity);
  }
}

void playtester_play(PatrolWorld *patrol, Roadmap *roadmap, SearchMonitor *monitor, Persona persona,
                     TestRun *run) {
  Playtester self = {.patrol = patrol,
                     .roadmap = roadmap,
                     .persona = persona,
                     .eyes = eyes_new(patrol),
                     .run = run};
  self.wayfinder = wayfinder_new(roadmap, monitor, &self.persona);
  /* Nobody sets off at the very start, and no two at the same moment of the patrols. */
  int32_t first_tick =
      persona.perception_ticks + rng_int(&self.persona.rng, 0, 3 * TICKS_PER_SECOND);
  for (int32_t tick = 0; run->outcome == OUTCOME_RUNNING && tick < LONGEST_RUN &&
                         tick - self.progress_tick < GIVE_UP_TICKS;
       tick++) {
    if (tick % GLANCE_TICKS == 0)
      eyes_glance(self.eyes);
    if (tick >= first_tick && (tick - persona.perception_ticks) % GLANCE_TICKS == 0 &&
        !self.hands.is_busy)
      decide(&self, tick);
    test_run_play(run, &patrol->world, hands_take_input(&self.hands, tick));
    playtester_observe(run, &patrol->world);
    if (wayfinder_note_tick(&self.wayfinder) && self.wayfinder.goal.purpose >= PURPOSE_NEEDED)
      self.progress_tick = tick;
    if (tick % TICKS_PER_SECOND == 0 && search_monitor_should_stop(monitor))
      break;
  }
  eyes_free(self.eyes);
  wayfinder_clear(&self.wayfinder);
  array_free(&self.guesses);
  array_free(&self.crumbs);
}
