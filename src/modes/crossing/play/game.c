/* The river crossing's part in play. */
#include "play/game.h"

#include "modes/crossing/play/builder.h"
#include "modes/crossing/scene/scene.h"

static World *build(const Level *level, const PlayOptions *options, GError **error) {
  return &crossing_world_from_level(level)->world;
}

static char *describe(const World *world, gint32 id) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  Party start = crossing_count_side(self, SIDE_START);
  Party far = crossing_count_side(self, SIDE_FAR);
  return g_strdup_printf("%s\t%s\n%s\t%d · %d\n%s\t%d · %d", _("Boat"),
                         self->ferry->side == SIDE_START ? _("Start") : _("Far"), _("Priests"),
                         start.priests, far.priests, _("Devils"), start.devils, far.devils);
}

static char *name_actor(const World *world, gint32 id) {
  int priests = ((const CrossingWorld *)world)->def.puzzle.everyone.priests;
  int figure = id - FIRST_FIGURE;
  if (figure == 0)
    return g_strdup(_("Boat"));
  return figure <= priests ? g_strdup_printf(_("Priest %d"), figure)
                           : g_strdup_printf(_("Devil %d"), figure - priests);
}

static void build_scenery(const Level *level, const World *world, Scene *scenery) {
  crossing_build_banks(world, scenery);
}

const Game crossing_play = {build, &crossing_hud, build_scenery, .describe = describe,
                            .name_actor = name_actor};
