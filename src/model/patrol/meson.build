model_sources += files(
  'area.c',
  'guard.c',
  'mode.c',
  'route.c',
)
