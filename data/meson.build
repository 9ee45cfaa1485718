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
