exchange_sources += files(
  'cells.c',
  'convert.c',
  'groups.c',
  'intake.c',
  'links.c',
  'map.c',
  'names.c',
  'outlines.c',
  'read.c',
  'report.c',
  'shaping.c',
  'tree.c',
)
