foreach layer : ['base', 'sim', 'model', 'io', 'play', 'edit', 'render', 'cli']
  subdir(layer)
endforeach

includes = include_directories('.', '../data')
libm = cc.find_library('m')
gio = dependency('gio-2.0', version: '>= 2.74')
json_glib = dependency('json-glib-1.0', version: '>= 1.6')

# Built with no dependency but libm, which is what keeps these two layers portable.
sim_library = static_library(
  'prowl-sim',
  base_sources + sim_sources,
  c_args: strict_warnings,
  include_directories: includes,
  dependencies: libm,
)

core_library = static_library(
  'prowl-core',
  model_sources + io_sources + play_sources + edit_sources + levels_resources,
  c_args: strict_warnings,
  include_directories: includes,
  dependencies: [gio, json_glib],
)
core = declare_dependency(
  link_with: [core_library, sim_library],
  include_directories: includes,
  dependencies: [gio, json_glib, libm],
)

prowl_cli = executable(
  'prowl-cli',
  cli_sources + files('cli/main.c'),
  c_args: strict_warnings,
  dependencies: core,
  install: true,
)

render_dependencies = [core, dependency('epoxy'), dependency('graphene-1.0')]
render = declare_dependency(
  link_with: static_library(
    'prowl-render',
    render_sources + shaders_resources,
    c_args: strict_warnings,
    dependencies: render_dependencies,
  ),
  dependencies: render_dependencies,
)
