#include "modes/crossing/bot/states.h"

Stand stand_of(const CrossingWorld *world) {
  return (Stand){crossing_count_side(world, SIDE_START), world->ferry->side};
}

static gboolean stand_is_safe(const Puzzle *puzzle, Stand stand) {
  return party_is_safe(stand.waiting) &&
         party_is_safe(party_without(puzzle->everyone, stand.waiting));
}

gboolean stand_is_goal(const Puzzle *puzzle, Stand stand) {
  return stand.waiting.priests == 0 && (puzzle->goal == GOAL_PRIESTS || stand.waiting.devils == 0);
}

/* Who is on the boat's side. */
static Party stand_at_the_boat(const Puzzle *puzzle, Stand stand) {
  return stand.boat == SIDE_START ? stand.waiting : party_without(puzzle->everyone, stand.waiting);
}

Stand stand_after(Stand stand, Party load) {
  int sign = stand.boat == SIDE_START ? 1 : -1;
  return (Stand){party_without(stand.waiting, (Party){sign * load.priests, sign * load.devils}),
                 !stand.boat};
}

gboolean stand_next_load(const Puzzle *puzzle, Stand stand, Party *load) {
  Party at_hand = stand_at_the_boat(puzzle, stand);
  do {
    if (load->devils < at_hand.devils && party_size(*load) < puzzle->seats)
      load->devils++;
    else if (load->priests < MIN(at_hand.priests, puzzle->seats))
      *load = (Party){load->priests + 1, 0};
    else
      return FALSE;
  } while ((puzzle->safe_boat && !party_is_safe(*load)) ||
           !stand_is_safe(puzzle, stand_after(stand, *load)));
  return TRUE;
}

static gboolean is_start(const Puzzle *puzzle, Stand stand) {
  return stand.boat == SIDE_START && party_size(stand.waiting) == party_size(puzzle->everyone);
}

static void reach(Distances *distances, GArray *queue, Stand stand, int crossings) {
  distances->crossings[stand.waiting.priests][stand.waiting.devils][stand.boat] = (gint16)crossings;
  g_array_append_val(queue, stand);
}

/* Breadth first. A crossing can be undone by its own load, so the direction doesn't matter. */
static Distances spread(const Puzzle *puzzle, gboolean (*is_source)(const Puzzle *, Stand)) {
  Distances distances;
  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Stand));
  memset(&distances, NO_WAY, sizeof distances);
  for (int priests = 0; priests <= puzzle->everyone.priests; priests++)
    for (int devils = 0; devils <= puzzle->everyone.devils; devils++)
      for (Side boat = SIDE_START; boat <= SIDE_FAR; boat++) {
        Stand stand = {{priests, devils}, boat};
        if (is_source(puzzle, stand) && stand_is_safe(puzzle, stand))
          reach(&distances, queue, stand, 0);
      }
  for (guint next = 0; next < queue->len; next++) {
    Stand stand = g_array_index(queue, Stand, next);
    for (Party load = {0, 0}; stand_next_load(puzzle, stand, &load);)
      if (distances_get(&distances, stand_after(stand, load)) == NO_WAY)
        reach(&distances, queue, stand_after(stand, load), distances_get(&distances, stand) + 1);
  }
  return distances;
}

Distances distances_from_start(const Puzzle *puzzle) {
  return spread(puzzle, is_start);
}
Distances distances_to_goal(const Puzzle *puzzle) {
  return spread(puzzle, stand_is_goal);
}

Party stand_best_load(const Puzzle *puzzle, const Distances *to_goal, Stand stand, Party aboard) {
  Party best = {0, 0};
  int fewest_hops = G_MAXINT;
  for (Party load = {0, 0}; stand_next_load(puzzle, stand, &load);) {
    int hops = ABS(load.priests - aboard.priests) + ABS(load.devils - aboard.devils);
    if (distances_get(to_goal, stand_after(stand, load)) == distances_get(to_goal, stand) - 1 &&
        hops < fewest_hops) {
      best = load;
      fewest_hops = hops;
    }
  }
  return best;
}
