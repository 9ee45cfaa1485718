app_sources += files(
  'debug-pane.c',
  'event-row.c',
  'gamepads.c',
  'hint-bar.c',
  'hud.c',
  'play-tags.c',
  'play-view.c',
  'playtest.c',
  'readout.c',
  'speaker.c',
  'tags.c',
  'transport.c',
)
