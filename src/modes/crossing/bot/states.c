#include "modes/crossing/bot/states.h"

PuzzleState state_of(const CrossingWorld *world) {
  return (PuzzleState){crossing_count_side(world, SIDE_START), world->ferry->side};
}

static gboolean state_is_safe(const Puzzle *puzzle, PuzzleState state) {
  return party_is_safe(state.waiting) &&
         party_is_safe(party_without(puzzle->everyone, state.waiting));
}

gboolean state_is_goal(const Puzzle *puzzle, PuzzleState state) {
  return state.waiting.priests == 0 && (puzzle->goal == GOAL_PRIESTS || state.waiting.devils == 0);
}

/* Who is on the boat's side. */
static Party state_at_the_boat(const Puzzle *puzzle, PuzzleState state) {
  return state.boat == SIDE_START ? state.waiting : party_without(puzzle->everyone, state.waiting);
}

PuzzleState state_after(PuzzleState state, Party load) {
  int sign = state.boat == SIDE_START ? 1 : -1;
  return (PuzzleState){
      party_without(state.waiting, (Party){sign * load.priests, sign * load.devils}), !state.boat};
}

gboolean state_next_load(const Puzzle *puzzle, PuzzleState state, Party *load) {
  Party at_hand = state_at_the_boat(puzzle, state);
  do {
    if (load->devils < at_hand.devils && party_size(*load) < puzzle->seats)
      load->devils++;
    else if (load->priests < MIN(at_hand.priests, puzzle->seats))
      *load = (Party){load->priests + 1, 0};
    else
      return FALSE;
  } while ((puzzle->safe_boat && !party_is_safe(*load)) ||
           !state_is_safe(puzzle, state_after(state, *load)));
  return TRUE;
}

static gboolean is_start(const Puzzle *puzzle, PuzzleState state) {
  return state.boat == SIDE_START && party_size(state.waiting) == party_size(puzzle->everyone);
}

static void visit(Distances *distances, GArray *queue, PuzzleState state, int crossings) {
  distances->crossings[state.waiting.priests][state.waiting.devils][state.boat] = (gint16)crossings;
  g_array_append_val(queue, state);
}

/* Breadth first. A crossing can be undone by its own load, so the direction doesn't matter. */
static Distances breadth_first(const Puzzle *puzzle,
                               gboolean (*is_source)(const Puzzle *, PuzzleState)) {
  Distances distances;
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(PuzzleState));
  memset(&distances, UNREACHABLE, sizeof distances);
  for (int priests = 0; priests <= puzzle->everyone.priests; priests++)
    for (int devils = 0; devils <= puzzle->everyone.devils; devils++)
      for (Side boat = SIDE_START; boat <= SIDE_FAR; boat++) {
        PuzzleState state = {{priests, devils}, boat};
        if (is_source(puzzle, state) && state_is_safe(puzzle, state))
          visit(&distances, queue, state, 0);
      }
  for (guint next = 0; next < queue->len; next++) {
    PuzzleState state = g_array_index(queue, PuzzleState, next);
    for (Party load = {0, 0}; state_next_load(puzzle, state, &load);)
      if (distances_get(&distances, state_after(state, load)) == UNREACHABLE)
        visit(&distances, queue, state_after(state, load), distances_get(&distances, state) + 1);
  }
  return distances;
}

Distances distances_from_start(const Puzzle *puzzle) {
  return breadth_first(puzzle, is_start);
}
Distances distances_to_goal(const Puzzle *puzzle) {
  return breadth_first(puzzle, state_is_goal);
}

Party state_best_load(const Puzzle *puzzle, const Distances *to_goal, PuzzleState state,
                      Party aboard) {
  Party best = {0, 0};
  int fewest_hops = G_MAXINT;
  for (Party load = {0, 0}; state_next_load(puzzle, state, &load);) {
    int hops = ABS(load.priests - aboard.priests) + ABS(load.devils - aboard.devils);
    if (distances_get(to_goal, state_after(state, load)) == distances_get(to_goal, state) - 1 &&
        hops < fewest_hops) {
      best = load;
      fewest_hops = hops;
    }
  }
  return best;
}
