#include "formats/html/archive.h"
#include "modes/disks/sim/disks.h"

static void serialize_flight(Archive *archive, Flight *flight) {
  serialize_point(archive, &flight->origin);
  serialize_point(archive, &flight->velocity);
  serialize(archive, flight->gravity);
  serialize(archive, flight->size);
  serialize(archive, flight->colour);
  serialize(archive, flight->points);
}

static void serialize_trial(Archive *archive, Volley *trial) {
  serialize(archive, trial->first_flight);
  serialize(archive, trial->flight_count);
  serialize(archive, trial->pause);
  serialize(archive, trial->round);
  serialize(archive, trial->number);
  serialize(archive, trial->round_length);
}

static void serialize_launcher(Archive *archive, Launcher *launcher) {
  serialize_point(archive, &launcher->position);
  serialize_point(archive, &launcher->facing);
}

static void serialize_def(Archive *archive, DisksDef *def) {
  serialize_polygon(archive, &def->field.outline);
  serialize_point(archive, &def->field.box.min);
  serialize_point(archive, &def->field.box.max);
  serialize(archive, def->target_score);
  serialize_array(archive, def->flights, serialize_flight);
  serialize_array(archive, def->trials, serialize_trial);
  serialize_array(archive, def->launchers, serialize_launcher);
}

static void write_world(Archive *archive, World *world) {
  serialize_def(archive, &((DisksWorld *)world)->def);
}

static World *read_world(Archive *archive) {
  DisksDef def = {0};
  serialize_def(archive, &def);
  return &disks_world_new(&def)->world;
}

const Serializer disks_serializer = {write_world, read_world};
