readers_deps = [support_dep, play_dep]
readers_dep = declare_dependency(
  link_with: static_library('fuzz-readers', 'tn-fuzz-readers.c', dependencies: readers_deps),
  dependencies: readers_deps,
)

test('mutations', executable('test-mutations', 'test-mutations.c', dependencies: readers_dep),
  env: unit_env,
  protocol: 'tap',
  suite: 'unit',
)

# Every build compiles the entry points, but only that of build-aux/fuzz can link them.
fuzzer_lib = static_library('fuzzer', 'fuzzer.c', dependencies: readers_dep)

if ' '.join(get_option('c_args')).contains('fuzzer-no-link')
  executable('fuzzer', link_whole: fuzzer_lib, dependencies: readers_dep, link_args: '-fsanitize=fuzzer')
endif
