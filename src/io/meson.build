io_sources = files(
  'disk.c',
  'draft.c',
  'file-keeper.c',
  'json-scan.c',
  'json-source.c',
  'json-text.c',
  'level-file.c',
  'locale.c',
  'prefab.c',
  'record-reader.c',
  'record-writer.c',
  'replay-file.c',
)
