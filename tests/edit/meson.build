foreach name : [
  'aids',
  'building',
  'captions',
  'copying',
  'devices',
  'history',
  'inspect',
  'random-edits',
  'rooms',
  'route-editing',
  'selecting',
  'table',
  'wiring',
]
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: support),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

foreach name : ['prefabs', 'type-commands']
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: support),
    args: '--keep-going',
    env: test_environment + deep_stacks,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
