app_sources += files(
  'export-list.c',
  'keeper.c',
  'kept-tests.c',
  'level-row.c',
  'lookup.c',
  'new-project-dialog.c',
  'overview.c',
  'row-list.c',
  'search.c',
  'surveyor.c',
  'text-row.c',
  'thumbnail.c',
)
