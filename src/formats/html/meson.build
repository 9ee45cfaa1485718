clang = find_program('clang', native: true, required: get_option('html'))
wasm_target = '--target=wasm32-wasi'
has_html = false
if clang.found()
  probe = run_command(
    clang,
    [wasm_target, files('probe.c'), '-o', meson.current_build_dir() / 'probe.wasm'],
    check: false,
  )
  has_html = get_option('html').require(
    probe.returncode() == 0,
    error_message: 'clang can\'t link WebAssembly; it needs lld and wasi-libc:\n' + probe.stderr(),
  ).allowed()
endif

if not has_html
  formats_sources += files('no-page.c')
  subdir_done()
endif

mode_table = '-DPROWL_MODES(X)=X(@0@)'.format(') X('.join(modes))

serializer_sources += files('archive.c')
web_view_sources += files('run.c')

wasm_objects = []
foreach source : base_sources + sim_sources + serializer_sources + web_view_sources
  wasm_objects += custom_target(
    input: source,
    output: 'wasm-@0@.o'.format(wasm_objects.length()),
    depfile: 'wasm-@0@.d'.format(wasm_objects.length()),
    command: [
      clang,
      [wasm_target, '-std=gnu11', '-Os', '-ffp-contract=off', '-DNDEBUG', mode_table],
      ['-Wall', '-Wextra', '-Wno-unused-parameter', get_option('werror') ? '-Werror' : []],
      ['-I', meson.project_source_root() / 'src'],
      ['-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
    ],
  )
endforeach

# What is left undefined is imported from the page's scripts.
core_wasm = custom_target(
  input: wasm_objects,
  output: 'core.wasm',
  command: [
    clang,
    [wasm_target, '-mexec-model=reactor', '@INPUT@', '-o', '@OUTPUT@'],
    '-Wl,--export-dynamic,--allow-undefined,--strip-all,--stack-first,-z,stack-size=1048576',
  ],
)

formats_sources += files('page.c') + serializer_sources + gnome.compile_resources(
  'page-resources',
  'page.gresource.xml',
  c_name: 'page',
  dependencies: core_wasm,
)
