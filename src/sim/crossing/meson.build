sim_sources += files(
  'aim.c',
  'crossing.c',
  'judge.c',
)
