sim_sources = files(
  'action.c',
  'collision.c',
  'cone.c',
  'factory.c',
  'lighting.c',
  'navigator.c',
  'rays.c',
  'regions.c',
  'sight.c',
  'visibility-graph.c',
  'world.c',
)
