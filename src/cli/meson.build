cli_sources = files(
  'check.c',
  'command.c',
  'export.c',
  'import.c',
  'merge.c',
  'output.c',
  'simulate.c',
  'solve.c',
  'write.c',
)
