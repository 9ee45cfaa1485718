# Every page here is also a page of the application's help, as HTML among its resources.
markdown = find_program('markdown_py')
# The README lists the pages, so reading it makes Meson look again when one is added.
import('fs').read('../README.md')
manual_files = run_command(
  ['find', meson.current_source_dir(), '(', '-name', '*.md', '-o', '-name', '*.png', ')'],
  ['-printf', '%P\n'],
  check: true,
).stdout().split()

manual_pages = []
manual_entries = ''
foreach name : manual_files
  if name.endswith('.md')
    manual_pages += custom_target(
      input: name,
      output: '@BASENAME@.html',
      command: [markdown, '-x', 'fenced_code', '-x', 'tables', '-x', 'toc', '-f', '@OUTPUT@', '@INPUT@'],
    )
  endif
  manual_entries += '<file>@0@</file>'.format(name.replace('.md', '.html'))
endforeach

manual_resources = gnome.compile_resources(
  'manual-resources',
  configure_file(
    input: 'manual.gresource.xml.in',
    output: '@BASENAME@',
    configuration: {'FILES': manual_entries},
  ),
  c_name: 'manual',
  dependencies: manual_pages,
)
