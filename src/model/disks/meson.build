model_sources += files(
  'defaults.c',
  'mode.c',
  'rules.c',
)
