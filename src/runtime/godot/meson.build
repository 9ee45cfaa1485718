# What is installed is a Godot project: the add-on, and an example.
godot_folder = datadir / 'prowl' / 'godot'
example_folders += godot_folder / 'example'

# The name is the one that prowl.gdextension gives for the platform.
shared_module(
  'prowl-godot.@0@.@1@'.format(host_machine.system(), host_machine.cpu_family()),
  files('native/extension.c', 'native/methods.c', 'native/variant.c'),
  name_prefix: 'lib',
  c_args: strict_warnings,
  link_args: cc.get_supported_link_arguments('-Wl,--gc-sections', '-Wl,--exclude-libs,ALL'),
  gnu_symbol_visibility: 'hidden',
  dependencies: libprowl_dep,
  install: true,
  install_dir: godot_folder / 'addons' / 'prowl' / 'bin',
)
install_subdir('project', strip_directory: true, install_dir: godot_folder)
install_data(licence, install_dir: godot_folder / 'addons' / 'prowl')
