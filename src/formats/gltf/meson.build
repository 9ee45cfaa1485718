formats_sources += files('glb.c', 'gltf.c')
