edit_sources = files(
  'arrange.c',
  'captions.c',
  'editing.c',
  'editor.c',
  'fragment.c',
  'handles.c',
  'inspect.c',
  'outline-tool.c',
  'picking.c',
  'place-tool.c',
  'select-tool.c',
  'selection.c',
  'sketch.c',
  'table.c',
  'tool.c',
  'viewport.c',
)

foreach mode : modes
  subdir(mode)
endforeach
