cli_sources = files(
  'command.c',
  'simulate.c',
  'write.c',
)
