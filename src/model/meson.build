model_sources = files(
  'backlinks.c',
  'document.c',
  'drawing.c',
  'entity.c',
  'field-path.c',
  'field.c',
  'level.c',
  'members.c',
  'mode.c',
  'pieces.c',
  'record.c',
  'unknown.c',
)
