cli_sources = files(
  'check.c',
  'command.c',
  'simulate.c',
  'solve.c',
  'write.c',
)
