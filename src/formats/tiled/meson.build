formats_sources += files(
  'conventions.c',
  'deserialize.c',
  'objects.c',
  'project.c',
  'properties.c',
  'read.c',
  'serialize.c',
  'shapes.c',
  'tile-data.c',
  'tile-layer.c',
  'tileset.c',
  'tmx.c',
  'write.c',
)
formats_dependencies += [dependency('libxml-2.0'), dependency('libzstd')]
