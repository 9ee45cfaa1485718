html_tests = {'page': [], 'no-page': files('../../../src/formats/html/no-page.c')}

foreach name, sources : html_tests
  test(
    'export-' + name,
    executable(name + '-test', name + '-test.c', sources, dependencies: export_support),
    args: '--keep-going',
    env: test_environment + deep_stacks,
    suite: name == 'page' ? 'slow' : [],
    protocol: 'tap',
    timeout: 900,
  )
endforeach
