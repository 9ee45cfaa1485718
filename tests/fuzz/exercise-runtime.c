#include "fuzz/exercise-runtime.h"

#include "runtime/container.h"
#include "support/runtime.h"

enum { TICKS = 20, MAX_ASKED = 12 };

/* Reads all that the library points at, and one thing beyond each end of each list. */
static double ask_everything(ProwlGame *game) {
  double sum = (double)strlen(prowl_game_status(game).reason) +
               (double)strlen(prowl_game_info(game).briefing);
  for (int i = -1; i <= prowl_game_entity_count(game); i++) {
    ProwlEntity entity = prowl_game_entity(game, i);
    sum += (double)(strlen(entity.kind) + strlen(entity.name) + strlen(entity.type) +
                    strlen(entity.key));
    sum += entity.point_count ? entity.points[entity.point_count - 1].x : 0;
    sum += (double)strlen(prowl_game_property(game, i, entity.property_count - 1).text);
    sum += (double)strlen(prowl_game_find_member(game, i, "route").text);
  }
  for (int i = -1; i < MAX_ASKED; i++) {
    ProwlActor actor = prowl_game_actor(game, i, 0.5);
    sum += actor.position.x + actor.facing.y + (double)strlen(actor.state) +
           (double)strlen(prowl_game_event(game, i).text);
    sum += prowl_game_door(game, i).entity + prowl_game_light(game, i).radius +
           prowl_game_pickup(game, i).entity;
    sum += prowl_game_cone(game, i, 0.5).corner_count + prowl_game_light_pool(game, i).corner_count;
  }
  return sum;
}

gboolean exercise_runtime_file(GBytes *input) {
  gsize size = g_bytes_get_size(input);
  g_autofree guint8 *file = g_memdup2(g_bytes_get_data(input, NULL), size);
  if (size >= CONTAINER_HEADER_SIZE)
    container_seal(RUNTIME_MAGIC, file, size);
  ProwlError error;
  g_autoptr(ProwlGame) game = prowl_game_open(file, size, &error);
  if (!game) {
    g_assert_true(error.code != PROWL_OK && g_str_has_prefix(error.message, "it "));
    return FALSE;
  }
  g_autoptr(GRand) rand = g_rand_new_with_seed(g_bytes_hash(input));
  uint64_t first_hash = prowl_game_hash(game);
  g_assert_true(prowl_game_record(game, TICKS));
  runtime_play_at_random(game, rand, TICKS);
  runtime_play_at_random(game, rand, TICKS);
  g_assert_true(isfinite(ask_everything(game)));
  g_free(runtime_replay_text(game));
  prowl_game_restart(game);
  g_assert_cmphex(prowl_game_hash(game), ==, first_hash);
  return TRUE;
}
