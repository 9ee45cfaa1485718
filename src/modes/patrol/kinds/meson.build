# The kind table, from the lowest drawn to the topmost. NAME.c defines NAME_kind.
patrol_kinds = [
  'field',
  'area',
  'exit',
  'obstacle',
  'door',
  'wall',
  'room',
  'opening',
  'marker',
  'light',
  'switch',
  'camera',
  'treasure',
  'key',
  'guard',
  'player',
]

foreach kind : patrol_kinds + ['level']
  kinds_sources += files(kind + '.c')
endforeach
configure_file(
  output: 'table.h',
  configuration: {'PATROL_KINDS(X)': 'X(@0@)'.format(') X('.join(patrol_kinds))},
)
