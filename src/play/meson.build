play_sources = files(
  'controls.c',
  'cues.c',
  'forecast.c',
  'game.c',
  'patrol/builder.c',
  'patrol/game.c',
  'replay-check.c',
  'session.c',
  'timeline.c',
)
