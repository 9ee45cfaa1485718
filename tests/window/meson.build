with_display = find_program('with-display')

driver_dependencies = [app, support, dependency('gtk4-x11')]
# Only their headers, or the library would take in a second copy of the whole application.
driver_headers = []
foreach part : driver_dependencies
  driver_headers += part.partial_dependency(compile_args: true, includes: true)
endforeach
driver = declare_dependency(
  link_with: static_library(
    'window-driver',
    'desktop.c',
    'driver-dialogs.c',
    'driver-finding.c',
    'driver-gestures.c',
    'driver-play.c',
    'driver-project.c',
    'driver.c',
    'monkey.c',
    'screen-reader.c',
    dependencies: driver_headers,
  ),
  dependencies: driver_dependencies,
)

window_environment = test_environment + {
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'PROWL': prowl.full_path(),
  'PROWL_CLI': prowl_cli.full_path(),
}

registry = find_program('at-spi2-registryd', dirs: ['/usr/libexec', '/usr/lib'])

quick_window_environment = window_environment + {
  # On the software renderer, Cairo draws the widgets in a third of the time. The views still use GL.
  'GSK_RENDERER': 'cairo',
  # Every pixel of every frame is drawn and copied by the processor.
  'SCREEN_SIZE': '1024x640',
  # Each test has a home of its own, and would compile the same shaders again.
  'MESA_SHADER_CACHE_DIR': meson.current_build_dir() / 'shader-cache',
}

# For the tests whose figures depend on the canvas's zoom.
large_screen = {'SCREEN_SIZE': '1440x900'}

slow_window_tests = [
  'access',
  'debugger',
  'difficulty',
  'double-scale',
  'export',
  'games',
  'keyboard',
  'monkey',
  'nine-rooms',
  'nothing-lost',
  'project-files',
  'project-overview',
  'project-play',
  'proving',
  'small-screen',
  'types',
  'whole-game',
  'whole-job',
]

# Between them these use every shader and buffer, so they run on OpenGL ES too.
drawing_tests = ['aids', 'difficulty', 'double-scale', 'games', 'graphics-api', 'no-gl', 'stealth', 'style', 'types']

window_tests = {}
foreach name, environment : {
  'access': {'AT_SPI_REGISTRY': registry.full_path()},
  'aids': {},
  'debugger': {},
  'difficulty': {},
  'double-scale': {'GDK_SCALE': '2', 'SCREEN_SIZE': '2048x1200', 'GSK_RENDERER': 'gl'},
  'games': large_screen,
  'export': {},
  'graphics-api': {'GSK_RENDERER': 'gl'},
  'help': {},
  'import': {},
  'input-method': {},
  'interruption': {},
  'keyboard': large_screen,
  # GTK 4.8 leaks widgets under random input. The test checks that windows and levels are freed.
  'monkey': {'ASAN_OPTIONS': 'detect_leaks=0'},
  'nine-rooms': {},
  # GTK 4.16 renamed the switch.
  'no-gl': {'GDK_DEBUG': 'gl-disable', 'GDK_DISABLE': 'gl,vulkan'},
  'nothing-lost': {},
  'pages': {},
  'panes': {},
  'problems': {},
  'project-files': {},
  'project-overview': {},
  'project-play': {},
  'proving': {},
  'opening': {},
  'preferences': {},
  'reuse': {},
  'small-screen': {'SCREEN_SIZE': '1024x600'},
  'stealth': {'SCREEN_SIZE': '1024x600'},
  'style': {'ADW_DEBUG_HIGH_CONTRAST': '1'},
  'types': large_screen,
  'whole-game': large_screen,
  'whole-job': {},
  'wiring': {},
}
  window_tests += {name: executable(name + '-test', name + '-test.c', dependencies: driver)}
  test(
    'window-' + name,
    with_display,
    args: window_tests[name],
    env: quick_window_environment + environment,
    depends: [comma_locale, compiled_schemas, prowl, prowl_cli],
    suite: [
      'window',
      name in slow_window_tests ? 'slow' : [],
      name in drawing_tests ? 'drawing' : [],
    ],
    protocol: 'tap',
    timeout: 1200,
  )
endforeach

# These use one window at a time, which is all that with-weston can show.
foreach name, environment : {
  'double-scale': {'WESTON_SCALE': '2', 'SCREEN_SIZE': '2600x1700'},
  'graphics-api': {},
}
  test(
    'wayland-' + name,
    with_display,
    args: [files('with-weston'), window_tests[name]],
    env: window_environment + {'GSK_RENDERER': 'gl'} + environment,
    depends: [comma_locale, compiled_schemas],
    suite: ['window', 'slow', 'drawing'],
    protocol: 'tap',
    timeout: 1200,
  )
endforeach

run_target(
  'screenshots',
  command: [
    with_display,
    executable('take-screenshots', 'take-screenshots.c', dependencies: driver),
    meson.project_source_root() / 'docs' / 'images',
  ],
  env: window_environment + {'PROWL_SMOOTH_EDGES': '1'},
  depends: compiled_schemas,
)
