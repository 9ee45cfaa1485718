# libprowl as WebAssembly. The web page links the same objects.
wanted = get_option('html').disable_auto_if(not has_editor)
clang = find_program('clang', native: true, required: wanted)
wasm_link = [clang, '--target=wasm32', '-nostdlib', '-Wl,--no-entry,--export-dynamic,--strip-all']
has_wasm = false
if clang.found()
  probe = run_command(
    wasm_link,
    [files('probe.c'), '-o', meson.current_build_dir() / 'probe.wasm'],
    check: false,
  )
  has_wasm = wanted.require(
    probe.returncode() == 0,
    error_message: 'clang can\'t link WebAssembly; it needs lld:\n' + probe.stderr(),
  ).allowed()
endif
if not has_wasm
  subdir_done()
endif

wasm_link += '-Wl,--export=malloc,--export=free,--stack-first,-z,stack-size=1048576'
wasm_compile = [
  [clang, '--target=wasm32', '-std=gnu11', '-O2', '-ffp-contract=off', common_defines],
  ['-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext', '-fvisibility=hidden'],
  ['-nostdlibinc', '-isystem', meson.current_source_dir() / 'libc'],
  ['-Wall', '-Wextra', '-Wno-unused-parameter', get_option('werror') ? '-Werror' : []],
  ['-I', meson.project_source_root() / 'src'],
  ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
]

wasm_objects = []
# Without builtins, or the compiler would turn each of libc's functions into a call to itself.
foreach group : [
  [base_sources + sim_sources + runtime_sources, []],
  [files('libc/libc.c', 'libc/malloc.c'), '-fno-builtin'],
]
  foreach source : group[0]
    wasm_objects += custom_target(
      input: source,
      output: 'wasm-@0@.o'.format(wasm_objects.length()),
      depfile: 'wasm-@0@.d'.format(wasm_objects.length()),
      command: [wasm_compile, group[1]],
    )
  endforeach
endforeach

prowl_wasm = custom_target(
  input: wasm_objects,
  output: 'prowl.wasm',
  command: [wasm_link, '@INPUT@', '-o', '@OUTPUT@'],
  install: true,
  install_dir: datadir / 'prowl' / 'web',
)
install_data(
  ['README.md', 'package.json', 'prowl.d.ts', 'prowl.js', licence],
  install_dir: datadir / 'prowl' / 'web',
)
install_subdir('example', install_dir: datadir / 'prowl' / 'web')
example_folders += datadir / 'prowl' / 'web' / 'example'
