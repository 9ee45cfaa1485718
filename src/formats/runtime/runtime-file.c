#include "formats/runtime/runtime-file.h"

#include "formats/baked/bake.h"
#include "formats/runtime/catalogue-builder.h"
#include "io/level-file.h"
#include "play/game.h"
#include "runtime/container.h"
#include "runtime/mode-runtime.h"

const char *export_refuse_unplayable(const Level *level) {
  const Kind *player = mode_find_kind(level->mode, "player");
  if (player && level_next(level, player, SETTINGS_SLOT) == NO_SLOT)
    return _("The level has no player");
  return NULL;
}

GBytes *runtime_file_write(const ExportJob *job, const Level *baked, World *world, GError **error) {
  g_autofree char *checksum = level_checksum(job->level);
  Catalogue catalogue = catalogue_from_level(baked, checksum);
  Archive archive = {0};
  array_reserve(&archive.written, CONTAINER_HEADER_SIZE);
  archive.written.count = CONTAINER_HEADER_SIZE;
  catalogue_serialize(&archive, &catalogue);
  catalogue_clear(&catalogue);
  mode_runtime_find(baked->mode->name)->write(&archive, world);
  container_seal(RUNTIME_MAGIC, archive.written.items, archive.written.count);
  g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(archive.written.items, archive.written.count,
                                                       free, archive.written.items);
  if (!archive.fault)
    return g_steal_pointer(&bytes);
  g_set_error(error, PROWL_EXPORT_ERROR, 0,
              _("A runtime file can’t hold the level: %s is out of range"), archive.fault);
  return NULL;
}

GBytes *export_runtime(ExportJob *job, GError **error) {
  g_autoptr(Level) baked = level_bake(job, error);
  if (!baked || !export_job_advance(job, 1, 3, error))
    return NULL;
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.cancellable = job->cancellable;
  World *world = game_build(baked, &options, error);
  if (!world)
    return NULL;
  GBytes *bytes = runtime_file_write(job, baked, world, error);
  world_free(world);
  bake_note_seed(job);
  return bytes;
}
