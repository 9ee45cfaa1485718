formats_sources += files(
  'dialect.c',
  'objects.c',
  'project.c',
  'properties.c',
  'read.c',
  'restore.c',
  'split.c',
  'tile-data.c',
  'tile-layer.c',
  'tileset.c',
  'tmx.c',
  'write.c',
)
formats_dependencies += [dependency('libxml-2.0'), dependency('libzstd')]
