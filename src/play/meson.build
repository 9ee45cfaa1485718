play_sources = files(
  'game.c',
  'patrol/builder.c',
  'patrol/game.c',
  'replay-check.c',
  'session.c',
  'timeline.c',
)
