app_sources += files(
  'field-row.c',
  'form.c',
  'inspector.c',
  'property-list.c',
  'table-grid.c',
  'tables.c',
)
