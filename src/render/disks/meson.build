render_sources += files(
  'look.c',
  'plan.c',
  'range.c',
  'targets.c',
)
