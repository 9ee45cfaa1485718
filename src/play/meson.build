play_sources = files(
  'controls.c',
  'forecast.c',
  'game.c',
  'replay-check.c',
  'session.c',
  'timeline.c',
)
