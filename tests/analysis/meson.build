analysis_support = declare_dependency(
  link_with: static_library('analysis-support', 'findings.c', 'strains.c', 'tiles.c', dependencies: support),
  dependencies: support,
)

foreach name : ['badge', 'exposure', 'problems', 'reach', 'strains']
  test(
    'analysis-' + name,
    executable(name + '-test', name + '-test.c', dependencies: analysis_support),
    args: '--keep-going',
    env: test_environment + (name == 'badge' ? deep_stacks : {}),
    depends: prowl_cli,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

analysis_bench = executable('analysis-bench', 'bench.c', dependencies: analysis_support)
benchmark('check', analysis_bench, args: 'check', timeout: 600)
benchmark('solve', analysis_bench, args: 'solve', timeout: 600)
