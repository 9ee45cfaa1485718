libm = cc.find_library('m')

foreach layer : [
  'base',
  'sim',
  'scene',
  'draw',
  'model',
  'io',
  'play',
  'analysis',
  'edit',
  'render',
  'modes',
  'runtime',
]
  subdir(layer)
endforeach
if not has_editor
  subdir_done()
endif

if has_wasm
  subdir('web')
endif
subdir('formats')
subdir('cli')
subdir('app')

includes = include_directories('.', '../data', 'web')
gio = dependency('gio-2.0', version: '>= 2.74')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')

core_library = static_library(
  'prowl-core',
  [draw_sources, model_sources, io_sources, play_sources, analysis_sources, edit_sources],
  [scene_sources, kinds_sources, levels_resources],
  c_pch: 'io/precompiled.h',
  c_args: strict_warnings,
  include_directories: includes,
  dependencies: [gio, json_glib],
)
core = declare_dependency(
  link_with: [core_library, sim_library],
  include_directories: includes,
  dependencies: [gio, json_glib, libm],
)

formats_dependencies += core
formats = declare_dependency(
  link_with: static_library(
    'prowl-formats',
    formats_sources,
    c_pch: 'io/precompiled.h',
    c_args: strict_warnings,
    dependencies: formats_dependencies,
  ),
  dependencies: formats_dependencies,
)

prowl_cli = executable(
  'prowl-cli',
  cli_sources + files('cli/main.c'),
  c_args: strict_warnings,
  dependencies: formats,
  link_depends: catalogues,
  install: true,
)

# Each engine's example comes with a level to play.
if meson.can_run_host_binaries()
  example_level = custom_target(
    input: '../data/levels/bank-heist.prowl.json',
    output: 'level.prowlrun',
    command: [prowl_cli, 'export', '@INPUT@', '--format', 'runtime', '-o', '@OUTPUT@'],
    # A sanitizer build has no suppressions here.
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    build_by_default: true,
  )
  meson.add_install_script('runtime/install-example', example_level, example_folders)
endif

render_dependencies = [core, dependency('epoxy')]
render = declare_dependency(
  link_with: static_library(
    'prowl-render',
    render_sources + shaders_resources,
    c_pch: 'io/precompiled.h',
    c_args: strict_warnings,
    dependencies: render_dependencies,
  ),
  dependencies: render_dependencies,
)

app_arguments = []
app_dependencies = [
  formats,
  render,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
foreach option, library : {'gamepad': 'manette-0.2', 'sound': 'libpulse-simple'}
  optional = dependency(library, required: get_option(option))
  if optional.found()
    app_dependencies += optional
    app_arguments += '-DHAVE_' + option.to_upper()
  endif
endforeach

# Whole, because nothing names the resources' constructors.
app = declare_dependency(
  link_whole: static_library(
    'prowl-app',
    app_sources + ui_resources + icons_resources + manual_resources,
    c_pch: 'app/precompiled.h',
    c_args: strict_warnings + app_arguments,
    dependencies: app_dependencies,
  ),
  compile_args: app_arguments,
  dependencies: app_dependencies,
)

prowl = executable(
  'prowl',
  'app/main.c',
  c_args: strict_warnings,
  dependencies: app,
  link_depends: compiled_schemas,
  install: true,
)
