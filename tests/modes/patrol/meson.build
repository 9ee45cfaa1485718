subdir('sim')
subdir('model')
subdir('checks')
subdir('bot')
