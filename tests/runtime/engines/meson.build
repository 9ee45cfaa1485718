# Only so that clang-tidy has its flags.
executable('play', 'play.c', dependencies: libprowl_dep, build_by_default: false)

test(
  'runtime-engines',
  find_program('engines-test'),
  env: test_environment + {'PROWL_CLI': prowl_cli.full_path()},
  depends: prowl_cli,
  suite: 'slow',
  protocol: 'tap',
  timeout: 600,
)
