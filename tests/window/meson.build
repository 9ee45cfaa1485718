with_display = find_program('with-display')

driver_dependencies = [app, support, dependency('gtk4-x11')]
driver = declare_dependency(
  # As a source, because a library would take in a second copy of the whole application.
  sources: files('driver.c'),
  dependencies: driver_dependencies,
)

window_environment = test_environment + {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'PROWL': prowl.full_path(),
  'PROWL_CLI': prowl_cli.full_path(),
}
