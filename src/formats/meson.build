formats_sources += files('formats.c', 'job.c', 'scene.c')
formats_dependencies = []

foreach folder : ['baked', 'gltf', 'godot', 'html', 'import', 'ldtk', 'map-image', 'tiled']
  subdir(folder)
endforeach
