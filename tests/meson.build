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

subdir('support')

test(
  'layers',
  executable('layers-test', 'layers-test.c', dependencies: support),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)

# The folders of src, and then what belongs to none of them.
foreach folder : [
  'base',
  'sim',
  'io',
  'play',
  'analysis',
  'edit',
  'render',
  'modes',
  'formats',
  'runtime',
  'cli',
  'window',
  'determinism',
  'fuzz',
  'packaging',
  'benchmarks',
]
  subdir(folder)
endforeach

# Built here, as a program looks for catalogues in ../po. gettext heeds LANGUAGE in any locale but C.
test(
  'languages-window',
  with_display,
  args: executable('chinese-window-test', 'window/chinese-test.c', dependencies: driver),
  env: quick_window_environment + {'LANGUAGE': 'zh_CN', 'LC_ALL': 'de_DE.UTF-8'},
  depends: [catalogues, comma_locale, compiled_schemas],
  suite: 'window',
  protocol: 'tap',
  timeout: 600,
)

test(
  'languages-project',
  executable('project-language-test', 'io/project-language-test.c', dependencies: support),
  env: test_environment + deep_stacks + {'LANGUAGE': 'zh_CN', 'LC_ALL': 'de_DE.UTF-8'},
  depends: [catalogues, comma_locale],
  protocol: 'tap',
  timeout: 600,
)
