#include "modes/crossing/bot/autoplay.h"

/* The figure of a kind, aboard or ashore at the boat's side, whose hop is the shortest. */
static int nearest(const CrossingWorld *self, gboolean is_priest, gboolean is_aboard) {
  Side side = self->ferry->side;
  int best = NOBODY;
  double least = INFINITY;
  for (int body = FIRST_FIGURE; body < self->world.actor_count; body++) {
    double way = vec2_distance(crossing_place(self, body, side), self->def.moorings[side]);
    if (crossing_is_priest(self, body) == is_priest && self->figures[body].side == (int)side &&
        (self->figures[body].seat != ASHORE) == is_aboard && way < least) {
      best = body;
      least = way;
    }
  }
  return best;
}

static int next_click(const CrossingWorld *self, const Distances *to_goal) {
  const Puzzle *puzzle = &self->def.puzzle;
  Party aboard = crossing_count_aboard(self);
  gboolean has_arrived = state_is_goal(puzzle, state_of(self));
  Party surplus =
      has_arrived ? aboard
                  : party_without(aboard, state_best_load(puzzle, to_goal, state_of(self), aboard));
  if (surplus.priests > 0 || surplus.devils > 0)
    return nearest(self, surplus.priests > 0, TRUE);
  if (surplus.priests < 0 || surplus.devils < 0)
    return nearest(self, surplus.priests < 0, FALSE);
  return has_arrived ? NOBODY : BOAT;
}

static gboolean is_running(const CrossingWorld *self) {
  return self->world.status->verdict.outcome == OUTCOME_RUNNING &&
         self->world.status->tick < LIMIT_REPLAY_TICKS;
}

static CrossingWorld *copy_without_countdown(const CrossingWorld *world) {
  CrossingWorld *copy = crossing_world_copy(world);
  copy->def.params.time_limit = 0;
  return copy;
}

GArray *autoplay_play(const CrossingWorld *world, Deadline deadline) {
  CrossingWorld *trial = copy_without_countdown(world);
  Distances to_goal = distances_to_goal(&world->def.puzzle);
  g_autoptr(GArray) inputs = g_array_new(FALSE, FALSE, sizeof(Input));
  while (is_running(trial) && distances_get(&to_goal, state_of(trial)) != UNREACHABLE &&
         !deadline_has_passed(deadline)) {
    Input input = {.click.actor =
                       trial->ferry->mover == NOBODY ? next_click(trial, &to_goal) + 1 : 0};
    world_tick(&trial->world, input);
    g_array_append_val(inputs, input);
  }
  gboolean has_won = trial->world.status->verdict.outcome == OUTCOME_WON;
  world_free(&trial->world);
  return has_won ? g_steal_pointer(&inputs) : NULL;
}

gboolean autoplay_is_in_time(const CrossingWorld *world, gint64 ticks) {
  int limit = crossing_tick_limit(&world->def);
  return !limit || world->world.status->tick + ticks < limit;
}

static char *name_party(Party party) {
  g_autofree char *priests =
      g_strdup_printf(ngettext("%d priest", "%d priests", party.priests), party.priests);
  g_autofree char *devils =
      g_strdup_printf(ngettext("%d devil", "%d devils", party.devils), party.devils);
  if (party.priests && party.devils)
    /* Translators: as in "2 priests and 1 devil". */
    return g_strdup_printf(_("%s and %s"), priests, devils);
  return g_strdup(party.priests ? priests : devils);
}

/* A crossing that is under way can't be changed, so the hint is for the one after it. */
static char *hint_for(const CrossingWorld *self) {
  const Puzzle *puzzle = &self->def.puzzle;
  Distances to_goal = distances_to_goal(puzzle);
  Party aboard = crossing_count_aboard(self);
  PuzzleState state =
      self->ferry->mover == BOAT ? state_after(state_of(self), aboard) : state_of(self);
  int left = distances_get(&to_goal, state);
  if (left == 0)
    return g_strdup(_("Land the passengers"));
  g_autofree char *load = name_party(state_best_load(puzzle, &to_goal, state, aboard));
  return g_strdup_printf(
      state.boat == SIDE_START
          ? ngettext("Take %s over. %d crossing to go.", "Take %s over. %d crossings to go.", left)
          : ngettext("Bring %s back. %d crossing to go.", "Bring %s back. %d crossings to go.",
                     left),
      load, left);
}

Advice autoplay_advise(const World *world, GCancellable *cancellable) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  GArray *inputs = autoplay_play(self, deadline_on_cancel(cancellable));
  if (!inputs)
    return (Advice){g_strdup(_("There is no solution from here")), NULL};
  g_autofree char *hint = hint_for(self);
  return (Advice){
      g_strjoin("\n", hint,
                autoplay_is_in_time(self, inputs->len) ? NULL : _("The countdown will end first."),
                NULL),
      inputs};
}
