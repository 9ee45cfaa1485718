test(
  'playtesters',
  executable('playtesters-test', 'playtesters-test.c', dependencies: support),
  args: '--keep-going',
  env: test_environment,
  suite: 'slow',
  timeout: 600,
  protocol: 'tap',
)
