# Bash and fish load a file by the name of the command, so each program gets a copy.
foreach program : ['prowl', 'prowl-cli']
  install_data('prowl.bash', rename: program, install_dir: datadir / 'bash-completion/completions')
  install_data(
    'prowl.fish',
    rename: program + '.fish',
    install_dir: datadir / 'fish/vendor_completions.d',
  )
endforeach
install_data('prowl.zsh', rename: '_prowl', install_dir: datadir / 'zsh/site-functions')
