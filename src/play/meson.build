play_sources = files(
  'aiming.c',
  'controls.c',
  'cues.c',
  'forecast.c',
  'game.c',
  'replay-check.c',
  'session.c',
  'timeline.c',
)
