levels_resources = gnome.compile_resources(
  'levels-resources',
  'levels.gresource.xml',
  c_name: 'levels',
)

shaders_resources = gnome.compile_resources(
  'shaders-resources',
  'shaders.gresource.xml',
  c_name: 'shaders',
)

icons_resources = gnome.compile_resources('icons-resources', 'icons.gresource.xml', c_name: 'icons')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)
