run_target(
  'screenshots',
  command: [
    with_display,
    executable('take-screenshots', 'take-screenshots.c', dependencies: driver),
    meson.project_source_root() / 'docs' / 'images',
  ],
  env: window_environment + {'PROWL_SMOOTH_EDGES': '1'},
  depends: compiled_schemas,
)
