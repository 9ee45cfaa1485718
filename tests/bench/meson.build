benchmark('rewind', executable('rewind', 'rewind.c', dependencies: support), timeout: 600)

benchmark(
  'playtest',
  with_display,
  args: executable('playtest', 'playtest.c', dependencies: driver),
  env: window_environment,
  depends: compiled_schemas,
  timeout: 600,
)

editor_bench = executable('editor', 'editor.c', dependencies: [driver, peer_support, edit_support])
foreach renderer : ['cairo', 'gl']
  benchmark(
    'editor-' + renderer,
    with_display,
    args: editor_bench,
    env: window_environment + {'GSK_RENDERER': renderer},
    depends: compiled_schemas,
    timeout: 600,
  )
endforeach

benchmark(
  'stalls',
  with_display,
  args: executable('stalls', 'stalls.c', dependencies: [driver, peer_support]),
  env: window_environment,
  depends: compiled_schemas,
  timeout: 600,
)
