cli_support = declare_dependency(
  link_with: static_library('cli-support', 'shell.c', dependencies: support),
  dependencies: support,
)

test(
  'cli-project',
  executable('project-commands-test', 'project-commands-test.c', dependencies: cli_support),
  args: '--keep-going',
  env: test_environment,
  depends: [comma_locale, prowl_cli],
  suite: 'slow',
  protocol: 'tap',
  timeout: 600,
)

test(
  'cli',
  executable('cli-test', 'cli-test.c', dependencies: cli_support),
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
