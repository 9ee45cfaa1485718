subdir('sim')
subdir('checks')
subdir('bot')
