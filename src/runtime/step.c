/* Playing: a tick's input, the commands that join it, and its recording. */
#include "runtime/game.h"

/* A replay's reader takes no place beyond this. */
#define FARTHEST 100000.0

_Static_assert((int)PROWL_TICKS_PER_SECOND == TICKS_PER_SECOND && (int)PROWL_NONE == NO_ENTITY,
               "the header must agree with the simulation");

static double finite_or_zero(double value) {
  return isfinite(value) ? value : 0;
}

/* Nowhere, unless it is wanted and both are numbers. */
static Aim aim_if(bool is_wanted, double x, double y) {
  if (!is_wanted || !isfinite(x) || !isfinite(y))
    return (Aim){0};
  return aim_at_place(vec2(real_clamp(x, -FARTHEST, FARTHEST), real_clamp(y, -FARTHEST, FARTHEST)));
}

static Input quantise(const ProwlInput *given) {
  Input input = input_from_move(vec2(finite_or_zero(given->move_x), finite_or_zero(given->move_y)));
  input.sprint = given->sprint;
  input.crouch = given->crouch;
  input.unseen = given->unseen;
  input.use = given->use;
  input.throw_at = aim_if(given->throw_decoy, given->aim_x, given->aim_y);
  input.click = aim_if(given->shoot, given->aim_x, given->aim_y);
  input.click.actor = given->pick > 0 ? given->pick : 0;
  return input;
}

void prowl_game_step(ProwlGame *game, const ProwlInput *input) {
  Input whole = input ? quantise(input) : (Input){0};
  whole.commands = game->queue[0];
  memmove(game->queue, game->queue + 1, sizeof game->queue - sizeof(Commands));
  game->queue[MAX_QUEUED_TICKS - 1] = (Commands){0};
  bool plays = game_is_running(game);
  world_tick(game->world, whole);
  if (plays)
    recorder_add(&game->recorder, game->world, whole);
}

void prowl_game_restart(ProwlGame *game) {
  world_restore(game->world, game->first_state);
  memset(game->queue, 0, sizeof game->queue);
  game->recorder.ticks = game->recorder.run_count = 0;
}

static bool takes_commands(const ProwlGame *game) {
  return game->mode->has_trigger && game_is_running(game);
}

bool prowl_game_place_player(ProwlGame *game, double x, double y) {
  Aim place = aim_if(takes_commands(game), x, y);
  if (place.has_place)
    game->queue[0].place = place;
  return place.has_place;
}

bool prowl_game_make_noise(ProwlGame *game, double x, double y, double loudness) {
  Aim place = aim_if(takes_commands(game) && loudness >= 0, x, y);
  for (int i = 0; place.has_place && i < MAX_QUEUED_TICKS; i++)
    if (!game->queue[i].noise.has_place) {
      game->queue[i].noise = place;
      game->queue[i].loudness = loudness_from_factor(loudness);
      return true;
    }
  return false;
}

bool prowl_game_fire_trigger(ProwlGame *game, int32_t id, int index) {
  bool exists =
      takes_commands(game) && index >= 0 && game->mode->has_trigger(game->world, id, index);
  for (int i = 0; exists && i < MAX_QUEUED_TICKS; i++)
    if (!game->queue[i].trigger) {
      game->queue[i].trigger = index + 1;
      game->queue[i].trigger_owner = id;
      return true;
    }
  return false;
}

bool prowl_game_record(ProwlGame *game, int32_t max_ticks) {
  if (game->world->status->tick > 0 || max_ticks <= 0 || max_ticks > PROWL_MAX_RECORDED_TICKS)
    return false;
  recorder_clear(&game->recorder);
  game->recorder = recorder_new(max_ticks, game->world);
  return true;
}

static size_t write_replay(const ProwlGame *game, TextWriter out) {
  recorder_write_replay(&game->recorder, game->catalogue.seed,
                        catalogue_text(&game->catalogue, game->catalogue.level_hash), &out);
  return out.length + 1;
}

size_t prowl_game_replay(const ProwlGame *game, char *buffer, size_t size) {
  if (!game->recorder.capacity)
    return 0;
  size_t needed = write_replay(game, (TextWriter){0});
  if (buffer && size >= needed)
    write_replay(game, (TextWriter){.buffer = buffer, .size = size});
  return needed;
}
