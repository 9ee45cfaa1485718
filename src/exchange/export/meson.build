exchange_sources += files(
  'bake.c',
  'formats.c',
  'gltf/glb.c',
  'gltf/gltf.c',
  'godot/godot.c',
  'godot/metadata.c',
  'godot/tscn.c',
  'job.c',
  'map/labels.c',
  'map/map.c',
  'map/margins.c',
  'map/marks.c',
  'map/sheet.c',
  'scene.c',
  'traits.c',
)
foreach mode : modes
  exchange_sources += files(mode / 'traits.c')
endforeach
exchange_dependencies += dependency('pangocairo', version: '>= 1.50')
