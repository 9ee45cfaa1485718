runtime_tests = {'library': [], 'serializer': files('same-def.c')}
foreach name, sources : runtime_tests
  test(
    'runtime-' + name,
    executable(
      name + '-test',
      name + '-test.c',
      sources,
      dependencies: export_support,
    ),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

subdir('engines')
