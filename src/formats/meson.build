formats_sources += files('build-cache.c', 'build-plan.c', 'build.c', 'formats.c', 'job.c', 'scene.c')
formats_dependencies = []

foreach folder : ['baked', 'gltf', 'godot', 'html', 'import', 'ldtk', 'map-image', 'runtime', 'tiled']
  subdir(folder)
endforeach
