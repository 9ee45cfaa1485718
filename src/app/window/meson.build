app_sources += files(
  'command-palette.c',
  'commands.c',
  'preferences.c',
  'welcome.c',
  'window-editing.c',
  'window-files.c',
  'window-opening.c',
  'window-play.c',
  'window-prefabs.c',
  'window-replays.c',
  'window.c',
  'workbench.c',
)
