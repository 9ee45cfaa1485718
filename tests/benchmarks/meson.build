peer_support = declare_dependency(
  link_with: static_library('peer-support', 'measure.c', 'work.c', dependencies: support),
  dependencies: support,
)

benchmark('maze', executable('maze', 'maze.c', dependencies: peer_support), timeout: 600)

benchmark(
  'editing',
  executable('editing', 'editing.c', dependencies: peer_support),
  timeout: 600,
)

benchmark(
  'growth',
  executable('growth', 'growth.c', dependencies: [peer_support, formats]),
  args: prowl_cli,
  timeout: 1200,
)

benchmark(
  'limits',
  executable('limits-bench', 'limits.c', dependencies: peer_support),
  args: prowl_cli,
  timeout: 1200,
)

benchmark(
  'project',
  executable('project-bench', 'project.c', 'large-project.c', dependencies: [peer_support, formats]),
  timeout: 600,
)

files_bench = executable('files', 'files.c', dependencies: peer_support)
tiled_peer = find_program('tiled', required: false)
if tiled_peer.found()
  benchmark('files', files_bench, args: [prowl_cli, tiled_peer.full_path()], timeout: 1200)
endif

runtime_bench = executable('runtime-bench', 'runtime.c', dependencies: [peer_support, formats])
if tiled_peer.found() and has_wasm
  benchmark(
    'runtime',
    runtime_bench,
    args: [
      libprowl_shared.full_path(),
      tiled_peer.full_path(),
      meson.current_source_dir() / 'runtime-tick.js',
      prowl_wasm.full_path(),
    ],
    depends: [libprowl_shared, prowl_wasm],
    timeout: 600,
  )
endif

chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
box2d = dependency('box2d', version: ['>= 2.4.1', '< 3'], required: false)
# Under the sanitizers Box2D's headers take minutes to compile, and the figures would mean nothing.
wants_peers = chipmunk.found() and box2d.found() and get_option('b_sanitize') == 'none'
if wants_peers and add_languages('cpp', native: false, required: false)
  benchmark(
    'tick',
    executable(
      'tick',
      ['tick.c', 'engine.c', 'chipmunk.c', 'box2d.cpp'],
      dependencies: [peer_support, chipmunk, box2d],
    ),
    timeout: 1200,
  )
endif

benchmark(
  'difficulty',
  executable('difficulty', 'difficulty.c', dependencies: peer_support),
  env: test_environment,
  timeout: 600,
)

benchmark('rewind', executable('rewind', 'rewind.c', dependencies: support), timeout: 600)

benchmark(
  'playtest',
  with_display,
  args: executable('playtest', 'playtest.c', dependencies: driver),
  env: window_environment,
  depends: compiled_schemas,
  timeout: 600,
)

editor_bench = executable('editor', 'editor.c', dependencies: [driver, peer_support])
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

benchmark(
  'project-window',
  with_display,
  args: executable(
    'project-window',
    ['project-window.c', 'large-project.c'],
    dependencies: [driver, peer_support],
  ),
  env: window_environment,
  depends: compiled_schemas,
  timeout: 600,
)

checks_bench = executable('checks', 'checks.c', dependencies: support)
benchmark('check', checks_bench, args: 'check', timeout: 600)
benchmark('solve', checks_bench, args: 'solve', timeout: 600)
benchmark('bot', executable('bot', 'bot.c', dependencies: support), timeout: 1800)
benchmark('export', executable('export', 'export.c', dependencies: export_support), timeout: 600)
benchmark('import', executable('import', 'import.c', dependencies: formats), timeout: 600)
