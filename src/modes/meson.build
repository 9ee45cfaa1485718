# Each game adds its parts to the layers' lists. These have no folder before this one.
kinds_sources = []
formats_sources = []
runtime_sources = []

foreach mode : modes
  subdir(mode)
endforeach
