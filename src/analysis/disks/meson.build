analysis_sources += files(
  'chart.c',
  'check-flights.c',
  'disks.c',
  'marksman.c',
)
