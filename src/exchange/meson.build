exchange_sources = []
exchange_arguments = []
exchange_dependencies = []

foreach folder : ['export', 'html', 'import', 'ldtk', 'tiled']
  subdir(folder)
endforeach
