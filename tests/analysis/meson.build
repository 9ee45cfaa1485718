analysis_support = declare_dependency(
  link_with: static_library('analysis-support', 'findings.c', 'tiles.c', dependencies: support),
  dependencies: support,
)

foreach name : ['exposure', 'problems', 'reach']
  test(
    'analysis-' + name,
    executable(name + '-test', name + '-test.c', dependencies: analysis_support),
    args: '--keep-going',
    env: test_environment,
    depends: prowl_cli,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
