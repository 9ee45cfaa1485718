sim_sources = files(
  'action.c',
  'factory.c',
  'map.c',
  'navigator.c',
  'reach.c',
  'sight.c',
  'turns.c',
  'world.c',
)

foreach mode : modes
  subdir(mode)
endforeach
