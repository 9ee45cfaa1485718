/* The river crossing's part in libprowl. */
#include "modes/crossing/runtime/serializer.h"
#include "modes/crossing/sim/crossing.h"
#include "runtime/mode-runtime.h"

#define FIGURE_RADIUS (0.4 * SEAT_SPACING)

enum { PRIEST_RGB = 0xf6f5f4, DEVIL_RGB = 0xe01b24, BOAT_RGB = 0x986a44 };

static Census take_census(const World *world) {
  return (Census){.actors = world->actor_count};
}

static ProwlActor actor(const World *world, int body, double blend) {
  const CrossingWorld *self = (const CrossingWorld *)world;
  const Figure *figure = &self->figures[body];
  ProwlActor shown =
      public_actor(crossing_is_priest(self, body) ? "priest" : "devil",
                   world->class->actor(world, body), &self->actions.bodies[body], blend);
  shown.height = figure->previous_height + (figure->height - figure->previous_height) * blend;
  shown.radius = FIGURE_RADIUS;
  shown.colour = crossing_is_priest(self, body) ? PRIEST_RGB : DEVIL_RGB;
  if (body == BOAT) {
    shown.kind = "boat";
    shown.colour = BOAT_RGB;
    shown.facing = public_point(crossing_course(self->def.moorings));
    shown.radius = crossing_boat_size(self->def.puzzle.seats).x;
  }
  return shown;
}

static void report(const World *world, ProwlStatus *status) {
  static const char *const reasons[] = {[REASON_ACROSS] = "across",
                                        [REASON_BANK] = "bank",
                                        [REASON_BOAT] = "boat",
                                        [REASON_TIME] = "time"};
  const CrossingWorld *self = (const CrossingWorld *)world;
  int32_t limit = crossing_tick_limit(&self->def);
  status->reason = reasons[world->status->verdict.reason];
  status->crossings = self->ferry->crossings;
  status->ticks_left = limit ? limit - world->status->tick : 0;
}

const ModeRuntime crossing_runtime = {.write = crossing_write,
                                      .read = crossing_read,
                                      .take_census = take_census,
                                      .actor = actor,
                                      .report = report,
                                      .has_own_ids = true};
