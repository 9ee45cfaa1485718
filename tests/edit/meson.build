edit_support = declare_dependency(
  link_with: static_library('edit-support', 'gestures.c', dependencies: support),
  dependencies: support,
)

foreach name : [
  'building',
  'captions',
  'controls',
  'copying',
  'history',
  'inspect',
  'random-edits',
  'route-editing',
  'selecting',
]
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: edit_support),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

test(
  'render',
  executable('render-test', 'render-test.c', dependencies: [edit_support, render]),
  args: '--keep-going',
  # Mesa leaks.
  env: test_environment + {'ASAN_OPTIONS': 'detect_leaks=0', 'LIBGL_ALWAYS_SOFTWARE': '1'},
  protocol: 'tap',
  timeout: 600,
)
