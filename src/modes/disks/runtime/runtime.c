/* The disk shoot's part in libprowl. */
#include "modes/disks/runtime/serializer.h"
#include "modes/disks/sim/disks.h"
#include "runtime/mode-runtime.h"

static Census take_census(const World *world) {
  return (Census){.actors = world->actor_count};
}

static ProwlActor actor(const World *world, int number, double blend) {
  const DisksWorld *self = (const DisksWorld *)world;
  const Disk *disk = disks_flying(self, number);
  ProwlActor shown =
      public_actor("disk", world->class->actor(world, number),
                   disk ? &self->actions.bodies[number] : &(Body){.facing = {1, 0}}, blend);
  shown.radius = disk ? disk->flight.size / 2 : 0;
  shown.colour = disk ? disk_colour_rgb(disk->flight.colour) : 0;
  return shown;
}

static void report(const World *world, ProwlStatus *status) {
  status->reason = world->status->verdict.reason == REASON_ALL_HIT ? "all-hit" : "some-escaped";
  status->round = disks_present_trial((const DisksWorld *)world)->round;
}

const ModeRuntime disks_runtime = {.write = disks_write,
                                   .read = disks_read,
                                   .take_census = take_census,
                                   .actor = actor,
                                   .report = report,
                                   .has_own_ids = true};
