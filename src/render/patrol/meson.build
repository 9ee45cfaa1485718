render_sources += files(
  'cast.c',
  'look.c',
  'overlays.c',
  'plan.c',
  'props.c',
  'scenery.c',
)
