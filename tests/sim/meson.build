test(
  'action',
  executable('action-test', 'action-test.c', dependencies: support),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
