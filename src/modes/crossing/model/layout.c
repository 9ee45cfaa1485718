/* The moorings, standing places and banks that a level leaves out. */
#include "modes/crossing/model/kinds.h"
#include "modes/crossing/sim/crossing.h"

#define RIVER_CROSSING 5.0
#define SHORE 1.7       /* from a mooring to the water's edge */
#define FIRST_PLACE 2.6 /* and to the nearest standing place */
#define PLACE_SPACING ((Vec2){1.2, 2})
#define ELBOW_ROOM 0.8

int crossing_find_mooring(const Level *level, Side side) {
  int first = NO_SLOT;
  LEVEL_FOR_EACH (slot, level, &mooring_kind)
    if (((const MooringEntity *)level_get(level, slot))->side == (int)side &&
        (first == NO_SLOT || level_get(level, slot)->id < level_get(level, first)->id))
      first = slot;
  return first;
}

void crossing_get_moorings(const Level *level, Vec2 moorings[2]) {
  for (Side side = SIDE_START; side <= SIDE_FAR; side++)
    moorings[side] = level_get(level, crossing_find_mooring(level, side))->position;
}

Side crossing_side_of(const Vec2 moorings[2], Vec2 place) {
  return vec2_distance(place, moorings[SIDE_FAR]) < vec2_distance(place, moorings[SIDE_START])
             ? SIDE_FAR
             : SIDE_START;
}

static void supply_mooring(Level *level, Side side) {
  if (crossing_find_mooring(level, side) != NO_SLOT)
    return;
  const Entity *other = level_get(level, crossing_find_mooring(level, !side));
  Vec2 way = {side == SIDE_FAR ? RIVER_CROSSING : -RIVER_CROSSING, 0};
  Vec2 position = other ? vec2_add(other->position, way) : vec2_scale(way, 0.5);
  MooringEntity *mooring = level_supply_entity(level, &mooring_kind);
  mooring->entity.position = tidy_point(position);
  mooring->side = side;
}

/* `offset` is inland from the side's mooring, and along the river. */
static Vec2 inland(const Vec2 moorings[2], Side side, Vec2 offset) {
  offset.x *= side == SIDE_FAR ? 1 : -1;
  return tidy_point(vec2_add(moorings[side], vec2_rotate(offset, crossing_course(moorings))));
}

static int figure_count(const Level *level) {
  return (int)(crossing_rules(level)->priests + crossing_rules(level)->devils);
}

/* The block that the figures stand in: how many deep, and how many along the river. */
static Vec2 formation(const Level *level) {
  double deep = real_max(3, ceil(sqrt(figure_count(level))));
  return vec2(deep, ceil(figure_count(level) / deep));
}

static void supply_places(Level *level, const Vec2 moorings[2], Side side) {
  Vec2 taken[MAX_FIGURES];
  int count = 0;
  LEVEL_FOR_EACH (slot, level, &standing_place_kind)
    if (count < MAX_FIGURES && crossing_side_of(moorings, level_get(level, slot)->position) == side)
      taken[count++] = level_get(level, slot)->position;

  Vec2 block = formation(level);
  for (int cell = 0; count < figure_count(level); cell++) {
    Vec2 place = inland(moorings, side,
                        vec2(FIRST_PLACE + fmod(cell, block.x) * PLACE_SPACING.x,
                             ((block.y - 1) / 2 - floor(cell / block.x)) * PLACE_SPACING.y));
    gboolean has_room = TRUE;
    for (int i = 0; i < count; i++)
      has_room = has_room && vec2_distance(taken[i], place) >= ELBOW_ROOM;
    if (has_room)
      ((Entity *)level_supply_entity(level, &standing_place_kind))->position = taken[count++] =
          place;
  }
}

static void supply_bank(Level *level, const Vec2 moorings[2], Side side) {
  Vec2 block = formation(level);
  double depth = 12 + 3 * block.x * PLACE_SPACING.x / 2;
  double reach = 6 + block.y * PLACE_SPACING.y;
  const Vec2 offsets[] = {{SHORE, -reach}, {depth, -reach}, {depth, 2 * reach}, {SHORE, 2 * reach}};
  Vec2 corners[COUNT_OF(offsets)];
  for (int i = 0; i < COUNT_OF(offsets); i++)
    corners[i] = inland(moorings, side, offsets[i]);
  entity_set_points(level_supply_entity(level, &bank_kind), corners, COUNT_OF(corners));
}

void crossing_complete(Level *level) {
  gboolean has_banks = level_next(level, &bank_kind, SETTINGS_SLOT) != NO_SLOT;
  Vec2 moorings[2];
  supply_mooring(level, SIDE_START);
  supply_mooring(level, SIDE_FAR);
  crossing_get_moorings(level, moorings);
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    supply_places(level, moorings, side);
    if (!has_banks)
      supply_bank(level, moorings, side);
  }
}
