sim_sources += files(
  'crossing.c',
  'judge.c',
)
