exchange_sources += files(
  'bake.c',
  'formats.c',
  'gltf/glb.c',
  'gltf/gltf.c',
  'godot/godot.c',
  'godot/tscn.c',
  'job.c',
  'map/labels.c',
  'map/map.c',
  'map/margins.c',
  'map/marks.c',
  'map/sheet.c',
  'patrol/traits.c',
  'scene.c',
  'traits.c',
  'wording.c',
)
exchange_dependencies += dependency('pangocairo', version: '>= 1.50')
