sim_sources += files(
  'aim.c',
  'disks.c',
  'flight.c',
)
