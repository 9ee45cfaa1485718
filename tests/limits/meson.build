limit_support = declare_dependency(
  link_with: static_library('limit-support', 'extremes.c', dependencies: analysis_support),
  dependencies: analysis_support,
)

foreach name : ['degenerate', 'intricacy', 'refusals']
  test(
    'limits-' + name,
    executable(name + '-test', name + '-test.c', dependencies: [limit_support, exchange]),
    args: '--keep-going',
    env: test_environment + deep_stacks + {'PROWL_CLI': prowl_cli.full_path()},
    depends: prowl_cli,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
