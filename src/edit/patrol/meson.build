edit_sources += files(
  'doorway-tool.c',
  'editing.c',
  'guard-editing.c',
  'guard-handles.c',
  'room-tool.c',
)
