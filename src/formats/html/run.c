/* The WebAssembly module's entry points: one run of a game. web/core.js declares them. */
#include "formats/html/archive.h"
#include "formats/html/view.h"

#define EXPORTED __attribute__((visibility("default")))

#define DECLARE(name)                                                                              \
  extern const Serializer name##_serializer;                                                       \
  extern const View name##_view;
PROWL_MODES(DECLARE)

#define ROW(name) {&name##_serializer, &name##_view},
static const struct {
  const Serializer *serializer;
  const View *view;
} parts[] = {PROWL_MODES(ROW)};

enum { MAX_COUNTERS = 4 };

/* What the page shows of a run, and reads as a Float64Array. */
typedef struct {
  double tick, clock, outcome, reason;
  double pick;
  Vec2 shoot; /* NAN without an aim at a place */
  Vec2 ahead; /* where a throw by key goes */
  Gauges gauges;
  Box frame;
  Vec2 counters[MAX_COUNTERS];
} Report;

typedef struct {
  World *world;
  const View *view;
  Aim aim;
  Report report;
} Run;

/* web/core.js has this. */
void page_hear(const char *name, const char *text, double x, double y);

EXPORTED double *numbers_new(int count) {
  return mem_alloc(count, sizeof(double));
}

EXPORTED Run *run_new(int mode, const double *def) {
  Run *run = mem_alloc(1, sizeof *run);
  run->world = parts[mode].serializer->read(&(Archive){.unread = def});
  run->view = parts[mode].view;
  return run;
}

EXPORTED void run_free(Run *run) {
  world_free(run->world);
  free(run);
}

static Aim aim_from(double x, double y) {
  return isnan(x) ? (Aim){0} : aim_at_place(vec2(x, y));
}

/* Takes the members of a replay's input, and rounds them as the reader of replay files does. */
EXPORTED void run_tick(Run *run, double x, double y, bool sprint, bool crouch, bool use,
                       bool unseen, double throw_x, double throw_y, int32_t pick, double shoot_x,
                       double shoot_y) {
  Input input = input_from_move(vec2(x, y));
  input.sprint = sprint;
  input.crouch = crouch;
  input.use = use;
  input.unseen = unseen;
  input.throw_at = aim_from(throw_x, throw_y);
  input.click = aim_from(shoot_x, shoot_y);
  input.click.actor = pick;
  world_tick(run->world, input);
  for (int i = 0; i < run->world->events.count; i++) {
    const Event *event = &run->world->events.items[i];
    page_hear(event->name, event->text ? event->text : "", event->place.x, event->place.y);
  }
}

EXPORTED uint64_t run_hash(const Run *run) {
  return world_hash(run->world);
}

EXPORTED int run_outcome(const Run *run) {
  return run->world->status->verdict.outcome;
}

EXPORTED void run_point(Run *run, double x, double y) {
  run->aim = run->view->point(run->world, vec2(x, y));
}

EXPORTED void run_steer(Run *run, double held_x, double held_y, double pressed_x, double pressed_y,
                        double seconds) {
  run->aim = run->view->steer(run->world, run->aim, vec2(held_x, held_y),
                              vec2(pressed_x, pressed_y), seconds);
}

EXPORTED const Report *run_report(Run *run, double blend) {
  const WorldStatus *status = run->world->status;
  run->report = (Report){
      .tick = status->tick,
      .clock = run->view->clock ? run->view->clock(run->world) : status->tick,
      .outcome = status->verdict.outcome,
      .reason = status->verdict.reason,
      .pick = run->aim.actor,
      .shoot = run->aim.has_place ? aim_place(run->aim) : vec2(NAN, NAN),
      .ahead = run->view->ahead ? run->view->ahead(run->world) : vec2(NAN, NAN),
      .gauges = run->view->gauges ? run->view->gauges(run->world) : (Gauges){NAN, NAN},
      .frame = run->view->frame(run->world, blend),
  };
  run->view->count(run->world, run->report.counters);
  return &run->report;
}

EXPORTED void run_paint(const Run *run, double west, double south, double east, double north,
                        double blend) {
  run->view->paint(run->world, &(Picture){{{west, south}, {east, north}}, blend, run->aim});
}
