subdir('patrol')

analysis_sources = bot_sources + files(
  'analysis.c',
  'check-ids.c',
  'check-shapes.c',
  'patrol/check-guards.c',
  'patrol/check-placement.c',
  'patrol/check-reach.c',
  'patrol/maps.c',
  'patrol/refute.c',
  'patrol/survey.c',
  'problem.c',
  'shading.c',
  'solver.c',
)
