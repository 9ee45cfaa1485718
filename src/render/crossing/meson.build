render_sources += files(
  'cast.c',
  'look.c',
  'plan.c',
  'river.c',
)
