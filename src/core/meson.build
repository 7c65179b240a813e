core_deps = [glib_dep, math_dep]

core_lib = static_library('core',
  files(
    'tn-clock.c',
    'tn-error.c',
    'tn-random.c',
  ),
  include_directories: src_include,
  dependencies: core_deps,
)

core_dep = declare_dependency(link_with: core_lib, include_directories: src_include, dependencies: core_deps)
