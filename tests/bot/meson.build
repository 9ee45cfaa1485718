bot_support = declare_dependency(
  link_with: static_library('bot-support', 'maps.c', dependencies: support),
  dependencies: support,
)

benchmark('bot', executable('bot-bench', 'bench.c', dependencies: bot_support), timeout: 1800)

foreach name : ['bot', 'proof']
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: [analysis_support, bot_support]),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
