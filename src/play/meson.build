play_sources = files(
  'controls.c',
  'cues.c',
  'forecast.c',
  'game.c',
  'replay-check.c',
  'session.c',
  'timeline.c',
)

foreach mode : modes
  subdir(mode)
endforeach
