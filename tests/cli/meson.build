test(
  'cli',
  executable('cli-test', 'cli-test.c', dependencies: support),
  args: '--keep-going',
  env: test_environment,
  depends: [comma_locale, prowl_cli],
  protocol: 'tap',
  timeout: 600,
)

test(
  'git',
  executable('git-test', 'git-test.c', dependencies: support),
  args: '--keep-going',
  env: test_environment,
  depends: prowl_cli,
  protocol: 'tap',
  timeout: 600,
)
