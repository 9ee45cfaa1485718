test(
  'render',
  executable('render-test', 'render-test.c', 'offscreen.c', dependencies: [support, render]),
  args: '--keep-going',
  # Mesa leaks.
  env: test_environment + {'ASAN_OPTIONS': 'detect_leaks=0', 'LIBGL_ALWAYS_SOFTWARE': '1'},
  protocol: 'tap',
  timeout: 600,
)

test(
  'scene',
  executable('scene-test', 'scene-test.c', dependencies: [support, render]),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)

test(
  'looks',
  executable('looks-test', 'looks-test.c', dependencies: [support, render]),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
