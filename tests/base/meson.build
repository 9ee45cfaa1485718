test(
  'base',
  executable('base-test', 'base-test.c', dependencies: support),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
