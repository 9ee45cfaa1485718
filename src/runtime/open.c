/* Opening a runtime file: a header, a catalogue, and the mode's definition of a world. */
#include "runtime/container.h"
#include "runtime/error.h"
#include "runtime/game.h"

const char *prowl_version(void) {
  return PROWL_VERSION;
}

static bool read_body(ProwlGame *game, const Container *container, ProwlError *error) {
  Archive archive = archive_for_reading(container->body, container->body_size);
  catalogue_serialize(&archive, &game->catalogue);
  if (!archive.fault) {
    game->mode = mode_runtime_find(catalogue_text(&game->catalogue, game->catalogue.mode));
    if (!game->mode) {
      error_set(error, PROWL_ERROR_NEWER, "it is of a game that this libprowl doesn't have");
      return false;
    }
    game->world = game->mode->read(&archive);
  }
  if (archive_require(&archive, archive.unread == archive.end, "the length"))
    return true;
  TextWriter message = error_set(error, PROWL_ERROR_DAMAGED, "it is damaged before byte ");
  text_put_whole(&message, (int64_t)(archive.fault_offset + CONTAINER_HEADER_SIZE));
  text_put(&message, ": ");
  text_put(&message, archive.fault);
  text_put(&message, " is out of range");
  return false;
}

ProwlGame *prowl_game_open(const void *bytes, size_t size, ProwlError *error) {
  Container container;
  if (!container_open(RUNTIME_MAGIC, bytes, size, &container, error))
    return NULL;
  ProwlGame *game = mem_alloc(1, sizeof *game);
  if (!read_body(game, &container, error)) {
    prowl_game_close(game);
    return NULL;
  }
  game->census = game->mode->take_census(game->world);
  game->format_version = container.format_version;
  game->rules_version = container.rules_version;
  game->file_checksum = container.checksum;
  game->first_state = mem_alloc(game->world->state_size, 1);
  world_save(game->world, game->first_state);
  error_set(error, PROWL_OK, "");
  return game;
}

void prowl_game_close(ProwlGame *game) {
  if (!game)
    return;
  if (game->world)
    world_free(game->world);
  catalogue_clear(&game->catalogue);
  recorder_clear(&game->recorder);
  cone_clear(&game->cone);
  free(game->first_state);
  free(game);
}

ProwlInfo prowl_game_info(const ProwlGame *game) {
  const Catalogue *catalogue = &game->catalogue;
  return (ProwlInfo){.mode = catalogue_text(catalogue, catalogue->mode),
                     .name = catalogue_text(catalogue, catalogue->entities.items[0].name),
                     .briefing = catalogue_text(catalogue, catalogue->briefing),
                     .level_hash = catalogue_text(catalogue, catalogue->level_hash),
                     .seed = catalogue->seed,
                     .bounds_min = public_point(catalogue->bounds.min),
                     .bounds_max = public_point(catalogue->bounds.max),
                     .format_version = game->format_version,
                     .rules_version = game->rules_version};
}
