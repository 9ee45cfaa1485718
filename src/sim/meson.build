sim_sources = files(
  'action.c',
  'cone.c',
  'factory.c',
  'map.c',
  'navigator.c',
  'rays.c',
  'reach.c',
  'sight.c',
  'turns.c',
  'world.c',
)

foreach mode : modes
  subdir(mode)
endforeach
