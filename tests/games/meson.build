games_support = declare_dependency(
  link_with: static_library('games-support', 'games.c', dependencies: support),
  dependencies: support,
)

foreach name : ['crossing', 'crossing-solver', 'disks', 'disks-analysis', 'table']
  test(
    'games-' + name,
    executable(name + '-test', name + '-test.c', dependencies: games_support),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
