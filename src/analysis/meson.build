analysis_sources = files(
  'analysis.c',
  'check-ids.c',
  'check-members.c',
  'check-prefab.c',
  'check-shapes.c',
  'check-types.c',
  'diagram.c',
  'problem.c',
  'proof-store.c',
  'shading.c',
  'solver.c',
  'watch.c',
)
