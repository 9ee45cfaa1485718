#include "formats/html/archive.h"
#include "modes/crossing/sim/crossing.h"

static void serialize_def(Archive *archive, CrossingDef *def) {
  serialize(archive, def->puzzle.everyone.priests);
  serialize(archive, def->puzzle.everyone.devils);
  serialize(archive, def->puzzle.seats);
  serialize(archive, def->puzzle.goal);
  serialize(archive, def->puzzle.safe_boat);
  serialize_params(archive, def->params);
  for (Side side = SIDE_START; side <= SIDE_FAR; side++) {
    serialize_point(archive, &def->moorings[side]);
    for (int i = 0; i < party_size(def->puzzle.everyone); i++)
      serialize_point(archive, &def->places[side][i]);
  }
  serialize_array(archive, def->banks, serialize_polygon);
}

static void write_world(Archive *archive, World *world) {
  serialize_def(archive, &((CrossingWorld *)world)->def);
}

static World *read_world(Archive *archive) {
  CrossingDef def = {0};
  serialize_def(archive, &def);
  return &crossing_world_new(&def)->world;
}

const Serializer crossing_serializer = {write_world, read_world};
