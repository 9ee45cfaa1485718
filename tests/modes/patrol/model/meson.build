test(
  'rooms',
  executable('rooms-test', 'rooms-test.c', dependencies: [support, formats]),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
