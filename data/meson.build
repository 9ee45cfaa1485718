levels_resources = gnome.compile_resources(
  'levels-resources',
  'levels.gresource.xml',
  c_name: 'levels',
)
