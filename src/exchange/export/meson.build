exchange_sources += files(
  'bake.c',
  'formats.c',
  'job.c',
  'patrol/traits.c',
  'traits.c',
)
