sim_sources = files(
  'action.c',
  'collision.c',
  'cone.c',
  'factory.c',
  'navigator.c',
  'rays.c',
  'reach.c',
  'sight.c',
  'visibility-graph.c',
  'world.c',
)
