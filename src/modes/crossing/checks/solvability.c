#include "modes/crossing/checks/solvability.h"

#include "modes/crossing/bot/autoplay.h"

/* No run is quicker: the boat's journeys, and the ups and downs of those who must cross. */
static double least_ticks(const CrossingDef *def, int crossings) {
  const Puzzle *puzzle = &def->puzzle;
  int travellers =
      puzzle->goal == GOAL_EVERYONE ? party_size(puzzle->everyone) : puzzle->everyone.priests;
  double metres = crossings * vec2_distance(def->moorings[SIDE_START], def->moorings[SIDE_FAR]) +
                  travellers * 4 * HOP_HEIGHT;
  return floor(metres / def->params.speed * TICKS_PER_SECOND);
}

Solvability crossing_solvability(const CrossingWorld *start, Deadline deadline) {
  const CrossingDef *def = &start->def;
  Distances to_goal = distances_to_goal(&def->puzzle);
  int crossings = distances_get(&to_goal, state_of(start));
  if (!party_is_safe(def->puzzle.everyone))
    return (Solvability){.code = "lost-from-the-start",
                         .is_proved_lost = TRUE,
                         .sentence = g_strdup(_("Devils outnumber the priests from the start"))};
  if (crossings == UNREACHABLE)
    return (Solvability){.code = "no-solution",
                         .is_proved_lost = TRUE,
                         .sentence =
                             g_strdup(_("No order of crossings gets the priests over safely"))};

  double least = least_ticks(def, crossings);
  g_autoptr(GArray) run = least < LIMIT_REPLAY_TICKS ? autoplay_play(start, deadline) : NULL;
  double seconds = (run ? run->len : least) / TICKS_PER_SECOND;
  if (autoplay_is_in_time(start, run ? run->len : G_MAXINT32))
    return (Solvability){.sentence = g_strdup_printf(
                             ngettext("The best solution takes %d crossing and %.1f s",
                                      "The best solution takes %d crossings and %.1f s", crossings),
                             crossings, seconds)};
  return (Solvability){
      .code = "countdown-too-short",
      .is_proved_lost = !autoplay_is_in_time(start, (gint64)least),
      .sentence = g_strdup_printf(
          ngettext(
              "The best solution takes %d crossing and %.1f s, which doesn’t fit the countdown",
              "The best solution takes %d crossings and %.1f s, which doesn’t fit the countdown",
              crossings),
          crossings, seconds)};
}
