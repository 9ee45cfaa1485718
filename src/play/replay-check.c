#include "play/replay-check.h"

#include "io/level-file.h"

PlayOptions replay_options(const Replay *replay) {
  return (PlayOptions){.seed = replay->seed, .start = replay->start};
}

/* A replay from before the rules had versions holds the hash of the whole canonical form. */
static gboolean was_recorded_on(const Replay *replay, const Level *level) {
  g_autofree char *checksum = level_checksum(level);
  if (g_str_equal(checksum, replay->level_hash))
    return TRUE;
  g_autofree char *text = level_to_text(level);
  g_autofree char *whole = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  return g_str_equal(whole, replay->level_hash);
}

ReplayCheck replay_check_begin(const Replay *replay, const Level *level) {
  return (ReplayCheck){.level_changed = replay->level_hash && !was_recorded_on(replay, level),
                       .first_difference = NO_TICK,
                       .rules_version = replay->rules_version};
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
  if (check->rules_version != RULES_VERSION)
    return g_strdup_printf(_("This replay was recorded under version %d of the rules, and these "
                             "are version %d. It first differs at tick %d"),
                           check->rules_version, RULES_VERSION, check->first_difference);
  return g_strdup_printf(_("This run first differs from its recording at tick %d"),
                         check->first_difference);
}
