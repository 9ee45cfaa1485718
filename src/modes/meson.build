# Each game adds its parts to the layers' lists. These three are for `formats`, which comes next.
formats_sources = []
serializer_sources = []
web_view_sources = []

foreach mode : modes
  subdir(mode)
endforeach
