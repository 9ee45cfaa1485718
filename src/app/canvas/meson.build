app_sources += files(
  'canvas-input.c',
  'canvas.c',
  'context-menu.c',
  'key-pointer.c',
  'prefab-button.c',
  'time-slider.c',
  'tool-options.c',
  'toolbox.c',
  'watch-pane.c',
  'watch-strip.c',
)
