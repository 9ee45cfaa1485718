# The web page: libprowl and the editor's 3D view as one WebAssembly module, and what goes round it.
page_objects = []
foreach source : scene_sources + scene_painter_sources + files('aim.c', 'report.c', 'stage.c')
  page_objects += custom_target(
    input: source,
    output: 'page-@0@.o'.format(page_objects.length()),
    depfile: 'page-@0@.d'.format(page_objects.length()),
    command: wasm_compile,
  )
endforeach

# What is left undefined comes from the scripts.
page_wasm = custom_target(
  input: wasm_objects + page_objects,
  output: 'page.wasm',
  command: [wasm_link, '-Wl,--allow-undefined', '@INPUT@', '-o', '@OUTPUT@'],
)

# Each comes after those whose classes and constants it uses as it loads.
page_scripts = files(
  '../runtime/web/prowl.js',
  'data.js',
  'words.js',
  'dom.js',
  'storage.js',
  'webgl.js',
  'speaker.js',
  'stage.js',
  'progress.js',
  'replay.js',
  'run.js',
  'controls.js',
  'gamepad.js',
  'touch.js',
  'hud.js',
  'card.js',
  'cards.js',
  'app.js',
  'events.js',
  'frame.js',
  'main.js',
)

# They become one module, so they share a scope and need no imports.
page_script = custom_target(
  input: page_scripts,
  output: 'page.js',
  command: [find_program('sed'), '/^import /d', '@INPUT@'],
  capture: true,
)

# Every text that the page can show, for the exporter to translate.
page_words = custom_target(
  input: page_scripts + scene_sources,
  output: 'words.pot',
  command: [
    [find_program('xgettext'), '--from-code=UTF-8', '--no-wrap', '--no-location'],
    ['--keyword=_', '--keyword=C_:1c,2', '--output=@OUTPUT@', '@INPUT@'],
  ],
)

# The shaders and the icons.
page_files = []
foreach name : ['light.frag', 'light.vert', 'scene.frag', 'scene.vert']
  page_files += '<file alias="files/@0@">shaders/@0@</file>'.format(name)
endforeach
foreach name : 'boat clock coin disk exit jewel key layers light moon player siren switch treasure'.split()
  page_files += '<file alias="files/prowl-@0@-symbolic.svg">icons/prowl-@0@-symbolic.svg</file>'.format(name)
endforeach

page_resources = gnome.compile_resources(
  'page-resources',
  configure_file(
    input: 'page.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'FILES': '\n    '.join(page_files)},
  ),
  c_name: 'page',
  source_dir: ['.', '../../data'],
  dependencies: [page_wasm, page_script, page_words],
)
