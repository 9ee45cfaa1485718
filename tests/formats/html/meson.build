test(
  'export-no-page',
  executable(
    'no-page-test',
    ['no-page-test.c', '../../../src/formats/html/no-page.c'],
    dependencies: export_support,
  ),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)

test(
  'export-page',
  executable(
    'page-test',
    [
      ['page-test.c', 'browser.c', 'campaign.c', 'contents.c', 'games.c', 'pictures.c', 'replays.c'],
      '../../render/offscreen.c',
    ],
    dependencies: [export_support, render],
  ),
  args: '--keep-going',
  # Mesa leaks.
  env: test_environment + {'ASAN_OPTIONS': 'detect_leaks=0', 'LIBGL_ALWAYS_SOFTWARE': '1'},
  suite: 'slow',
  protocol: 'tap',
  timeout: 900,
)
