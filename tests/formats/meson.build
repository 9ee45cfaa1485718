export_support = declare_dependency(
  link_with: static_library('export-support', 'exports.c', dependencies: [support, formats]),
  dependencies: [support, formats],
)

first_program = executable('play', '../../docs/play.c', dependencies: libprowl_dep)

foreach name : ['baked', 'build', 'formats', 'gltf', 'godot', 'guide', 'map', 'schema']
  test(
    'export-' + name,
    executable(name + '-test', name + '-test.c', dependencies: export_support),
    args: '--keep-going',
    env: test_environment + deep_stacks,
    depends: [comma_locale, prowl_cli, first_program] + json_schemas,
    suite: name in ['formats', 'gltf', 'godot', 'schema'] ? 'slow' : [],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

subdir('html')
subdir('import')
