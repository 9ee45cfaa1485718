/* The disk shoot's part in play. */
#include "play/game.h"

#include "modes/disks/play/builder.h"
#include "modes/disks/scene/scene.h"

static World *build(const Level *level, const PlayOptions *options, GError **error) {
  g_autoptr(Level) whole = level_completed(level);
  DisksDef def = disks_def_from_level(whole, isnan(options->seed) ? level_settings(level)->seed
                                                                  : options->seed);
  return &disks_world_new(&def)->world;
}

static char *describe(const World *world, gint32 id) {
  const Scorecard *card = ((const DisksWorld *)world)->card;
  return g_strdup_printf("%s\t%d\n%s\t%d\n%s\t%d", _("Hit"), card->hits, _("Escaped"),
                         card->escapes, _("Missed"), card->misses);
}

static char *name_actor(const World *world, gint32 id) {
  return g_strdup_printf(_("Disk %d"), id);
}

static void bake(Level *level, double seed) {
  if (disks_rules(level)->flights.count)
    return;
  g_autoptr(GArray) drawn = disks_draw_flights(level, seed);
  RecordList *flights = &((DisksSettings *)level_edit_settings(level))->rules.flights;
  g_free(flights->items);
  flights->count = (int)drawn->len;
  flights->items = g_array_steal(drawn, NULL);
}

static void build_scenery(const Level *level, const World *world, Scene *scenery) {
  disks_build_range(world, scenery);
}

const Game disks_play = {
    build, &disks_hud, build_scenery, .describe = describe, .name_actor = name_actor, .bake = bake};
