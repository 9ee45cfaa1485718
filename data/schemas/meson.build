write_schema = executable(
  'write-schema',
  meson.project_source_root() / 'src/formats/schema/write-schema.c',
  c_args: strict_warnings,
  dependencies: core,
)

json_schemas = []
foreach name : ['level', 'project', 'replay']
  json_schemas += custom_target(
    output: 'prowl-@0@.schema.json'.format(name),
    command: [write_schema, name],
    capture: true,
    install: true,
    install_dir: datadir / 'prowl/schemas',
  )
endforeach
