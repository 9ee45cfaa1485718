runtime_sources += files(
  'archive.c',
  'catalogue.c',
  'container.c',
  'entities.c',
  'mode-runtime.c',
  'open.c',
  'recorder.c',
  'save.c',
  'state.c',
  'step.c',
  'text-writer.c',
)

# Built with no dependency but libm, which is what keeps these layers portable. The editor links the
# same objects as libprowl does.
sim_library = static_library(
  'prowl-sim',
  base_sources + sim_sources + runtime_sources,
  c_args: strict_warnings + cc.get_supported_arguments('-ffunction-sections'),
  gnu_symbol_visibility: 'hidden',
  pic: true,
  include_directories: '..',
  dependencies: libm,
)
sim_objects = sim_library.extract_all_objects(recursive: false)
is_installed = not meson.is_subproject()

libprowl_shared = shared_library(
  'prowl',
  objects: sim_objects,
  link_args: cc.get_supported_link_arguments('-Wl,--gc-sections'),
  dependencies: libm,
  version: meson.project_version(),
  soversion: 0,
  build_by_default: is_installed,
  install: is_installed,
)

# An archive hides nothing, so a game's own grid_put() would clash with the simulation's. Its objects
# become one, in which only the public names stay global. Apple's linker does that by itself.
joined_object = custom_target(
  input: sim_objects,
  output: 'joined.o',
  command: [cc.cmd_array(), '-r', '-nostdlib', '@INPUT@', '-o', '@OUTPUT@'],
)
if host_machine.system() != 'darwin'
  joined_object = custom_target(
    input: joined_object,
    output: 'prowl.o',
    command: [find_program('objcopy'), '--wildcard', '--keep-global-symbol=*prowl_*', '@INPUT@', '@OUTPUT@'],
  )
endif
libprowl_static = static_library('prowl', joined_object, install: is_installed)

libprowl_dep = declare_dependency(
  link_with: libprowl_static,
  include_directories: 'include',
  dependencies: libm,
  version: meson.project_version(),
)
meson.override_dependency('prowl', libprowl_dep)

if is_installed
  install_headers('include/prowl/prowl.h', subdir: 'prowl')
  import('pkgconfig').generate(
    libprowl_shared,
    name: 'prowl',
    libraries_private: libm,
    description: 'Plays the levels of the Prowl editor',
  )
endif

licence = files('../../LICENSE')
example_folders = []
subdir('web')
if is_installed
  subdir('godot')
  subdir('love')
  subdir('sdl')
endif
