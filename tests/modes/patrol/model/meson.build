test(
  'walls',
  executable('walls-test', 'walls-test.c', dependencies: [support, formats]),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
