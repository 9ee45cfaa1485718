foreach name : ['document-file', 'level-file', 'portal', 'version', 'reference', 'types', 'project', 'merge']
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: support),
    args: '--keep-going',
    env: test_environment + (name in ['document-file', 'portal', 'version', 'project'] ? deep_stacks : {}),
    depends: [comma_locale, prowl_cli],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

test(
  'limits',
  executable('limits-test', 'limits-test.c', dependencies: [support, formats]),
  args: '--keep-going',
  env: test_environment + deep_stacks + {'PROWL_CLI': prowl_cli.full_path()},
  depends: prowl_cli,
  protocol: 'tap',
  timeout: 600,
)
