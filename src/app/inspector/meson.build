app_sources += files(
  'derived-row.c',
  'field-row.c',
  'form.c',
  'inspector.c',
  'property-list.c',
  'table-grid.c',
  'tables.c',
  'tag-list.c',
  'tag-menu.c',
)
