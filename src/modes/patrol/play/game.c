/* The patrol game's part in play. */
#include "modes/patrol/model/kinds.h"
#include "modes/patrol/play/builder.h"
#include "modes/patrol/play/describe.h"
#include "modes/patrol/play/scenery.h"
#include "modes/patrol/scene/hud.h"
#include "modes/patrol/sim/patrol.h"

static World *build(const Level *level, const PlayOptions *options, GError **error) {
  WorkBudget budget = {0};
  PatrolDef def = patrol_def_from_level(level, options, &budget);
  if (def.player.id == NO_ENTITY && !options->watch_only && !work_budget_is_spent(&budget)) {
    patrol_def_clear(&def);
    g_set_error_literal(error, PROWL_PLAY_ERROR, 0, _("The level has no player"));
    return NULL;
  }
  PatrolWorld *world = patrol_world_new(&def, &budget);
  if (world)
    return &world->world;
  if (g_cancellable_set_error_if_cancelled(options->cancellable, error))
    return NULL;
  g_autofree char *excess = level_describe_excess(&budget);
  g_set_error_literal(error, PROWL_PLAY_ERROR, 0, excess);
  return NULL;
}

static const char *story(const Level *level) {
  return ((const PatrolSettings *)level_settings(level))->briefing;
}

const Game patrol_play = {.build = build,
                          .hud = &patrol_hud,
                          .build_scenery = patrol_build_scenery,
                          .describe = patrol_describe,
                          .story = story};
