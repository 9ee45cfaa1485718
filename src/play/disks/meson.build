play_sources += files(
  'builder.c',
  'game.c',
)
