# What is installed is a LÖVE game: the binding, and an example.
love_folder = datadir / 'prowl' / 'love'
example_folders += love_folder

# The FFI reads C, but has no preprocessor.
declarations = ''
foreach line : import('fs').read('../include/prowl/prowl.h').split('\n')
  if not line.startswith('#') and line not in ['extern "C" {', '}']
    declarations += line + '\n'
  endif
endforeach

configure_file(
  input: 'build.lua.in',
  output: 'build.lua',
  configuration: {'DECLARATIONS': declarations.strip(), 'LIBDIR': prefix / get_option('libdir')},
  install_dir: love_folder / 'prowl',
)
install_subdir('game', strip_directory: true, install_dir: love_folder)
install_data(licence, install_dir: love_folder / 'prowl')
