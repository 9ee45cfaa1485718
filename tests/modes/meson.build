foreach mode : modes
  subdir(mode)
endforeach
