cli_sources = files(
  'build.c',
  'check.c',
  'command.c',
  'export.c',
  'import.c',
  'merge.c',
  'output.c',
  'project.c',
  'simulate.c',
  'solve.c',
  'test.c',
  'write.c',
)
