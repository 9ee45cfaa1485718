#include "play/forecast.h"

struct Forecast {
  Level *level;
  World *shown;
  gboolean is_too_complex;
  GBytes *first_state;
  Timeline *timeline; /* only once a later second is wanted */
};

Forecast *forecast_new(const Level *level) {
  Forecast *self = g_atomic_rc_box_new0(Forecast);
  self->level = level_snapshot(level);
  return self;
}

Forecast *forecast_ref(Forecast *self) {
  return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data) {
  Forecast *self = data;
  g_clear_pointer(&self->timeline, timeline_free);
  g_clear_pointer(&self->first_state, g_bytes_unref);
  g_clear_pointer(&self->shown, world_free);
  level_unref(self->level);
}

void forecast_unref(Forecast *self) {
  g_atomic_rc_box_release_full(self, clear);
}

static GBytes *state_of(const World *world) {
  void *state = g_malloc(world->state_size);
  world_save(world, state);
  return g_bytes_new_take(state, world->state_size);
}

static gboolean build_shown(Forecast *self, const PlayOptions *options) {
  if (!self->is_too_complex)
    self->shown = game_build(self->level, options, NULL);
  if (self->shown)
    self->first_state = state_of(self->shown);
  else if (!g_cancellable_is_cancelled(options->cancellable))
    self->is_too_complex = TRUE;
  return self->shown != NULL;
}

GBytes *forecast_work_out(Forecast *self, double seconds, GCancellable *cancellable) {
  int tick = ticks_from_seconds(seconds);
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.watch_only = TRUE;
  options.cancellable = cancellable;
  if (!self->shown && !build_shown(self, &options))
    return NULL;
  if (tick == 0)
    return g_bytes_ref(self->first_state);
  if (!self->timeline)
    self->timeline = timeline_new(self->level, &options, NULL);
  if (!self->timeline)
    return NULL;

  timeline_seek(self->timeline, tick);
  for (int missing = tick - timeline_tick(self->timeline); missing > 0; missing--) {
    if (g_cancellable_is_cancelled(cancellable))
      return NULL;
    timeline_record(self->timeline, (Input){0});
  }
  return state_of(timeline_world(self->timeline));
}

const World *forecast_show(Forecast *self, GBytes *state) {
  world_restore(self->shown, g_bytes_get_data(state, NULL));
  return self->shown;
}
