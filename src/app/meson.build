app_sources = files('application.c')

foreach folder : [
  'canvas',
  'difficulty',
  'export',
  'help',
  'import',
  'inspector',
  'outline',
  'page',
  'playtest',
  'problems',
  'project',
  'types',
  'widgets',
  'window',
]
  subdir(folder)
endforeach
