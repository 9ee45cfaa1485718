foreach name : ['badge', 'clock', 'complexity']
  test(
    'analysis-' + name,
    executable(name + '-test', name + '-test.c', dependencies: [support, formats]),
    args: '--keep-going',
    env: test_environment + deep_stacks + {'PROWL_CLI': prowl_cli.full_path()},
    depends: prowl_cli,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
