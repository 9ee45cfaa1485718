install_data('play.c', install_dir: datadir / 'prowl' / 'sdl')
example_folders += datadir / 'prowl' / 'sdl'

# So that the compiler and clang-tidy check it.
if get_option('tests')
  executable(
    'sdl-example',
    'play.c',
    c_args: strict_warnings,
    dependencies: [libprowl_dep, dependency('sdl2', include_type: 'system')],
  )
endif
