/* A save is the game's memory as it lies: a Preamble, the world's state, and the recording. */
#include "base/hash.h"
#include "runtime/container.h"
#include "runtime/error.h"
#include "runtime/game.h"

typedef struct {
  uint64_t layout, file_checksum;
  int32_t ticks, run_count; /* of the recording */
  Commands queue[MAX_QUEUED_TICKS];
} Preamble;

/* Differs between libraries that would read each other's memory wrongly. */
static uint64_t layout_of_library(void) {
  uint64_t hash = hash_int(hash_int(0, RULES_VERSION), sizeof(RecordedRun));
  for (const char *letter = prowl_version(); *letter; letter++)
    hash = hash_int(hash, *letter);
  return hash;
}

static size_t hashes_size(const Preamble *preamble) {
  return preamble->ticks ? recorder_hashes_size(preamble->ticks) : 0;
}

static size_t body_size(const ProwlGame *game, const Preamble *preamble) {
  return sizeof *preamble + game->world->state_size + preamble->run_count * sizeof(RecordedRun) +
         hashes_size(preamble);
}

size_t prowl_game_save(const ProwlGame *game, void *buffer, size_t size) {
  Preamble preamble = {.layout = layout_of_library(),
                       .file_checksum = game->file_checksum,
                       .ticks = game->recorder.ticks,
                       .run_count = game->recorder.run_count};
  memcpy(preamble.queue, game->queue, sizeof game->queue);
  size_t needed = CONTAINER_HEADER_SIZE + body_size(game, &preamble);
  if (!buffer || size < needed)
    return needed;

  uint8_t *state = (uint8_t *)buffer + CONTAINER_HEADER_SIZE + sizeof preamble;
  uint8_t *runs = state + game->world->state_size;
  size_t runs_size = preamble.run_count * sizeof(RecordedRun);
  memcpy(state - sizeof preamble, &preamble, sizeof preamble);
  world_save(game->world, state);
  if (preamble.ticks) {
    memcpy(runs, game->recorder.runs, runs_size);
    memcpy(runs + runs_size, game->recorder.hashes, hashes_size(&preamble));
  }
  container_seal(SAVE_MAGIC, buffer, needed);
  return needed;
}

static bool read_preamble(const ProwlGame *game, const Container *container, Preamble *preamble,
                          ProwlError *error) {
  bool has_one = container->body_size >= sizeof *preamble;
  if (has_one)
    memcpy(preamble, container->body, sizeof *preamble);
  bool is_ours = has_one && preamble->layout == layout_of_library();
  if (is_ours && preamble->file_checksum != game->file_checksum) {
    error_set(error, PROWL_ERROR_MISMATCH,
              "it was saved in another level, or in another export of this one");
    return false;
  }
  if (is_ours && preamble->run_count >= 0 && preamble->run_count <= preamble->ticks &&
      body_size(game, preamble) == container->body_size)
    return true;
  error_set(error, PROWL_ERROR_MISMATCH, "it was saved by another version of libprowl");
  return false;
}

bool prowl_game_restore(ProwlGame *game, const void *bytes, size_t size, ProwlError *error) {
  Container container;
  Preamble preamble;
  if (!container_open(SAVE_MAGIC, bytes, size, &container, error) ||
      !read_preamble(game, &container, &preamble, error))
    return false;

  const uint8_t *state = container.body + sizeof preamble;
  const uint8_t *runs = state + game->world->state_size;
  size_t runs_size = preamble.run_count * sizeof(RecordedRun);
  prowl_game_restart(game);
  world_restore(game->world, state);
  memcpy(game->queue, preamble.queue, sizeof game->queue);
  if (preamble.ticks && preamble.ticks <= game->recorder.capacity) {
    game->recorder.ticks = preamble.ticks;
    game->recorder.run_count = preamble.run_count;
    memcpy(game->recorder.runs, runs, runs_size);
    memcpy(game->recorder.hashes, runs + runs_size, hashes_size(&preamble));
  }
  error_set(error, PROWL_OK, "");
  return true;
}
