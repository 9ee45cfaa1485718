import_support = declare_dependency(
  link_with: static_library('import-support', 'maps.c', dependencies: export_support),
  dependencies: [export_support, dependency('cairo')],
)

isolated_imports = ['classifier', 'command', 'ldtk', 'outlines', 'picture', 'refusals', 'tiled']
foreach name : isolated_imports + ['damage', 'round-trip', 'samples', 'types']
  stacks = name in isolated_imports ? deep_stacks : {}
  test(
    'import-' + name,
    executable(name + '-test', name + '-test.c', dependencies: import_support),
    args: '--keep-going',
    env: test_environment + stacks + {'PROWL_CLI': prowl_cli.full_path(), 'QT_QPA_PLATFORM': 'offscreen'},
    depends: [comma_locale, prowl_cli],
    suite: ['import'] + (name in ['round-trip', 'types'] ? ['slow'] : []),
    protocol: 'tap',
    timeout: 600,
  )
endforeach
