# Whole, because nothing names the resources' constructor.
fuzz_support = declare_dependency(
  link_whole: static_library(
    'fuzz-support',
    ['exercise-runtime.c', 'exercise.c', 'mutate.c', 'seeds.c', 'targets.c'],
    gnome.compile_resources('fuzz-resources', 'fuzz.gresource.xml'),
    dependencies: [support, formats],
  ),
  dependencies: [support, formats],
)

foreach name : ['findings', 'targets']
  test(
    'fuzz-' + name,
    executable(name + '-test', name + '-test.c', dependencies: fuzz_support),
    args: '--keep-going',
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

# A library, so that every compiler checks it. Only clang can link it.
fuzzer_entry = static_library('fuzzer-entry', 'fuzzer.c', dependencies: support)
if cc.get_id() == 'clang'
  executable(
    'fuzzer',
    objects: fuzzer_entry.extract_all_objects(recursive: false),
    dependencies: fuzz_support,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endif
