support = declare_dependency(
  link_with: static_library(
    'test-support',
    'extremes.c',
    'findings.c',
    'games.c',
    'generated-maps.c',
    'gestures.c',
    'heists.c',
    'levels.c',
    'sealing.c',
    'strains.c',
    'tiles.c',
    include_directories: '..',
    dependencies: core,
  ),
  include_directories: '..',
  dependencies: core,
)
