/* Walks north for two seconds in the level on standard input, and tells what happens. */
#include <inttypes.h>
#include <prowl/prowl.h>
#include <stdio.h>

int main(void) {
  static char bytes[1 << 20];
  ProwlError error;
  ProwlGame *game = prowl_game_open(bytes, fread(bytes, 1, sizeof bytes, stdin), &error);
  if (!game) {
    fprintf(stderr, "standard input: %s\n", error.message);
    return 1;
  }

  ProwlInput input = {.move_y = 1};
  for (int tick = 0; tick < 2 * PROWL_TICKS_PER_SECOND; tick++) {
    prowl_game_step(game, &input);
    for (int i = 0; i < prowl_game_event_count(game); i++) {
      ProwlEvent event = prowl_game_event(game, i);
      printf("%s: %s\n", event.name, prowl_game_entity(game, event.entity).name);
    }
  }
  ProwlActor player = prowl_game_actor(game, 0, 1);
  printf("at %.1f, %.1f\n", player.position.x, player.position.y);
  printf("hash %016" PRIx64 "\n", prowl_game_hash(game));
  prowl_game_close(game);
  return 0;
}
