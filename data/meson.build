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

# Each prowl-*.svg in the folder is bundled. A new one is found when Meson next configures.
icon_files = []
foreach icon : run_command('sh', '-c', 'cd icons && ls prowl-*.svg', check: true).stdout().split()
  icon_files += '<file alias="actions/@0@">icons/@0@</file>'.format(icon)
endforeach
icons_resources = gnome.compile_resources(
  'icons-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'ICONS': '\n    '.join(icon_files)},
  ),
  c_name: 'icons',
)
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

# Flatpak exports only the files that are named after the application.
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_man('man/prowl.1', 'man/prowl-cli.1')
subdir('completion')

compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: app_id + '.gschema.xml',
)
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')

icon_cache = find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false)
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: icon_cache.found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
