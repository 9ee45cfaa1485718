foreach name : [
  'cone',
  'crowd',
  'guard',
  'heist-property',
  'hiding',
  'logic',
  'parts',
  'player',
  'sim-property',
  'suspicion',
  'using',
]
  test(
    name,
    executable(name + '-test', name + '-test.c', dependencies: support),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

test(
  'degenerate',
  executable('degenerate-test', 'degenerate-test.c', dependencies: [support, formats]),
  args: '--keep-going',
  env: test_environment + deep_stacks + {'PROWL_CLI': prowl_cli.full_path()},
  depends: prowl_cli,
  protocol: 'tap',
  timeout: 600,
)

wrapped_allocator = ['-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc']
test(
  'allocation',
  executable(
    'allocation-test',
    'allocation-test.c',
    dependencies: [support, formats],
    link_args: wrapped_allocator,
  ),
  args: '--keep-going',
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)
