sim_sources += files(
  'disks.c',
  'flight.c',
)
