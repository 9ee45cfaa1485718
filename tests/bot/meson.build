bot_support = declare_dependency(
  link_with: static_library('bot-support', 'maps.c', dependencies: support),
  dependencies: support,
)

benchmark('bot', executable('bot-bench', 'bench.c', dependencies: bot_support), timeout: 1800)
