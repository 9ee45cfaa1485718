#include "play/replay-check.h"

#include "io/level-file.h"

PlayOptions replay_options(const Replay *replay) {
  return (PlayOptions){replay->seed, replay->start, FALSE, NULL};
}

ReplayCheck replay_check_begin(const Replay *replay, const Level *level) {
  g_autofree char *checksum = replay->level_hash ? level_checksum(level) : NULL;
  return (ReplayCheck){g_strcmp0(checksum, replay->level_hash) != 0, NO_TICK};
}

void replay_check_state(ReplayCheck *check, const Replay *replay, const World *world) {
  if (check->first_difference == NO_TICK && replay->hashes->len &&
      replay_differs_at(replay, world->status->tick, world_hash(world)))
    check->first_difference = world->status->tick;
}

char *replay_check_describe(const ReplayCheck *check) {
  if (check->first_difference == NO_TICK)
    return check->level_changed
               ? g_strdup(
                     _("The level has changed since this replay was recorded, but no tick differs"))
               : NULL;
  if (check->level_changed)
    return g_strdup_printf(
        _("The level has changed since this replay was recorded. It first differs at tick %d"),
        check->first_difference);
  return g_strdup_printf(_("This run first differs from its recording at tick %d"),
                         check->first_difference);
}
