model_sources += files(
  'layout.c',
  'mode.c',
)
