peer_support = declare_dependency(
  link_with: static_library('peer-support', 'measure.c', 'work.c', dependencies: support),
  dependencies: support,
)

benchmark('maze', executable('maze', 'maze.c', dependencies: peer_support), timeout: 600)

benchmark(
  'editing',
  executable('editing', 'editing.c', dependencies: [peer_support, edit_support]),
  timeout: 600,
)

benchmark(
  'growth',
  executable('growth', 'growth.c', dependencies: [peer_support, exchange]),
  args: prowl_cli,
  timeout: 1200,
)

benchmark(
  'limits',
  executable('limits-bench', 'limits.c', dependencies: [peer_support, limit_support]),
  args: prowl_cli,
  timeout: 1200,
)

files_bench = executable('files', 'files.c', dependencies: peer_support)
tiled_peer = find_program('tiled', required: false)
if tiled_peer.found()
  benchmark('files', files_bench, args: [prowl_cli, tiled_peer.full_path()], timeout: 1200)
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
