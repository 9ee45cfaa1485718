#include "modes/disks/runtime/serializer.h"

#include "modes/disks/sim/disks.h"

static void serialize_flight(Archive *archive, Flight *flight) {
  serialize_point(archive, &flight->origin);
  serialize_point(archive, &flight->velocity);
  serialize(archive, flight->gravity, 0, MAX_METRES);
  serialize(archive, flight->size, 0, MAX_METRES);
  serialize(archive, flight->colour, 0, DISK_COLOURS - 1);
  serialize(archive, flight->points, -INT32_MAX, INT32_MAX);
}

static void serialize_trial(Archive *archive, Volley *trial) {
  serialize_count(archive, trial->first_flight);
  serialize(archive, trial->flight_count, 1, MAX_AT_ONCE);
  serialize_count(archive, trial->pause);
  serialize_count(archive, trial->round);
  serialize_count(archive, trial->number);
  serialize_count(archive, trial->round_length);
}

static void serialize_launcher(Archive *archive, Launcher *launcher) {
  serialize_point(archive, &launcher->position);
  serialize_point(archive, &launcher->facing);
}

static void serialize_def(Archive *archive, DisksDef *def) {
  serialize_polygon(archive, &def->field.outline, 3);
  serialize_point(archive, &def->field.box.min);
  serialize_point(archive, &def->field.box.max);
  serialize(archive, def->target_score, -INT32_MAX, INT32_MAX);
  serialize_array(archive, def->flights, serialize_flight);
  serialize_array(archive, def->trials, serialize_trial);
  serialize_array(archive, def->launchers, serialize_launcher);
  archive_require(archive, def->trials.count > 0, "def->trials");
  for (int i = 0; i < def->trials.count; i++) {
    const Volley *trial = &def->trials.items[i];
    archive_require(archive, trial->first_flight + trial->flight_count <= def->flights.count,
                    "trial->first_flight");
  }
}

void disks_write(Archive *archive, World *world) {
  serialize_def(archive, &((DisksWorld *)world)->def);
}

World *disks_read(Archive *archive) {
  DisksDef def = {0};
  serialize_def(archive, &def);
  if (!archive->fault)
    return &disks_world_new(&def)->world;
  disks_def_clear(&def);
  return NULL;
}
