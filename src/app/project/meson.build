app_sources += files(
  'keeper.c',
  'lookup.c',
)
