model_sources = files(
  'document.c',
  'entity.c',
  'field-path.c',
  'field.c',
  'level.c',
  'members.c',
  'mode.c',
  'patrol/area.c',
  'patrol/guard.c',
  'patrol/mode.c',
  'patrol/route.c',
  'record.c',
)
