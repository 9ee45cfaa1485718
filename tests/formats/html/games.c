#include "formats/html/games.h"

#include "support/levels.h"

World *build_world(const Level *level, const Replay *replay) {
  PlayOptions options = replay_options(replay);
  World *world = game_of(level->mode)->build(level, &options, NULL);
  g_assert_nonnull(world);
  return world;
}

Level *stealth_level(void) {
  return test_level(
      "'rules': {'throws': 5, 'dark': true},"
      "'triggers': [{'on': 'start', 'do': 'show-message', 'text': 'Keep to the dark, and mind the "
      "guards. They see farther than you think.'}],",
      "{'id': 1, 'kind': 'player', 'position': [0, 0]},"
      "{'id': 2, 'kind': 'switch', 'position': [0, 1], 'triggers': [{'do': 'add-score'}]},"
      "{'id': 3, 'kind': 'wall', 'points': [[-9, 9], [-8, 9]], 'barrier': 'low'},"
      "{'id': 4, 'kind': 'treasure', 'position': [-9, -9]},"
      "{'id': 5, 'kind': 'exit', 'points': [[9, -9], [9, -8], [8, -8]]}");
}
