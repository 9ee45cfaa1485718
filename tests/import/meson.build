import_support = declare_dependency(
  link_with: static_library('import-support', 'maps.c', dependencies: export_support),
  dependencies: [export_support, dependency('cairo')],
)

foreach name : ['command', 'ldtk', 'outlines', 'picture', 'refusals', 'round-trip', 'rulings', 'samples', 'tiled']
  test(
    'import-' + name,
    executable(name + '-test', name + '-test.c', dependencies: import_support),
    args: '--keep-going',
    env: test_environment + deep_stacks + {'PROWL_CLI': prowl_cli.full_path(), 'QT_QPA_PLATFORM': 'offscreen'},
    depends: [comma_locale, prowl_cli],
    suite: 'import',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

benchmark('import', executable('import-bench', 'bench.c', dependencies: exchange), timeout: 600)
