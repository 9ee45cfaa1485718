/* The field, launchers and tables that a level leaves out. */
#include "modes/disks/model/kinds.h"
#include "modes/disks/sim/flight.h"

const Entity *disks_field(const Level *level) {
  const Entity *first = NULL;
  LEVEL_FOR_EACH (slot, level, &sky_kind)
    if (!first || level_get(level, slot)->id < first->id)
      first = level_get(level, slot);
  return first;
}

static void supply_launchers(Level *level) {
  Box box = polygon_box(disks_field(level)->points);
  for (int side = -1; side <= 1; side += 2) {
    Entity *launcher = level_supply_entity(level, &launcher_kind);
    launcher->position = tidy_point(
        vec2(box_centre(box).x + side * 0.4 * box_size(box).x, box.min.y + box_size(box).y / 24));
    launcher->heading = 90 + side * 40;
  }
}

static void supply_rounds(DisksRules *rules) {
  for (int round = 0; round < 3; round++) {
    Ruler *ruler = disks_add_row(rules, "rounds");
    ruler->speed = vec2(3 + 3 * round, 3 + 3 * round);
    ruler->size = tidy_point(vec2(1.6 - 0.4 * round, 2 - 0.4 * round));
    ruler->at_once = vec2(1 + (round == 2), 1 + round);
    ruler->angle = vec2(-10 - 5 * round, 10 + 5 * round);
    ruler->first_colour = DISK_WHITE + round;
    ruler->last_colour = DISK_GREEN + round;
    ruler->gravity = round == 2 ? 3 : 0;
  }
}

static void supply_scoring(DisksRules *rules) {
  disks_add_row(rules, "scoring");
  for (int colour = DISK_GREEN; colour <= DISK_RED; colour++) {
    ScoringRow *row = disks_add_row(rules, "scoring");
    row->colour = colour + 1;
    row->points = colour - DISK_YELLOW;
  }
  ((ScoringRow *)disks_add_row(rules, "scoring"))->size.y = 1.2;
  ((ScoringRow *)disks_add_row(rules, "scoring"))->speed.x = 5;
  ((ScoringRow *)disks_add_row(rules, "scoring"))->speed.x = 8;
}

void disks_complete(Level *level) {
  if (!disks_field(level))
    entity_set_points(level_supply_entity(level, &sky_kind),
                      (Vec2[]){{-10, 0}, {10, 0}, {10, 12}, {-10, 12}}, 4);
  if (level_next(level, &launcher_kind, SETTINGS_SLOT) == NO_SLOT)
    supply_launchers(level);
  if (disks_rules(level)->rounds.count == 0)
    supply_rounds(&((DisksSettings *)level_edit_settings(level))->rules);
  if (disks_rules(level)->scoring.count == 0)
    supply_scoring(&((DisksSettings *)level_edit_settings(level))->rules);
}
