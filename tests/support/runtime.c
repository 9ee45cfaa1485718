#include "support/runtime.h"

void runtime_step(ProwlGame *game, Input input) {
  Vec2 aim = aim_place(input.click.has_place ? input.click : input.throw_at);
  prowl_game_step(game, &(ProwlInput){.move_x = (double)input.x / INPUT_FULL,
                                      .move_y = (double)input.y / INPUT_FULL,
                                      .aim_x = aim.x,
                                      .aim_y = aim.y,
                                      .pick = input.click.actor,
                                      .sprint = input.sprint,
                                      .crouch = input.crouch,
                                      .unseen = input.unseen,
                                      .use = input.use,
                                      .throw_decoy = input.throw_at.has_place,
                                      .shoot = input.click.has_place});
}

static bool one_in(GRand *rand, int odds) {
  return g_rand_int_range(rand, 0, odds) == 0;
}

void runtime_play_at_random(ProwlGame *game, GRand *rand, int ticks) {
  ProwlInput input = {.move_x = g_rand_double_range(rand, -1.2, 1.2),
                      .move_y = g_rand_double_range(rand, -1.2, 1.2),
                      .sprint = one_in(rand, 3),
                      .crouch = one_in(rand, 4),
                      .unseen = !one_in(rand, 4)};
  for (int tick = 0; tick < ticks; tick++) {
    ProwlEntity entity =
        prowl_game_entity(game, g_rand_int_range(rand, 0, prowl_game_entity_count(game)));
    input.aim_x = entity.position.x + g_rand_double_range(rand, -1, 1);
    input.aim_y = entity.position.y + g_rand_double_range(rand, -1, 1);
    input.use = one_in(rand, 8);
    input.throw_decoy = one_in(rand, 20);
    input.shoot = one_in(rand, 20);
    input.pick = one_in(rand, 8) ? g_rand_int_range(rand, -1, 9) : 0;
    if (one_in(rand, 12))
      prowl_game_place_player(game, input.aim_x, input.aim_y);
    if (one_in(rand, 12))
      prowl_game_make_noise(game, input.aim_x, input.aim_y, g_rand_double_range(rand, 0, 3));
    if (one_in(rand, 4))
      prowl_game_fire_trigger(game, entity.id, g_rand_int_range(rand, 0, 2));
    prowl_game_step(game, &input);
  }
}

char *runtime_replay_text(const ProwlGame *game) {
  size_t size = prowl_game_replay(game, NULL, 0);
  char *text = g_malloc(size);
  prowl_game_replay(game, text, size);
  return text;
}
