benchmark('rewind', executable('rewind', 'rewind.c', dependencies: support), timeout: 600)
