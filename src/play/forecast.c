#include "play/forecast.h"

Timeline *forecast_new(const Level *level) {
  g_autoptr(Level) snapshot = level_snapshot(level);
  PlayOptions options = PLAY_OPTIONS_DEFAULT;
  options.watch_only = TRUE;
  return timeline_new(snapshot, &options, NULL); /* any level can be watched */
}

const World *forecast_at(Timeline *forecast, double seconds) {
  int tick = ticks_from_seconds(seconds);
  timeline_seek(forecast, tick);
  for (int missing = tick - timeline_tick(forecast); missing > 0; missing--)
    timeline_record(forecast, (Input){0});
  return timeline_world(forecast);
}
