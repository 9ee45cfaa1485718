#include "modes/crossing/runtime/serializer.h"

#include "modes/crossing/sim/crossing.h"

#define MAX_PARAM 1e6

static void serialize_bank(Archive *archive, Polygon *bank) {
  serialize_polygon(archive, bank, 3);
}

static void serialize_def(Archive *archive, CrossingDef *def) {
  serialize(archive, def->puzzle.everyone.priests, 0, MAX_OF_A_PARTY);
  serialize(archive, def->puzzle.everyone.devils, 0, MAX_OF_A_PARTY);
  serialize(archive, def->puzzle.seats, 1, MAX_SEATS);
  serialize_flag(archive, def->puzzle.goal);
  serialize_flag(archive, def->puzzle.safe_boat);
  serialize_params(archive, def->params, 0, MAX_PARAM);
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    serialize_point(archive, &def->moorings[side]);
    for (int i = 0; i < party_size(def->puzzle.everyone); i++)
      serialize_point(archive, &def->places[side][i]);
  }
  serialize_array(archive, def->banks, serialize_bank);
}

void crossing_write(Archive *archive, World *world) {
  serialize_def(archive, &((CrossingWorld *)world)->def);
}

World *crossing_read(Archive *archive) {
  CrossingDef def = {0};
  serialize_def(archive, &def);
  if (!archive->fault)
    return &crossing_world_new(&def)->world;
  crossing_def_clear(&def);
  return NULL;
}
