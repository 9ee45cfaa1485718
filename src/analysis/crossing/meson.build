analysis_sources += files(
  'check-layout.c',
  'crossing.c',
  'graph.c',
  'pilot.c',
  'prospect.c',
  'states.c',
)
