edit_sources += files(
  'editing.c',
)
