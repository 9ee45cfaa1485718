# A locale with a decimal comma, built here so that the machine needs none installed.
comma_locale = custom_target(
  output: 'de_DE.UTF-8',
  command: [find_program('localedef'), '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'],
  build_by_default: true,
)

# The leak checker now and then crashes on the thread-local storage of Mesa's threads, if it tracks it.
leak_options = 'print_suppressions=0:intercept_tls_get_addr=0'

test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LSAN_OPTIONS': leak_options + ':suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LOCPATH': meson.current_build_dir() + ':/usr/lib/locale',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# For a test that isolates its folders. GLib has no frame pointers, so leaks.supp matches what that
# leaks only with the slow unwinder.
deep_stacks = {'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=12'}

support = declare_dependency(
  link_with: static_library('test-support', 'support/levels.c', dependencies: core),
  include_directories: '.',
  dependencies: core,
)

wrapped_allocator = ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc']

foreach name : [
  'action',
  'allocation',
  'base',
  'cli',
  'cone',
  'crowd',
  'file-keeper',
  'guard',
  'layers',
  'level-file',
  'parts',
  'player',
  'portal',
  'reference',
  'session',
  'sim-property',
]
  test(
    name,
    executable(
      name + '-test',
      name + '-test.c',
      dependencies: support,
      link_args: name == 'allocation' ? wrapped_allocator : [],
    ),
    args: '--keep-going',
    env: test_environment + (name in ['file-keeper', 'portal'] ? deep_stacks : {}),
    depends: [comma_locale, prowl_cli],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

subdir('analysis')
subdir('bot')
subdir('desktop')
subdir('edit')
subdir('export')
subdir('fuzz')
subdir('games')
subdir('golden')
subdir('html')
subdir('import')
subdir('languages')
subdir('limits')
subdir('peers')
subdir('window')

# These use the window tests' driver.
subdir('bench')
subdir('screenshots')

# Built here, as a program looks for catalogues in ../po. gettext heeds LANGUAGE in any locale but C.
test(
  'languages-window',
  with_display,
  args: executable('chinese-window-test', 'languages/window-test.c', dependencies: driver),
  env: quick_window_environment + {'LANGUAGE': 'zh_CN', 'LC_ALL': 'de_DE.UTF-8'},
  depends: [catalogues, comma_locale, compiled_schemas],
  suite: 'window',
  protocol: 'tap',
  timeout: 600,
)
