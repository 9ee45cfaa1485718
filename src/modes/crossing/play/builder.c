#include "modes/crossing/play/builder.h"

CrossingWorld *crossing_world_from_level(const Level *level) {
  g_autoptr(Level) whole = level_completed(level);
  const CrossingRules *rules = crossing_rules(whole);
  CrossingDef def = {
      .puzzle = {.everyone = {.priests = (int)rules->priests, .devils = (int)rules->devils},
                 .seats = (int)rules->seats,
                 .goal = rules->goal,
                 .safe_boat = rules->safe_boat},
      .params = rules->params};
  crossing_get_moorings(whole, def.moorings);

  int placed[2] = {0, 0};
  g_autoptr(GPtrArray) entities = level_list_by_id(whole);
  for (guint i = 0; i < entities->len; i++) {
    const Entity *entity = entities->pdata[i];
    Side side = crossing_side_of(def.moorings, entity->position);
    if (entity->kind == &bank_kind)
      array_push(&def.banks, polygon_copy(entity->points));
    else if (entity->kind == &standing_place_kind && placed[side] < MAX_FIGURES)
      def.places[side][placed[side]++] = entity->position;
  }
  /* Where the two moorings are one, every place is on the start side. */
  for (int i = placed[SIDE_FAR]; i < placed[SIDE_START]; i++)
    def.places[SIDE_FAR][i] = def.places[SIDE_START][i];
  return crossing_world_new(&def);
}
