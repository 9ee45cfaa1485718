cli_sources = files(
  'check.c',
  'command.c',
  'export.c',
  'import.c',
  'simulate.c',
  'solve.c',
  'write.c',
)
